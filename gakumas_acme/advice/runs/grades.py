"""The score in the final exam that each grade needs."""

import bisect
import functools
from collections.abc import Callable, Sequence

import numpy as np

from gakumas_acme.advice.runs.firings import rows_of
from gakumas_acme.advice.runs.playing import RunPlayer
from gakumas_acme.advice.runs.results import GradeNeed
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import GRADES
from gakumas_acme.catalog.tables.run_rules import NONE
from gakumas_acme.files.notes import note
from gakumas_acme.files.wording import say
from gakumas_acme.produce.exams import open_exam, rival_range
from gakumas_acme.produce.state import Run

# No score above this counts for more.
MOST_SCORE = 10_000_000


class FinalExam:
    """A run's final exam, which can be ended with any score. The rules then pay its rewards."""

    def __init__(self, run: Run, exam: int, player: RunPlayer) -> None:
        self._run, self._player, data = run.copy(), player, player.data
        self._exam = data.run_rules.exams[exam]
        open_exam(self._run, data.rules, data.run_rules, exam)
        self._run.work_count = 0

    def endings(self, scores: np.ndarray) -> np.ndarray:
        """The `Ending` that each score leads to. Scores at the same place meet the same rivals."""
        return self._player.end_exams(self._run, scores)

    def evaluation_at(self, score: int, place: int) -> int:
        return int(self._player.end_exams(self._run, [score], place)[0].evaluation)

    def needs(self, evaluations: np.ndarray) -> list[GradeNeed]:
        """`evaluations` are those that the deck reached, which give each grade's chance."""
        rivals = [rival_range(self._run, self._exam, rival) for rival in range(self._exam.rival_count)]
        least, most = (max(ends) for ends in zip(*rivals, strict=True))
        note(say("runs.first_place", self._exam.tier, least, most))
        if self._exam.fits != NONE:
            note(say("runs.colour_shares"))
        places = range(1, min(self._exam.passing_place, self._exam.rival_count + 1) + 1)
        by_place = [functools.partial(self.evaluation_at, place=place) for place in places]
        return grade_needs(
            self._player.data, self._run.scenario, by_place, evaluations, self._exam.cap or MOST_SCORE
        )


def grade_needs(
    data: GameData,
    scenario: int,
    by_place: Sequence[Callable[[int], int]],
    evaluations: np.ndarray,
    most_score: int = MOST_SCORE,
) -> list[GradeNeed]:
    """The grades from the one that passing alone earns up to the first that no score reaches.

    `by_place` gives the evaluation that a score earns, for each place that passes.
    """
    thresholds, scores = (
        rows_of(data, data.run_rules.scenarios[scenario].grade_thresholds),
        range(most_score + 1),
    )
    needs: list[GradeNeed] = []
    for grade in range(max(0, bisect.bisect_right(thresholds, by_place[-1](0)) - 1), len(thresholds)):
        least = [bisect.bisect_left(scores, thresholds[grade], key=evaluate) for evaluate in by_place]
        first, *lower = (score if score <= most_score else None for score in least)
        chance = float((evaluations >= thresholds[grade]).mean())
        needs.append(
            {
                "grade": GRADES[grade],
                "evaluation": thresholds[grade],
                "score": first,
                "lower_places": lower,
                "chance": chance,
            }
        )
        if first is None:
            break
    return needs

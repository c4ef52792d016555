"""Carries a deck question into the run around its exam, so that it is answered by the final evaluation."""

import functools
from collections.abc import Sequence

import numpy as np

from gakumas_acme.advice.question import Question
from gakumas_acme.advice.runs import assumptions
from gakumas_acme.advice.runs.grades import MOST_SCORE, FinalExam, grade_needs
from gakumas_acme.advice.runs.offers import Offer, open_offer
from gakumas_acme.advice.runs.playing import RunPlayer
from gakumas_acme.advice.runs.question import RunQuestion
from gakumas_acme.advice.runs.rebuild import exam_week, hold_deck, rebuild
from gakumas_acme.advice.runs.results import GradeNeed
from gakumas_acme.advice.setup import Setup
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import SCENARIOS, Mechanic, has_mechanic
from gakumas_acme.catalog.model.run_effects import Stage
from gakumas_acme.catalog.model.terms import Colour
from gakumas_acme.files.notes import note, noting
from gakumas_acme.files.wording import say
from gakumas_acme.produce.lookup import evaluate_finals, idol_id


class RunAround:
    """The run of an idol at her top levels, with no supports or memories, who is about to sit the exam."""

    def __init__(self, question: Question, setup: Setup, data: GameData) -> None:
        assert setup.run is not None
        self._question, self._lineup, self._exam_run, self._data = question, setup.lineup, setup.run, data
        self._scenario, self._player = SCENARIOS[setup.run.scenario], RunPlayer(data)
        self._is_whole = has_mechanic(self._scenario, Mechanic.WHOLE_RUN)

    def endings(
        self, decks: Sequence[Sequence[int]], scores: Sequence[np.ndarray], seed: int
    ) -> list[np.ndarray]:
        """How each deck's runs end, on the same seeds. `scores` are those that each has made in the exam.

        The list is empty if there is no run to play: H.I.F has only its exams, and the run of an earlier exam
        cannot take the multipliers or gimmicks that a question gives.
        """
        is_final, question = self._exam_run.stage == Stage.FINAL, self._question
        if not self._is_whole or (not is_final and (question.multipliers or question.gimmicks)):
            return []
        note(say("runs.deck_by_run"))
        assumptions.note_assumed(
            "runs.run_leans_on", assumptions.behind_run(self._data, self._scenario, not is_final)
        )
        if is_final:
            return list(map(self._final_exam.endings, scores))
        note(say("runs.exams_only"))
        choices = [self._offer.choices[0].copy() for _ in decks]
        for choice, deck in zip(choices, decks, strict=True):
            choice.option.row = self._exam_run.exam
            hold_deck(choice.exam_deck, deck)
        return list(self._player.play_choices(self._offer.starts, choices, len(scores[0]), seed))

    def needs(self, scores: np.ndarray) -> list[GradeNeed]:
        """`scores` are those that the deck made. Only the exam that ends with an evaluation has grades."""
        if self._exam_run.stage != Stage.FINAL:
            return []
        if self._is_whole:
            return self._final_exam.needs(self._final_exam.endings(scores)["evaluation"])
        return self._needs_of_finals(scores) if has_mechanic(self._scenario, Mechanic.TWO_ROUNDS) else []

    @functools.cached_property
    def _final_exam(self) -> FinalExam:
        run = self._offer.starts[0]
        if self._data.run_rules.scenarios[run.scenario].mid_bands.count:
            note(say("runs.typical_mid_score", run.mid_score))
        return FinalExam(run, self._exam_run.exam, self._player)

    def _needs_of_finals(self, scores: np.ndarray) -> list[GradeNeed]:
        """The evaluation of H.I.F's finals does not depend on the place."""
        run, first_round = self._exam_run, self._question.first_round or 0

        def evaluate(score: int) -> int:
            return evaluate_finals(
                self._data, run.parameters.tolist(), int(run.star_power), first_round, score
            )[0]

        note(say("runs.top_star_bonus"))
        evaluations = np.array([evaluate(min(score, MOST_SCORE)) for score in scores.tolist()])
        return grade_needs(self._data, run.scenario, [evaluate], evaluations)

    @functools.cached_property
    def _offer(self) -> Offer:
        run, lineup = self._exam_run, self._lineup
        asked = RunQuestion(
            idol=idol_id(self._data, run.account.idol),
            scenario=self._scenario,
            week=exam_week(self._data, run.scenario, run.stage) + 1,
            parameters={colour: int(run.parameters[colour]) for colour in Colour},
            votes=int(run.votes) if has_mechanic(self._scenario, Mechanic.VOTES) else None,
            stamina=lineup.max_stamina if lineup.stamina is None else lineup.stamina,
            max_stamina=lineup.max_stamina,
            deck=self._question.deck,
            items=tuple(dict.fromkeys(self._question.items)),
            drinks=self._question.drinks,
        )
        with noting():  # Its notes name keys that a deck question does not have.
            return open_offer(asked, rebuild(asked, self._player), self._data)

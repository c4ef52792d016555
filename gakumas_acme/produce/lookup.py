"""Finds scenarios, idols and exams by name, for callers in Python."""

import dataclasses
from collections.abc import Sequence

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import SCENARIOS, stages_of
from gakumas_acme.catalog.model.run_effects import RunEffectKind, Stage
from gakumas_acme.catalog.model.terms import Colour, Stat
from gakumas_acme.catalog.tables.run_rules import NONE
from gakumas_acme.errors import GakumasError, choose
from gakumas_acme.produce.accounts import begin
from gakumas_acme.produce.exams import open_exam, rival_range
from gakumas_acme.produce.state import Run

_MOST_VOTES = 10_000_000


def scenario_number(data: GameData, scenario: str) -> int:
    """The index that compiled code takes, after checking that the data can play the scenario."""
    name = choose("scenario", scenario, SCENARIOS)
    data.catalog.find("scenarios", name)
    if not data.run_rules.scenarios[SCENARIOS.index(name)].idols.count:
        reasons = [why for (_, its_name), why in data.run_index.unplayable.items() if its_name == name]
        raise GakumasError(": ".join([f"no idol in {data.description} can play {name}", *reasons[:1]]))
    return SCENARIOS.index(name)


def idol_row(data: GameData, scenario: str, idol: str | None) -> int:
    """The row of an idol card, by id or name; NONE, which draws one, if none is given."""
    if idol is None:
        return NONE
    id_, scenario = data.catalog.find("idols", idol), choose("scenario", scenario, SCENARIOS)
    if reason := data.run_index.unplayable.get((id_, scenario)):
        raise GakumasError(f"{idol} cannot play {scenario}: {reason}")
    return data.run_index.idols[id_]


def idol_id(data: GameData, row: int) -> str:
    return list(data.run_index.idols)[row]


@dataclasses.dataclass(frozen=True)
class ExamSetup:
    """An exam as one idol would meet it. Triples are vocal, dance and visual.

    Attributes:
        turns: One draw of the turns' colours. Only the last three are fixed; the rest come in any order.
        multipliers: In thousandths.
        rivals: The least and the most that each may score.
        pass_line: The least score with even odds to pass.
        clear_score: What the conditions of effects take for the clear score.
        score_cap: The exam ends at this score; 0 is none.
        gimmicks: An id of the catalogue's gimmicks.
    """

    tier: int
    turns: tuple[Colour, ...]
    criteria: tuple[int, ...]
    multipliers: tuple[int, ...]
    rivals: tuple[tuple[int, int], ...]
    passing_place: int
    pass_line: int
    clear_score: int
    score_cap: int
    gimmicks: str | None


def exam_run(
    data: GameData,
    scenario: str,
    stage: str,
    idol: str,
    parameters: Sequence[int],
    votes: int = 0,
    tier: int | None = None,
    seed: int = 0,
) -> Run:
    """A run whose battle is ready for this exam, with the idol's starting deck and top affection.

    By default `tier` is the highest that the votes open. To sit the exam with other holdings, change the run
    and call `exams.open_exam` with `run.exam` again.
    """
    number, run, run_rules = scenario_number(data, scenario), Run.new(), data.run_rules
    stage = choose("stage", stage, [stage.word for stage in stages_of(SCENARIOS[number])])
    cap = run_rules.scenarios[number].parameter_cap
    if len(parameters) != len(Colour) or not 0 <= min(parameters) <= max(parameters) <= cap:
        raise GakumasError(f"give vocal, dance and visual, each from 0 to {cap}, not {list(parameters)}")
    if not 0 <= votes <= _MOST_VOTES:
        raise GakumasError(f"votes run from 0 to {_MOST_VOTES}, not {votes}")
    run.account.idol = idol_row(data, scenario, idol)
    begin(run, run_rules, number, seed)
    own = run_rules.idols[run.account.idol]
    run.parameters[:], run.votes, run.stage = parameters, votes, Stage.parse(stage)
    run.bonuses[RunEffectKind.EXAM_SCORE_BONUS] = own.top_exam_bonus
    span = own.syllabuses[number].exams[run.stage]
    rows = {
        int(run_rules.exams[row].tier): int(row)
        for row in run_rules.lists[span.first : span.first + span.count]
    }
    if tier is None:
        tier = max(tier for tier, row in rows.items() if run_rules.exams[row].votes_needed <= votes)
    open_exam(run, data.rules, run_rules, rows[int(choose("tier", tier, map(str, rows)))])
    return run


def describe_exam(data: GameData, run: Run) -> ExamSetup:
    """The exam that `run.battle` is set up for."""
    exam, battle = data.run_rules.exams[run.exam], run.battle
    ranks = list(data.run_rules.idols[run.account.idol].colours)
    return ExamSetup(
        tier=int(exam.tier),
        turns=tuple(map(Colour, battle.turn_colours[: battle.turn_count])),
        criteria=tuple(int(exam.criteria[ranks.index(colour)]) for colour in Colour),
        multipliers=tuple(map(int, run.multipliers)),
        rivals=tuple(rival_range(run, exam, rival) for rival in range(exam.rival_count)),
        passing_place=int(exam.passing_place),
        pass_line=int(run.pass_line),
        clear_score=int(battle.stats[Stat.CLEAR_SCORE]),
        score_cap=int(exam.cap),
        gimmicks=data.index.gimmick_ids[exam.gimmicks] or None,
    )

"""Finds scenarios, idols and exams by name, for callers in Python."""

import dataclasses
from collections.abc import Sequence

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import GRADES, SCENARIOS, Mechanic, has_mechanic, stages_of
from gakumas_acme.catalog.model.run_effects import RunEffectKind, Stage
from gakumas_acme.catalog.model.terms import Colour, Stat
from gakumas_acme.catalog.tables.run_rules import NONE
from gakumas_acme.errors import GakumasError, choose
from gakumas_acme.produce.accounts import begin
from gakumas_acme.produce.exams import carry_first_round, open_exam, rival_range
from gakumas_acme.produce.results import evaluation, grade_of
from gakumas_acme.produce.state import Run

_MOST_VOTES = 10_000_000
_MOST_STAR_POWER = 99_999
_MOST_SCORE = 100_000_000


def scenario_number(data: GameData, scenario: str) -> int:
    """The index that compiled code takes, after checking that the data can play the scenario."""
    name = choose("scenario", scenario, SCENARIOS)
    if name not in data.catalog.scenarios and ("scenarios", name) not in data.catalog.left_out:
        raise GakumasError(
            f"there is no {name} in {data.description}; play the built-in pack's with --data=builtin "
            '(in Python, data="builtin"), or import newer master data with `gakumas-acme data import`'
        )
    data.catalog.find("scenarios", name)
    if not data.run_rules.scenarios[SCENARIOS.index(name)].idols.count:
        reasons = [why for (_, its_name), why in data.run_index.unplayable.items() if its_name == name]
        raise GakumasError(": ".join([f"no idol in {data.description} can play {name}", *reasons[:1]]))
    return SCENARIOS.index(name)


def idol_row(data: GameData, scenario: str, idol: str | None) -> int:
    """The row of an idol card, by id or name; NONE, which draws one, if none is given."""
    if idol is None:
        return NONE
    id_, scenario = data.catalog.find("idols", idol), SCENARIOS[scenario_number(data, scenario)]
    if reason := data.run_index.unplayable.get((id_, scenario)):
        able = [other for other in data.run_index.idols if (other, scenario) not in data.run_index.unplayable]
        raise GakumasError(
            f"{idol} cannot play {scenario}: {reason}; those who can include {', '.join(able[:3])}"
        )
    return data.run_index.idols[id_]


def idol_id(data: GameData, row: int) -> str:
    return list(data.run_index.idols)[row]


@dataclasses.dataclass(frozen=True)
class ExamSetup:
    """An exam as one idol would meet it. Triples are vocal, dance and visual.

    Attributes:
        turns: One draw of the turns' colours. Only the last three are fixed; the rest come in any order.
        multipliers: In thousandths.
        rivals: The least and the most that each may score, less the idol's lead from a first round.
        pass_line: The least score with even odds to pass or, if nobody can fail, to come first.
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

    @property
    def can_be_failed(self) -> bool:
        return len(self.rivals) >= self.passing_place


def _check_amount(what: str, amount: int, most: int) -> None:
    if not 0 <= amount <= most:
        raise GakumasError(f"{what} must be from 0 to {most}, not {amount}")


def _check_parameters(data: GameData, scenario: int, parameters: Sequence[int]) -> None:
    row = data.run_rules.scenarios[scenario]
    cap = row.parameter_cap + row.most_cap_bonus
    if len(parameters) != len(Colour) or not 0 <= min(parameters) <= max(parameters) <= cap:
        raise GakumasError(f"give vocal, dance and visual, each from 0 to {cap}, not {list(parameters)}")


def follows_first_round(scenario: str, stage: str) -> bool:
    """Whether this exam is won on the total of its score and that of the round before."""
    return has_mechanic(scenario, Mechanic.TWO_ROUNDS) and Stage.parse(stage) == Stage.FINAL


def exam_run(
    data: GameData,
    scenario: str,
    stage: str,
    idol: str,
    parameters: Sequence[int],
    votes: int = 0,
    tier: int | None = None,
    seed: int = 0,
    star_power: int = 0,
    first_round: int | None = None,
) -> Run:
    """A run whose battle is ready for this exam, with the idol's starting deck and top affection.

    By default `tier` is the highest that the votes open. To sit the exam with other holdings, change the run
    and call `exams.open_exam` with `run.exam` again. `first_round` is the idol's score in the first of two
    rounds, as the game shows it; without it, that round counts for nobody.
    """
    number, run, run_rules = scenario_number(data, scenario), Run.new(), data.run_rules
    stage = choose("stage", stage, [stage.word for stage in stages_of(SCENARIOS[number])])
    _check_parameters(data, number, parameters)
    _check_amount("star_power", star_power, _MOST_STAR_POWER)
    if star_power and not has_mechanic(SCENARIOS[number], Mechanic.STAR_POWER):
        raise GakumasError(f"{SCENARIOS[number]} has no star power")
    if first_round is not None and not follows_first_round(SCENARIOS[number], stage):
        raise GakumasError("`first_round` is only for the second of two rounds, whose scores add up")
    if not 0 <= votes <= _MOST_VOTES:
        raise GakumasError(f"votes run from 0 to {_MOST_VOTES}, not {votes}")
    run.account.idol = idol_row(data, scenario, idol)
    begin(run, run_rules, number, seed)
    own = run_rules.idols[run.account.idol]
    run.parameters[:], run.votes, run.stage = parameters, votes, Stage.parse(stage)
    run.bonuses[RunEffectKind.EXAM_SCORE_BONUS] = own.top_exam_bonus
    run.star_power = star_power
    if first_round is not None:
        _check_amount("first_round", first_round, _MOST_SCORE)
        carry_first_round(run, run_rules, first_round, False)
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


def evaluate_finals(
    data: GameData,
    parameters: Sequence[int],
    star_power: int,
    first_round: int,
    second_round: int,
    star_power_bonus: int = 500,
) -> tuple[int, str]:
    """The evaluation and the grade that H.I.F's finals end with.

    `star_power` is what the idol has before the second round, and the scores are as the game shows them.
    `star_power_bonus` is her affection's, in thousandths; the default is that of affection 36 and above.
    """
    run, run_rules = Run.new(), data.run_rules
    run.scenario = number = scenario_number(data, "hif_finals")
    _check_parameters(data, number, parameters)
    _check_amount("star_power", star_power, _MOST_STAR_POWER)
    _check_amount("star_power_bonus", star_power_bonus, 1000)
    _check_amount("first_round", first_round, _MOST_SCORE)
    _check_amount("second_round", second_round, _MOST_SCORE)
    run.parameters[:], run.star_power, run.final_score = parameters, star_power, second_round
    run.mid_score = 1000 * first_round // run_rules.scenarios[number].first_round_permil
    run.bonuses[RunEffectKind.STAR_POWER_BONUS] = star_power_bonus
    points = max(0, evaluation(run, run_rules))
    return points, GRADES[grade_of(run_rules, number, points)]

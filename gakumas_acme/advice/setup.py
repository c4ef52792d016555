"""Turns a question's battle, given by a scenario or by what the screen shows, into the engine's terms."""

import dataclasses
from typing import Any

from gakumas_acme.advice.backing import ability_rows, support_odds
from gakumas_acme.advice.origins import term_name
from gakumas_acme.advice.question import Question
from gakumas_acme.battle.builder import Lineup
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import SCENARIOS, Mechanic, has_mechanic
from gakumas_acme.catalog.model.terms import Colour, Plan
from gakumas_acme.envs.loadouts import Loadout, card_row
from gakumas_acme.envs.own_battles import Goal
from gakumas_acme.envs.task import Task
from gakumas_acme.envs.turns import Turn
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.documents import validate
from gakumas_acme.files.wording import say
from gakumas_acme.produce.lookup import describe_exam, exam_run, follows_first_round, idol_id, scenario_number
from gakumas_acme.produce.state import Run


@dataclasses.dataclass(frozen=True)
class Setup:
    """The battle that a question is about, ready to be built.

    Attributes:
        run: Holds the rivals of a scenario's exam.
        shuffles_turns: Each game draws the order of all turns but the last three.
        notes: What was assumed, for the player to check.
    """

    lineup: Lineup
    run: Run | None
    line: int
    clears: bool
    shuffles_turns: bool
    notes: list[str]

    @property
    def goal(self) -> Goal:
        return Goal(self.line, self.clears, self.run)


def set_up(question: Question, data: GameData) -> Setup:
    fields = {
        key: getattr(question, key) for key in Loadout.__dataclass_fields__.keys() & vars(question).keys()
    }
    del fields["version"]
    multipliers, turns, run = question.multipliers or {}, question.turns, None
    notes: list[str] = []
    clears = question.goal == "clear"
    if question.scenario:
        run = _exam_run(question, data, notes)
        exam = describe_exam(data, run)
        if turns and len(turns) != len(exam.turns):
            raise GakumasError(f"this exam has {len(exam.turns)} turns, and `turns` lists {len(turns)}")
        multipliers = {colour: exam.multipliers[colour] / 10 for colour in Colour} | multipliers
        turns = turns or tuple({"color": colour} for colour in exam.turns)
        fields |= {"clear": exam.clear_score, "perfect": exam.score_cap}
        fields["gimmicks"] = question.gimmicks or exam.gimmicks or ""
        if question.max_stamina is None:
            fields["max_stamina"] = int(run.max_stamina)
            notes.append(say("positions.own_stamina", run.max_stamina))
        if clears and not exam.can_be_failed:
            clears = False
            notes.append(say("positions.nobody_fails"))
        shown = ", ".join(f"{term_name(colour)} {percent:g}%" for colour, percent in multipliers.items())
        notes.append(say("positions.exam", exam.tier, len(turns), shown))
    fields["turns"] = tuple(_turn(written, multipliers) for written in turns)
    lineup = Loadout(**fields).lineup(data)
    lineup = dataclasses.replace(
        lineup,
        items=[*lineup.items, *ability_rows(question.abilities, data, notes)],
        support_odds=support_odds(question.supports, lineup, run, data, notes),
        is_sp=question.lesson == "sp",
        any_colour_after_clear=question.lesson == "push",
    )
    line = question.clear if run is None else int(run.pass_line)
    return Setup(lineup, run, line, clears, not question.turns, notes)


def _turn(written: dict[str, Any], multipliers: dict[Colour, float]) -> Turn:
    turn = validate(Turn, written, "turns")
    if "percent" in written or not multipliers:
        return turn
    if turn.color not in multipliers:
        raise GakumasError(f"`multipliers` lacks {turn.color.word}, which is among `turns`")
    return Turn(turn.color, multipliers[turn.color])


def _exam_run(question: Question, data: GameData, notes: list[str]) -> Run:
    parameters = [(question.parameters or {})[colour] for colour in Colour]
    scenario, stage = SCENARIOS[scenario_number(data, question.scenario or "")], question.stage or Task.stage
    idol = question.idol or _likeliest_idol(question, data, parameters)
    if not question.idol:
        notes.append(say("positions.idol", data.catalog.name_of("idols", idol)))
    if question.votes is None and has_mechanic(scenario, Mechanic.VOTES):
        raise GakumasError("an audition's multipliers and tier depend on `votes`, which is missing")
    if question.star_power is None and has_mechanic(scenario, Mechanic.STAR_POWER):
        raise GakumasError("the multipliers of this exam depend on `star_power`, which is missing")
    if question.first_round is None and follows_first_round(scenario, stage):
        notes.append(say("positions.first_round"))
    return exam_run(
        data,
        scenario,
        stage,
        idol,
        parameters,
        question.votes or 0,
        question.tier,
        star_power=question.star_power or 0,
        first_round=question.first_round,
    )


def _likeliest_idol(question: Question, data: GameData, parameters: list[int]) -> str:
    """The one whose card is in the deck, or else one of the deck's plan whose criteria suit the parameters."""
    run_rules, rows = data.run_rules, [card_row(data, choice) for choice in question.deck]
    identities, plans = (data.rules.cards[field][rows].tolist() for field in ("identity", "plan"))
    span = run_rules.scenarios[scenario_number(data, question.scenario or "")].idols

    def fit(row: int) -> tuple[Any, ...]:
        idol = run_rules.idols[row]
        has_card = data.rules.cards[idol.signature_card].identity in identities
        return has_card, plans.count(Plan.SENSE + idol.style // 2), [parameters[c] for c in idol.colours]

    return idol_id(data, max(run_rules.lists[span.first : span.first + span.count], key=fit))

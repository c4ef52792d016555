"""The trace: a game as JSON, with all that its page shows. docs/replays.md describes the fields.

Cards, drinks, items and effects appear as keys into the trace's own glossary, so it outlives the data.
"""

from pathlib import Path
from typing import Any

from typing_extensions import NotRequired, TypedDict  # Pydantic reads no other before Python 3.12.

from gakumas_acme.errors import GakumasError
from gakumas_acme.files.documents import read_document, validate
from gakumas_acme.files.versions import check_version
from gakumas_acme.views.trace_upgrade import upgrade_first_version

TRACE_FORMAT = "gakumas-acme trace"
TRACE_VERSION = 2

Lines = dict[str, list[str]]  # By language.
Amounts = dict[str, int]  # By the name of a stat, leaving out zeros.


class GlossaryEntry(TypedDict):
    name: str
    text: Lines
    category: NotRequired[str]  # These are for cards.
    rarity: NotRequired[str]
    emblem: NotRequired[str]
    cost: NotRequired[int]
    cost_stat: NotRequired[str]
    customised: NotRequired[Lines]  # What special guidance has changed.
    growth: NotRequired[Amounts]  # A card that has grown has an entry of its own, with these two.
    grown_text: NotRequired[Lines]  # `text` with the growth counted in.


class HandCard(TypedDict):
    option: int
    card: str
    cost: int
    growth: Amounts
    is_supported: bool


class TracedLasting(TypedDict):
    source: str
    effect: str
    turns: int | None  # None for no limit.
    times: int | None


class TracedChoice(TypedDict):
    source: str
    effect: str
    picks_left: int


class BattleState(TypedDict):
    stats: Amounts
    stance: str
    hand: list[HandCard]
    piles: dict[str, list[str]]
    drinks: list[str]
    lasting: list[TracedLasting]
    choice: NotRequired[TracedChoice]  # The effect that waits for the player to choose cards.


class TracedEvent(TypedDict):
    turn: int
    cause: str  # card, drink, item, gimmick, cost, skip, or a moment of the turn.
    source: NotRequired[str]
    effect: NotRequired[str]
    changes: Amounts
    stance: NotRequired[str]
    routine: NotRequired[Amounts]  # The card uses and the turns that ran down as they always do.
    hit: NotRequired[Amounts]  # The fields of `battle.state.Hit`, the `growth` in it, `each` and `hits`.
    buffs: NotRequired[Amounts]  # The points that each status added to the hit.
    statuses: NotRequired[dict[str, list[str]]]  # Those behind the hit's `condition` and `boost`.
    cards: NotRequired[dict[str, list[str]]]  # By the pile that they entered, or `played` or `changed`.
    has_reshuffled: NotRequired[bool]
    is_idle: NotRequired[bool]  # The effect left the battle as it was.
    is_routine: NotRequired[bool]  # It only did what every turn or every play does.


class TracedMove(TypedDict):
    kind: str
    subject: NotRequired[str]


class TracedOption(TypedDict):
    option: int
    kind: str
    subject: NotRequired[str]
    detail: NotRequired[str]
    preview: NotRequired[Amounts]
    rating: NotRequired[dict[str, float]]
    rank: NotRequired[int]  # Its place in the order that the player prefers, from 0.
    is_exact: NotRequired[bool]  # No chance is left, so the rating is no estimate.
    then: NotRequired[list[TracedMove]]  # The moves that the search meant to follow it with.


class BattleStep(TypedDict):
    state: BattleState
    options: list[TracedOption]
    chosen: int
    events: list[TracedEvent]


class TracedTurn(TypedDict):
    colour: str
    multiplier: int


class TracedGimmick(TypedDict):
    turn: int
    effect: str
    is_trouble: bool


class Setting(TypedDict):
    """What stays the same through a battle."""

    kind: str
    stage: NotRequired[str]
    tier: NotRequired[int]
    plan: str
    turns: list[TracedTurn]
    line: int
    cap: int
    rivals: list[list[int]]
    passing_place: int
    items: list[str]
    gimmicks: list[TracedGimmick]


class BattleEnd(TypedDict):
    state: BattleState
    is_over: bool
    passed: bool | None  # None if there was nothing to pass.
    place: int | None


class BattleTrace(TypedDict):
    setting: Setting
    opening: list[TracedEvent]
    steps: list[BattleStep]
    end: BattleEnd


class RunState(TypedDict):
    week: int
    parameters: Amounts
    stamina: int
    max_stamina: int
    points: int
    votes: int
    deck: list[str]
    drinks: list[str]
    items: list[str]


class TracedHolding(TypedDict):
    change: str  # gained, removed, upgraded or customised.
    subject: str
    was: NotRequired[str]


class RunEvent(TypedDict):
    week: int
    cause: str  # A week's action, a moment such as lesson_reward, or passive or support_event.
    source: NotRequired[str]
    changes: Amounts
    holdings: list[TracedHolding]


class RunStep(TypedDict):
    """A decision or, with `battle`, one of the trace's battles."""

    state: RunState
    decision: str
    options: list[TracedOption]
    chosen: int | None
    battle: NotRequired[int]
    events: list[RunEvent]  # Up to the next step.


class RunEnd(TypedDict):
    state: RunState
    evaluation: int | None  # None if the run was left unfinished.
    grade: str | None
    passed: bool
    parts: NotRequired[Amounts]  # They add up to the evaluation.
    thresholds: NotRequired[dict[str, int]]  # The least evaluation of each grade, lowest first.


class RunTrace(TypedDict):
    calendar: list[list[str]]
    parameter_cap: int
    opening: list[RunEvent]
    steps: list[RunStep]
    end: RunEnd


class Trace(TypedDict):
    format: str
    version: int
    rules_version: int
    data_digest: str
    task: dict[str, str]
    idol: str | None
    seed: int
    player: str
    actions: list[int]
    glossary: dict[str, GlossaryEntry]
    battles: list[BattleTrace]
    run: RunTrace | None
    cut_short: NotRequired[bool]  # The limit on decisions ended the game or one of its turns.
    upgraded_from: NotRequired[int]  # The version that recorded it, which knew less.


def read_trace(path: str | Path) -> Trace:
    document: Any = read_document(path)
    if not isinstance(document, dict) or document.get("format") != TRACE_FORMAT:
        raise GakumasError(f"{path} is not a trace that `replay` or `play` wrote")
    check_version(f"the trace {path}", document.get("version"), TRACE_VERSION)
    if document["version"] == 1:
        try:
            upgrade_first_version(document)
        except (ArithmeticError, AttributeError, LookupError, TypeError) as error:
            raise GakumasError(f"{path} is damaged: {error!r}") from None
    trace = validate(Trace, document, f"{path} is damaged")
    if not (trace["battles"] or trace["run"]):
        raise GakumasError(f"{path} is damaged: it holds no game")
    return trace


def outcome_of(trace: Trace) -> dict[str, Any]:
    """The score or a run's evaluation, whether it passed, a run's grade, and whether the game was cut short."""
    cut_short = trace.get("cut_short", False)
    if run := trace["run"]:
        return {
            "score": run["end"]["evaluation"],
            "passed": None if run["end"]["evaluation"] is None else run["end"]["passed"],
            "grade": run["end"]["grade"],
            "cut_short": cut_short,
        }
    end = trace["battles"][0]["end"]
    return {"score": end["state"]["stats"].get("score", 0), "passed": end["passed"], "cut_short": cut_short}

"""The file that a player writes to ask for advice. docs/advice.md gives the format."""

import dataclasses
from collections.abc import Callable
from typing import Any

from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.terms import (
    FIRST_PERMIL,
    FIRST_TIMED,
    LAST_MODIFIER,
    LAST_PERMIL,
    LAST_TIMED,
    Colour,
    Growth,
    Stance,
    Stat,
)
from gakumas_acme.catalog.readers.name_lists import under
from gakumas_acme.envs.task import EXAM_REWARD_MODES
from gakumas_acme.envs.turns import Turn, counted_turns, read_multiplier
from gakumas_acme.errors import GakumasError, choose
from gakumas_acme.files.documents import check_size, validate
from gakumas_acme.files.fields import check_distinct, split_entries, without_empty
from gakumas_acme.files.numbers import TIMES, TURNS, is_percentage, read_permil, read_whole
from gakumas_acme.files.versions import check_version

QUESTION_VERSION = 1
ALL = "all"
_MOST_AMOUNT = 99_999
_COUNTERS = range(Stat.CARDS_PLAYED, Stat.FULL_POWER_ENTRIES + 1)
_COUNTED_IN_TIMES = (Stat.DEBUFF_SHIELD, Stat.FREE_CARDS, *_COUNTERS)
# The others have keys of their own, or follow from those.
_STATUSES = [
    stat
    for stat in Stat
    if (Stat.GENKI <= stat <= LAST_MODIFIER or stat in _COUNTERS) and stat not in (Stat.USES, Stat.TURNS_LEFT)
]


@dataclasses.dataclass(frozen=True)
class InForce(Entry):
    """A card or drink whose lasting effects are still there, with what is left of their turns and times."""

    name: str
    turns: int | None = None
    times: int | None = None

    def __post_init__(self) -> None:
        _check_ranges(self, turns=(0, 99), times=(1, 99))

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        return {"name": written} if isinstance(written, str) else without_empty(cls.match_keys(written))


@dataclasses.dataclass(frozen=True)
class Position(Entry):
    """A battle at a decision. The draw pile is whatever of the deck is not listed.

    Attributes:
        turns_left: With this one. Needed only if effects have added turns.
        new: Timed statuses that rose from nothing during this turn's play, and so skip their next tick.
        created: Cards that effects have added to the deck.
        item_uses: The activations that each limited item has left.
        growth: By a card's name, or `all`.
    """

    turn: int
    hand: tuple[CardChoice, ...]
    score: int | None = None
    stamina: int | None = None
    uses: int = 1
    turns_left: int | None = None
    stance: Stance = Stance.NONE
    statuses: dict[Stat, int] = dataclasses.field(default_factory=dict)
    new: tuple[Stat, ...] = ()
    discard: tuple[CardChoice, ...] = ()
    lost: tuple[CardChoice, ...] = ()
    hold: tuple[CardChoice, ...] = ()
    created: tuple[CardChoice, ...] = ()
    in_force: tuple[InForce, ...] = ()
    item_uses: dict[str, int] = dataclasses.field(default_factory=dict)
    growth: dict[str, dict[Growth, int]] = dataclasses.field(default_factory=dict)

    def __post_init__(self) -> None:
        _check_ranges(
            self, turn=(1, 99), turns_left=(1, 99), uses=(1, 99), score=(0, 10**9), stamina=(0, 999)
        )
        if self.turn > 1 and None in (self.score, self.stamina):
            raise GakumasError("after the first turn, give both `score` and `stamina`")
        for name, left in self.item_uses.items():
            if left < 0:
                raise GakumasError(f"`item_uses` of {name} cannot be {left}")
        for stat in self.new:
            if not self.statuses.get(stat):
                raise GakumasError(f"`new` lists {stat.word}, which is not among `statuses`")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        fields = without_empty(cls.match_keys(written, "genki", "discards"))
        if "discards" in fields and "discard" not in fields:
            fields["discard"] = fields.pop("discards")
        statuses = [*_mapping(fields, "statuses").items()]
        statuses += [("genki", fields.pop("genki"))] if "genki" in fields else []
        with under("statuses"):
            fields["statuses"] = dict(_status(name, value) for name, value in statuses)
        if "discards" in fields or len(fields["statuses"]) < len(statuses):
            raise GakumasError("the discard or one of the statuses is given twice")
        growth = _mapping(fields, "growth")
        with under("growth"):
            fields["growth"] = {name: _growth(_mapping(growth, name)) for name in growth}
        return fields


@dataclasses.dataclass(frozen=True)
class Question(Entry):
    """A battle, given by `scenario` or by `turns`, and what is asked of it.

    Attributes:
        parameters: With `idol`, `votes`, `star_power` and `tier`, they fix a scenario's multipliers and rivals.
        first_round: For the second round of H.I.F's finals, the score that the game shows for the first.
        multipliers: In percent, as on screen.
        turns: The fields of a `Turn` for each. One with no `percent` takes that of `multipliers`.
        goal: `clear` ranks moves and changes by the chance to pass.
        rewards: Cards, one of which may be added. `upgrade` and `remove` name cards of the deck, or `all`.
    """

    deck: tuple[CardChoice, ...]
    items: tuple[str, ...] = ()
    drinks: tuple[str, ...] = ()
    max_stamina: int | None = None
    stamina: int | None = None
    scenario: str | None = None
    stage: str | None = None
    idol: str | None = None
    parameters: dict[Colour, int] | None = None
    votes: int | None = None
    star_power: int | None = None
    first_round: int | None = None
    tier: int | None = None
    multipliers: dict[Colour, float] | None = None
    turns: tuple[dict[str, Any], ...] = ()
    clear: int = 0
    perfect: int = 0
    gimmicks: str = ""
    goal: str = "score"
    position: Position | None = None
    rewards: tuple[CardChoice, ...] = ()
    upgrade: tuple[CardChoice, ...] = ()
    remove: tuple[CardChoice, ...] = ()
    version: int = QUESTION_VERSION

    def __post_init__(self) -> None:
        check_version("the question", self.version, QUESTION_VERSION)
        object.__setattr__(self, "goal", choose("goal", self.goal, EXAM_REWARD_MODES))
        if self.scenario:
            self._refuse(("clear", "perfect"), "a scenario's exam has rivals instead")
            if not self.parameters or len(self.parameters) < len(Colour):
                raise GakumasError("`scenario` needs `parameters`: vocal, dance and visual")
        else:
            keys = ("stage", "idol", "parameters", "votes", "star_power", "first_round", "tier")
            self._refuse(keys, "it needs `scenario`")
            if not self.turns or self.max_stamina is None:
                raise GakumasError("give `scenario` and `parameters`, or else `turns` and `max_stamina`")
            if self.goal == "clear" and not self.clear:
                raise GakumasError("the goal `clear` needs `clear`, the score that passes, or a `scenario`")
        if self.position:
            self._refuse(("rewards", "upgrade", "remove"), "a deck cannot change in the middle of a battle")
            self._refuse(("stamina",), "give the stamina now, inside `position`")
            if not self.turns:
                raise GakumasError("a position needs `turns`: the colour of every turn, from the first")

    def _refuse(self, keys: tuple[str, ...], reason: str) -> None:
        for key in keys:
            if getattr(self, key):
                raise GakumasError(f"`{key}` does not belong here: {reason}")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        fields = without_empty(cls.match_keys(written))
        for key, read in (("parameters", read_whole), ("multipliers", read_multiplier)):
            if key in fields:
                with under(key):
                    fields[key] = _by_colour(fields[key], read)
        with under("turns"):
            fields["turns"] = [Turn.from_notation(turn) for turn in counted_turns(fields.get("turns"))]
        return fields


def read_question(document: Any, where: str) -> Question:
    """Names and their counts stay as written, for `spelling.spell_out`, which has the catalogue."""
    check_size(document, where)
    return validate(Question, document, where)


def _mapping(fields: dict[Any, Any], key: Any) -> dict[Any, Any]:
    if not isinstance(found := fields.get(key), dict | None):
        raise GakumasError(f"`{key}` must be a mapping of names to amounts, not {found!r:.80}")
    return found or {}


def _by_colour(written: Any, read: Callable[[Any], float]) -> dict[Any, float]:
    """Reads a mapping from colours, or a list for vocal, dance and visual."""
    if not isinstance(written, dict):
        if len(listed := split_entries(written)) != len(Colour):
            raise GakumasError(
                f"expected {{vocal: 900, dance: 1400, visual: 1200}} or three numbers, not {written!r:.80}; "
                "in a list, every comma separates, so write 1250 for 1,250"
            )
        written = dict(zip((colour.word for colour in Colour), listed, strict=True))
    amounts = {}
    for colour, amount in written.items():
        with under(colour):
            amounts[colour] = read(amount)
    return amounts


def _status(name: Any, written: Any) -> tuple[Stat, int]:
    stat = Stat.parse(choose("status", name, [stat.word for stat in _STATUSES]))
    with under(name):
        unit = TURNS if FIRST_TIMED <= stat <= LAST_TIMED else TIMES if stat in _COUNTED_IN_TIMES else ""
        value = read_permil(written) if is_percentage(written) else read_whole(written, unit)
    if value and is_percentage(written) != (FIRST_PERMIL <= stat <= LAST_PERMIL):
        expected = "a whole number" if is_percentage(written) else "a percentage, such as 40%"
        raise GakumasError(f"the status {name} is {expected}, not {written}")
    if not 0 <= value <= _MOST_AMOUNT:
        raise GakumasError(f"the status {name} cannot be {written}")
    return stat, value


def _growth(written: dict[Any, Any]) -> dict[Growth, int]:
    """A ratio grows by a percentage, and anything else by a whole number."""
    sizes = {}
    for name, size in written.items():
        kind = Growth.parse(name)
        with under(name):
            sizes[kind] = read_permil(size) if kind.word.endswith("ratio") else read_whole(size)
    check_distinct(written, sizes)
    return sizes


def _check_ranges(entry: Entry, **ranges: tuple[int, int]) -> None:
    for key, (least, most) in ranges.items():
        if (value := getattr(entry, key)) is not None and not least <= value <= most:
            raise GakumasError(f"`{key}` must be from {least} to {most}, not {value}")

"""What a player writes under `position` and `history`. docs/positions.md gives the format."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from gakumas_acme.catalog.model.battle import TOP_UPGRADE, CardChoice
from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.terms import (
    FIRST_PERMIL,
    FIRST_TIMED,
    LAST_MODIFIER,
    LAST_PERMIL,
    LAST_TIMED,
    Category,
    Growth,
    Pile,
    Stance,
    Stat,
)
from gakumas_acme.catalog.readers.name_lists import under
from gakumas_acme.compiled.records import Array
from gakumas_acme.errors import GakumasError, choose
from gakumas_acme.files.fields import check_distinct, without_empty
from gakumas_acme.files.numbers import TIMES, TURNS, is_percentage, read_permil, read_whole

MOST_SCORE = 10**9
_MOST_AMOUNT = 999_999
MOST_GROWTH = 30_000
_MOST_LISTED = 400
_MOST_HISTORY = 2_000
_COUNTERS = range(Stat.CARDS_PLAYED, Stat.FULL_POWER_ENTRIES + 1)
_COUNTED_IN_TIMES = (Stat.DEBUFF_SHIELD, Stat.FREE_CARDS, *_COUNTERS)
_CORRECTABLE = [stat for stat in Stat if stat <= LAST_MODIFIER or stat in _COUNTERS]
# The others have keys of their own, or follow from those.
STATUSES = [
    stat for stat in _CORRECTABLE if stat not in (Stat.SCORE, Stat.STAMINA, Stat.USES, Stat.TURNS_LEFT)
]
# The keys that list cards. The three parts of the draw pile run from its top to its bottom.
PILES = {
    "hand": Pile.HAND,
    "hold": Pile.HOLD,
    "playing": Pile.PLAYING,
    "discard": Pile.DISCARD,
    "lost": Pile.LOST,
    "draw_top": Pile.DRAW,
    "draw": Pile.DRAW,
    "draw_bottom": Pile.DRAW,
}


@dataclasses.dataclass(frozen=True)
class SeenCard(CardChoice):
    """One copy of a card, as it is in the battle.

    Attributes:
        copy: Its number among the copies of the card, in the order of the deck and then of creation.
        cost: The cost that whim rolled for it, before any modifier.
        supported: How many of its levels come from support cards, and end with the turn.
        played: Its effects for the first play only have had their chance.
        by: In a history, the numbers of the support cards that upgraded it as it was drawn.
        pile: In a history, where it was taken from.
    """

    copy: int | None = None
    growth: dict[Growth, int] = dataclasses.field(default_factory=dict)
    cost: int | None = None
    supported: int | None = None
    played: bool | None = None
    by: tuple[int, ...] = ()
    pile: Pile | None = None

    def __post_init__(self) -> None:
        check_ranges(self, copy=(1, 200), cost=(0, 99), supported=(0, TOP_UPGRADE))

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        if isinstance(written, str):
            return super().from_notation(written)
        fields = without_empty(cls.match_keys(written))
        return fields | {"growth": _growth(_mapping(fields, "growth"))}

    @property
    def choice(self) -> CardChoice:
        return CardChoice(self.id, self.upgrade, self.customisation)

    def refuse(self, keys: Sequence[str], where: str) -> None:
        for key in keys:
            if getattr(self, key) not in (None, ()):
                raise GakumasError(f"`{key}` of {self.id} does not belong in {where}")


@dataclasses.dataclass(frozen=True)
class Reference(Entry):
    """Names what some effects come from.

    Attributes:
        name: A card, at the level at which it was played, or a drink or an item.
        gimmick: The turn of a gimmick.
        ability: A number in `abilities`.
        copy: Which copy of the card.
        effect: The number of one of its effects, in the order of its text.
    """

    name: str = ""
    gimmick: int | None = None
    ability: int | None = None
    copy: int | None = None
    effect: int | None = None

    def __post_init__(self) -> None:
        check_ranges(self, gimmick=(1, 99), ability=(1, 99), copy=(1, 200), effect=(1, 999))
        if sum(map(bool, (self.name, self.gimmick, self.ability))) != 1:
            raise GakumasError("give one of `name`, `gimmick` and `ability`")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        return {"name": written} if isinstance(written, str) else without_empty(cls.match_keys(written))

    @property
    def title(self) -> str:
        return self.name or (
            f"the gimmick of turn {self.gimmick}" if self.gimmick else f"ability {self.ability}"
        )


@dataclasses.dataclass(frozen=True)
class InForce(Reference):
    """Lasting effects that are still there. `effect` counts only the effects that last.

    Attributes:
        used: The turn on which the card or drink was used.
        turns: What is left of the longest duration or delay.
        times: The activations that are left.
        count: The events since it last fired, as for "every third card".
        new: It was set up during this turn's play, and so skips its next tick.
        fired: It has fired this turn.
    """

    used: int | None = None
    turns: int | None = None
    times: int | None = None
    count: int | None = None
    new: bool = False
    fired: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        check_ranges(self, used=(1, 99), turns=(0, 999), times=(0, 999), count=(0, 999))
        if self.used and (self.turns is not None or self.new):
            raise GakumasError("`used` already says what `turns` and `new` do")


@dataclasses.dataclass(frozen=True)
class Work(Reference):
    """Effects that wait to run, from `effect` on, or a card whose play waits at a `stage`.

    Attributes:
        skipped: The card's effects whose conditions failed as it was played.
        idle: An effect played the card while the card's own condition failed.
        growth: The card's as its play began, if it has grown since.
        earlier: How many entries of `in_force` there were as its play began.
        cost_triggers: How many of the next entries were set off by its cost.
    """

    stage: str = "effects"
    skipped: tuple[int, ...] | None = None
    idle: bool = False
    growth: dict[Growth, int] | None = None
    earlier: int | None = None
    cost_triggers: int = 0

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        fields = super().from_notation(written)
        return fields | ({"growth": _growth(_mapping(fields, "growth"))} if "growth" in fields else {})


@dataclasses.dataclass(frozen=True)
class Choice(Reference):
    """An effect that waits for the player to choose cards.

    Attributes:
        chosen: The cards that have been chosen so far.
        skipped: As for `Work`.
        then: What else is waiting, in the order in which it will run.
        moment: What the turn does after that.
        entered_full_power: By charge, at the start of this turn.
        left_full_power: At the start of this turn.
    """

    chosen: tuple[SeenCard, ...] = ()
    skipped: tuple[int, ...] | None = None
    then: tuple[Work, ...] | None = None
    moment: str | None = None
    entered_full_power: bool | None = None
    left_full_power: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_length("then", self.then or (), _MOST_LISTED - 2)


@dataclasses.dataclass(frozen=True)
class Position(Entry):
    """A battle at a decision. The draw pile holds whatever of the deck is not listed.

    Attributes:
        uses: By default 1, or 0 while a card is being played.
        turns_left: With this one. Needed only if effects have added turns.
        new: Timed statuses that rose from nothing during this turn's play, and so skip their next tick.
        created: Cards that effects have added to the deck.
        complete: `in_force` lists every lasting effect, oldest first, so none is worked out.
        item_uses: The activations that each limited item has left.
        growth: By a card's name, or `all`.
        supports_used: The numbers of the support cards that have upgraded a card this turn.
        kept_enthusiasm: How much of it `enthusiasm_turns` keeps. By default, all.
    """

    turn: int
    hand: tuple[SeenCard, ...]
    score: int | None = None
    stamina: int | None = None
    uses: int | None = None
    turns_left: int | None = None
    stance: Stance = Stance.NONE
    statuses: dict[Stat, int] = dataclasses.field(default_factory=dict)
    new: tuple[Stat, ...] = ()
    discard: tuple[SeenCard, ...] = ()
    lost: tuple[SeenCard, ...] = ()
    hold: tuple[SeenCard, ...] = ()
    playing: tuple[SeenCard, ...] | None = None
    draw_top: tuple[SeenCard, ...] = ()
    draw: tuple[SeenCard, ...] = ()
    draw_bottom: tuple[SeenCard, ...] = ()
    created: tuple[CardChoice, ...] = ()
    in_force: tuple[InForce, ...] = ()
    complete: bool = False
    item_uses: dict[str, int] = dataclasses.field(default_factory=dict)
    growth: dict[str, dict[Growth, int]] = dataclasses.field(default_factory=dict)
    supports_used: tuple[int, ...] | None = None
    kept_enthusiasm: int = 0
    last_played: Category | None = None
    choice: Choice | None = None

    def __post_init__(self) -> None:
        first_turn = 0 if self.choice and self.complete else 1  # An item may ask before the first turn.
        check_ranges(self, turn=(first_turn, 99), turns_left=(1, 99), uses=(0 if self.choice else 1, 99))
        check_ranges(self, score=(0, MOST_SCORE), stamina=(0, 999), kept_enthusiasm=(0, _MOST_AMOUNT))
        _check_length("in_force", self.in_force, _MOST_LISTED)
        if self.turn > 1 and None in (self.score, self.stamina):
            raise GakumasError("after the first turn, give both `score` and `stamina`")
        if self.playing and not self.choice:
            raise GakumasError("a card can be `playing` only while a `choice` is open")
        if self.complete and self.item_uses:
            raise GakumasError("with `complete`, give an item's uses as its `times` under `in_force`")
        for name, left in self.item_uses.items():
            if left < 0:
                raise GakumasError(f"`item_uses` of {name} cannot be {left}")
        for stat in self.new:
            if not self.statuses.get(stat):
                raise GakumasError(f"`new` lists {stat.word}, which is not among `statuses`")
        for key in PILES:
            for card in getattr(self, key) or ():
                card.refuse(("by", "pile"), f"`{key}`")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        fields = without_empty(cls.match_keys(written, "genki", "discards"))
        if "discards" in fields and "discard" not in fields:
            fields["discard"] = fields.pop("discards")
        statuses = [*_mapping(fields, "statuses").items()]
        statuses += [("genki", fields.pop("genki"))] if "genki" in fields else []
        with under("statuses"):
            fields["statuses"] = dict(_status(name, value, STATUSES) for name, value in statuses)
        if "discards" in fields or len(fields["statuses"]) < len(statuses):
            raise GakumasError("the discard or one of the statuses is given twice")
        growth = _mapping(fields, "growth")
        with under("growth"):
            fields["growth"] = {name: _growth(_mapping(growth, name)) for name in growth}
        return fields


@dataclasses.dataclass(frozen=True)
class Happening(Entry):
    """One entry of a history, in which one field is set.

    Attributes:
        pick: Cards that an effect picked at random.
        create: Cards that an effect made at random.
        cost: What whim rolled for each card, before any modifier.
        correct: Numbers to overwrite, where the game shows others.
    """

    draw: tuple[SeenCard, ...] = ()
    pick: tuple[SeenCard, ...] = ()
    create: tuple[SeenCard, ...] = ()
    cost: tuple[int, ...] = ()
    play: tuple[SeenCard, ...] = ()
    drink: tuple[str, ...] = ()
    choose: tuple[SeenCard, ...] = ()
    skip: bool = False
    decline: bool = False
    correct: dict[Stat, int] = dataclasses.field(default_factory=dict)

    def __post_init__(self) -> None:
        if sum(map(bool, vars(self).values())) != 1:
            raise GakumasError("say what happened, as in `play: NAME` or `skip`")
        _check_length("cost", self.cost, _MOST_LISTED)
        for card in (*self.pick, *self.create, *self.play, *self.choose):
            card.refuse(("by",), "anything but a `draw`")
        for card in self.draw:
            card.refuse(("cost",), "a `draw`; give it in a `cost` entry after the draw")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        if isinstance(written, str):
            return {choose("move", written, ("skip", "decline")): True}
        fields = cls.match_keys(written)
        if "correct" in fields:
            numbers = _mapping(fields, "correct")
            fields["correct"] = dict(_status(name, value, _CORRECTABLE) for name, value in numbers.items())
            check_distinct(numbers, fields["correct"])
        return fields

    @property
    def kind(self) -> str:
        return next(key for key, value in vars(self).items() if value)


def one_to_an_entry(history: Any) -> list[Any]:
    """Splits an entry such as `{draw: [...], play: NAME}` into one for each key, in the order written."""
    entries: list[Any] = []
    for entry in history if isinstance(history, list | tuple) else [history]:
        entries += [{key: entry[key]} for key in entry] if isinstance(entry, dict) and entry else [entry]
    _check_length("history", entries, _MOST_HISTORY)
    return entries


def written_amount(stat: Stat, amount: int) -> int | str:
    return percentage(amount) if FIRST_PERMIL <= stat <= LAST_PERMIL else amount


def written_growth(growth: Array[int]) -> dict[str, int | str]:
    sizes = {kind: int(growth[kind]) for kind in Growth if growth[kind]}
    return {kind.word: percentage(size) if _is_ratio(kind) else size for kind, size in sizes.items()}


def percentage(permil: int) -> str:
    return f"{permil / 10:.1f}".removesuffix(".0") + "%"


def _mapping(fields: dict[Any, Any], key: Any) -> dict[Any, Any]:
    if not isinstance(found := fields.get(key), dict | None):
        raise GakumasError(f"`{key}` must be a mapping of names to amounts, not {found!r:.80}")
    return found or {}


def _status(name: Any, written: Any, choices: Sequence[Stat]) -> tuple[Stat, int]:
    stat = Stat.parse(choose("status", name, [stat.word for stat in choices]))
    with under(name):
        unit = TURNS if FIRST_TIMED <= stat <= LAST_TIMED else TIMES if stat in _COUNTED_IN_TIMES else ""
        value = read_permil(written) if is_percentage(written) else read_whole(written, unit)
    if value and is_percentage(written) != (FIRST_PERMIL <= stat <= LAST_PERMIL):
        expected = "a whole number" if is_percentage(written) else "a percentage, such as 40%"
        raise GakumasError(f"the status {name} is {expected}, not {written}")
    if not 0 <= value <= (MOST_SCORE if stat == Stat.SCORE else _MOST_AMOUNT):
        raise GakumasError(f"the status {name} cannot be {written}")
    return stat, value


def _is_ratio(kind: Growth) -> bool:
    return kind.word.endswith("ratio")


def _growth(written: dict[Any, Any]) -> dict[Growth, int]:
    """A ratio grows by a percentage, and anything else by a whole number."""
    sizes = {}
    for name, size in written.items():
        kind = Growth.parse(name)
        with under(name):
            sizes[kind] = read_permil(size) if _is_ratio(kind) else read_whole(size)
            if abs(sizes[kind]) > MOST_GROWTH:
                raise GakumasError(f"{size} is beyond the limit of {MOST_GROWTH}")
    check_distinct(written, sizes)
    return sizes


def _check_length(key: str, entries: Sequence[Any], most: int) -> None:
    if len(entries) > most:
        raise GakumasError(f"`{key}` holds at most {most:,} entries")


def check_ranges(entry: Entry, **ranges: tuple[int, int]) -> None:
    for key, (least, most) in ranges.items():
        if (value := getattr(entry, key)) is not None and not least <= value <= most:
            raise GakumasError(f"`{key}` must be from {least} to {most}, not {value}")

"""The parts that effects are made of: amounts, searches, conditions, triggers and growth."""

import dataclasses
import re
from typing import Any

from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.terms import (
    FIRST_PERMIL,
    LAST_MODIFIER,
    LAST_PERMIL,
    Category,
    Event,
    Group,
    Growth,
    Occasion,
    Pick,
    Pile,
    Plan,
    Rarity,
    Stat,
    Tag,
)
from gakumas_acme.catalog.tables.rules import IDS_PER_SEARCH
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.numbers import is_percentage, read_permil, read_whole
from gakumas_acme.files.text import plain

# These only find the parts of a shorthand. The readers of numbers and of terms then judge them.
_NUMBER = r"\d[\d,._]*"
_WORD = r"[^\W\d]\w*"
_CARD_EVENTS = (
    Event.PLAY,
    Event.AFTER_PLAY,
    Event.STAMINA_COST,
    Event.BUFF_COST,
    Event.TO_HAND,
    Event.TO_DISCARD,
    Event.TO_LOST,
    Event.TO_HOLD,
)


def parse_number(text: str) -> int:
    """A whole number, or a percentage as thousandths."""
    return read_permil(text) if is_percentage(text) else read_whole(text)


def as_list(written: Any) -> Any:
    return written if isinstance(written, list | tuple) else [written]


@dataclasses.dataclass(frozen=True)
class Amount(Entry):
    """`value`, plus `permil` thousandths of a stat: `9`, `150% genki` or `2 + 3 per cards_played`."""

    value: int = 0
    permil: int = 0
    of: Stat = Stat.SCORE

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        text = plain(written)
        if re.fullmatch(rf"\+?{_NUMBER}", text):
            return {"value": read_whole(text)}
        if is_percentage(text):
            raise GakumasError(f"say what {text} is a share of, as in {text} max_stamina")
        found = re.fullmatch(rf"(?:({_NUMBER}) *\+ *)?(?:({_NUMBER}%) *|({_NUMBER}) +per +)({_WORD})", text)
        if not found:
            raise GakumasError(
                f"expected an amount such as 9, 150% genki or 2 + 3 per cards, not {written!r}"
            )
        value, percent, each, stat = found.groups()
        permil = read_permil(percent) if percent else 1000 * read_whole(each)
        return {"value": read_whole(value or 0), "permil": permil, "of": stat}


@dataclasses.dataclass(frozen=True)
class Search(Entry):
    """Which cards are meant. An empty filter lets every card through.

    Attributes:
        piles: Where to look. A trigger, repeat or ban ignores this and tests the card in question.
        itself: Only the card whose effect this is.
        groups: The card must have an effect of one of these kinds.
        min_cost: Limits the printed stamina cost, as `max_cost` does.
        pick: How `count` of the matching cards are singled out.
    """

    piles: tuple[Pile, ...] = ()
    itself: bool = False
    ids: tuple[str, ...] = ()
    upgrades: tuple[int, ...] = ()
    rarities: tuple[Rarity, ...] = ()
    categories: tuple[Category, ...] = ()
    plans: tuple[Plan, ...] = ()
    tags: tuple[Tag, ...] = ()
    groups: tuple[Group, ...] = ()
    min_cost: int = 0
    max_cost: int = 99
    pick: Pick = Pick.ALL
    count: int = 0

    def __post_init__(self) -> None:
        if (self.count > 0) == (self.pick == Pick.ALL) or self.count < 0:
            raise GakumasError("a search that picks first, random or chosen cards needs a count of 1 or more")
        if self.pick == Pick.FIRST and self.piles != (Pile.DRAW,):
            raise GakumasError("only the draw pile has first cards")
        if len(self.ids) > IDS_PER_SEARCH:
            raise GakumasError(f"a search can name at most {IDS_PER_SEARCH} cards")
        if not set(self.upgrades) <= {0, 1, 2, 3}:
            raise GakumasError("upgrades run from 0 to 3")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        if isinstance(written, str):
            return {"any": {}, "itself": {"itself": True}}.get(plain(written), {"piles": [written]})
        picks = [pick.word for pick in Pick if pick != Pick.ALL]
        fields = cls.match_keys(written, *picks)
        for word in picks:
            if word in fields:
                if fields.keys() & {"pick", "count"}:
                    raise GakumasError(f"a search picks in one way, and `{word}` is a second")
                fields.update(pick=word, count=fields.pop(word))
        lists = [field.name for field in dataclasses.fields(cls) if field.default == ()]
        return {name: as_list(value) if name in lists else value for name, value in fields.items()}


@dataclasses.dataclass(frozen=True)
class Condition(Entry):
    """`stat >= amount`, or `<=` if `at_most`; `negated` turns these into `<` and `>`.

    Written as `concentration >= 3`, `stamina <= 50% max_stamina`, `good_condition`, `not full_power`
    or `{test: cards >= 2, cards: hold}`.
    """

    stat: Stat
    amount: Amount = Amount(1)
    at_most: bool = False
    negated: bool = False
    cards: Search | None = None

    def __post_init__(self) -> None:
        if (Stat.CARDS in (self.stat, self.amount.of)) != (self.cards is not None):
            raise GakumasError("count cards like this: {test: cards >= 2, cards: hold}")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        if isinstance(written, dict):
            fields = cls.match_keys(written, "test")
            return {**cls.from_notation(fields.pop("test", "")), **fields}
        if found := re.fullmatch(rf"(not +)?({_WORD})", plain(written)):
            return {"stat": found[2], "negated": bool(found[1])}
        if found := re.fullmatch(rf"({_WORD}) *([<>]=?) *(.+)", plain(written)):
            stat, sign, amount = found.groups()
            return {
                "stat": stat,
                "amount": _threshold(Stat.parse(stat), amount),
                "at_most": sign in ("<=", ">"),
                "negated": "=" not in sign,
            }
        raise GakumasError(f"expected a condition such as concentration >= 3, not {written!r}")


def _threshold(stat: Stat, text: str) -> int | str:
    """A stat that is a percentage is compared with one. Only 0 and 1, which ask for any, need no sign."""
    is_number = re.fullmatch(f"{_NUMBER}%?", text) and text not in ("0", "1")
    return read_permil(text) if is_number and FIRST_PERMIL <= stat <= LAST_PERMIL else text


@dataclasses.dataclass(frozen=True)
class Trigger(Entry):
    """When a lasting effect fires.

    Attributes:
        every: Fires on every so-manyth event; for `turn_number`, on that turn.
        within_turn: The count for `every` restarts each turn.
        from_next_play: For `after_play`, the play that sets up the trigger does not count.
        stat: For `gain`, the stat that must have risen, by `at_least`.
        cards: The card that caused the event must match.
    """

    event: Event
    every: int = 1
    within_turn: bool = False
    once_a_turn: bool = False
    stat: Stat | None = None
    at_least: int = 1
    cards: Search | None = None
    condition: Condition | None = None
    occasion: Occasion = Occasion.ANY
    from_next_play: bool = False

    def __post_init__(self) -> None:
        if (self.event == Event.GAIN) != (self.stat is not None):
            raise GakumasError("the event `gain`, and no other, needs a `stat`")
        if self.stat is not None and not Stat.SCORE < self.stat <= LAST_MODIFIER:
            raise GakumasError(f"no trigger can wait for a gain of {self.stat.word}")
        if self.cards is not None and self.event not in _CARD_EVENTS:
            raise GakumasError(f"no card causes {self.event.word}, so it takes no `cards`")
        if self.from_next_play and self.event != Event.AFTER_PLAY:
            raise GakumasError("only the event `after_play` takes `from_next_play`")
        if self.every < 1:
            raise GakumasError("`every` must be 1 or more")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        return {"event": written} if isinstance(written, str) else cls.match_keys(written)


@dataclasses.dataclass(frozen=True)
class Grow(Entry):
    """One change by growth: `score +5`, `cost -1` or `genki_ratio +20%`."""

    kind: Growth
    amount: int

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        found = re.fullmatch(rf"({_WORD}) *([+-].+)", plain(written))
        if not found:
            raise GakumasError(f"expected growth such as score +5, not {written!r}")
        kind = Growth.parse(found[1])
        if kind.word.endswith("ratio") != is_percentage(found[2]):
            raise GakumasError(f"ratios grow by a percentage and the rest by a whole number: {written!r}")
        return {"kind": kind, "amount": parse_number(found[2])}

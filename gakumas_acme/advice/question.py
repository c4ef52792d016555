"""The file that a player writes to ask for advice. docs/advice.md gives the format."""

import dataclasses
import re
import unicodedata
from typing import Any

from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.quantities import as_list, parse_number, plain
from gakumas_acme.catalog.model.terms import (
    FIRST_PERMIL,
    LAST_MODIFIER,
    LAST_PERMIL,
    Colour,
    Growth,
    Stance,
    Stat,
)
from gakumas_acme.catalog.text.describe import LANGUAGES, display_name
from gakumas_acme.envs.loadouts import bare_percent
from gakumas_acme.envs.task import EXAM_REWARD_MODES
from gakumas_acme.errors import GakumasError, choose, fold
from gakumas_acme.files.documents import check_size, validate
from gakumas_acme.files.versions import check_version

QUESTION_VERSION = 1
ALL = "all"
_MOST_ENTRIES = 99
_MOST_AMOUNT = 99_999
_COUNTERS = range(Stat.CARDS_PLAYED, Stat.FULL_POWER_ENTRIES + 1)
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
        _check_ranges(self, turns=(1, 99), times=(1, 99))

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        return {"name": written} if isinstance(written, str) else cls.match_keys(written)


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
        for stat in self.new:
            if not self.statuses.get(stat):
                raise GakumasError(f"`new` lists {stat.word}, which is not among `statuses`")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        fields = _tidy(cls.match_keys(written, "genki", "discards"), ("score", "stamina"))
        if "discards" in fields and "discard" not in fields:
            fields["discard"] = fields.pop("discards")
        statuses = [*_mapping(fields, "statuses").items()]
        statuses += [("genki", fields.pop("genki"))] if "genki" in fields else []
        fields["statuses"] = dict(_status(name, value) for name, value in statuses)
        if "discards" in fields or len(fields["statuses"]) < len(statuses):
            raise GakumasError("the discard or one of the statuses is given twice")
        fields["growth"] = {
            str(name): {kind: _whole(size) for kind, size in _mapping(fields["growth"], name).items()}
            for name in _mapping(fields, "growth")
        }
        return _expand_lists(fields, "hand", "discard", "lost", "hold", "created", "in_force", "new")


@dataclasses.dataclass(frozen=True)
class Question(Entry):
    """A battle, given by `scenario` or by `turns`, and what is asked of it.

    Attributes:
        parameters: With `idol`, `votes` and `tier`, they fix a scenario's multipliers and rivals.
        multipliers: In percent, as on screen.
        turns: Colours, each with its own multiplier or taking that of `multipliers`.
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
    tier: int | None = None
    multipliers: dict[Colour, float] | None = None
    turns: tuple[Any, ...] = ()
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
            self._refuse(("stage", "idol", "parameters", "votes", "tier"), "it needs `scenario`")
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
        fields = _tidy(cls.match_keys(written), ("votes", "clear", "perfect"))
        for key, read in (("parameters", _whole), ("multipliers", bare_percent)):
            if isinstance(fields.get(key), list) and len(fields[key]) == len(Colour):
                fields[key] = dict(zip(Colour, fields[key], strict=True))
            if key in fields:
                fields[key] = {colour: read(value) for colour, value in _mapping(fields, key).items()}
        return _expand_lists(fields, "deck", "items", "drinks", "turns", "rewards", "upgrade", "remove")


def read_question(document: Any, where: str) -> Question:
    check_size(document, where)
    return validate(Question, document, where)


def _tidy(fields: dict[str, Any], large_numbers: tuple[str, ...]) -> dict[str, Any]:
    """A key left empty is as good as absent."""
    return {
        key: _whole(value) if key in large_numbers else value
        for key, value in fields.items()
        if value is not None
    }


def _whole(written: Any) -> int:
    """As the screen shows it: 12,345, or 40% for 400 thousandths."""
    text = plain(written).removesuffix(".0")
    return parse_number(text.replace(",", "") if re.fullmatch(r"\d{1,3}(,\d{3})+", text) else text)


def _mapping(fields: dict[str, Any], key: str) -> dict[Any, Any]:
    if not isinstance(found := fields.get(key, {}), dict):
        raise GakumasError(f"`{key}` must be a mapping of names to amounts, not {found!r:.80}")
    return found


def _status(name: Any, written: Any) -> tuple[Stat, int]:
    """A status goes by its key or by its name in any language."""
    shown = {fold(display_name(stat, language)): stat.word for stat in _STATUSES for language in LANGUAGES}
    stat = Stat.parse(choose("status", shown.get(fold(str(name)), name), [stat.word for stat in _STATUSES]))
    value = _whole(written)
    if value and plain(written).endswith("%") != (FIRST_PERMIL <= stat <= LAST_PERMIL):
        unit = "a whole number" if plain(written).endswith("%") else "a percentage, such as 40%"
        raise GakumasError(f"the status {name} is {unit}, not {written}")
    if not 0 <= value <= _MOST_AMOUNT:
        raise GakumasError(f"the status {name} cannot be {written}")
    return stat, value


def _expand_lists(fields: dict[str, Any], *keys: str) -> dict[str, Any]:
    """`name x3` stands for three entries, and one entry for a list of it."""
    for key in fields.keys() & keys:
        expanded = []
        for entry in as_list(fields[key]):
            text = unicodedata.normalize("NFKC", entry) if isinstance(entry, str) else ""
            counted = re.fullmatch(r"(.*\S)(?: +[xX*]| *×) ?(\d{1,3}) *", text)
            expanded += [counted[1]] * int(counted[2]) if counted else [entry]
            if len(expanded) > _MOST_ENTRIES:
                raise GakumasError(f"`{key}` holds more than {_MOST_ENTRIES} entries")
        fields[key] = expanded
    return fields


def _check_ranges(entry: Entry, **ranges: tuple[int, int]) -> None:
    for key, (least, most) in ranges.items():
        if (value := getattr(entry, key)) is not None and not least <= value <= most:
            raise GakumasError(f"`{key}` must be from {least} to {most}, not {value}")

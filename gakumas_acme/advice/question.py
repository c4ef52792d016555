"""The file that a player writes to ask for advice. docs/advice.md gives the format."""

import dataclasses
from collections.abc import Callable
from typing import Any

from gakumas_acme.advice.position_format import Happening, Position, one_to_an_entry
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.terms import Colour, Plan
from gakumas_acme.catalog.readers.name_lists import under
from gakumas_acme.envs.task import EXAM_REWARD_MODES
from gakumas_acme.envs.turns import Turn, counted_turns, read_multiplier
from gakumas_acme.errors import GakumasError, choose
from gakumas_acme.files.documents import check_size, validate
from gakumas_acme.files.fields import split_entries, without_empty
from gakumas_acme.files.numbers import is_percentage, read_permil, read_whole
from gakumas_acme.files.versions import check_version

QUESTION_VERSION = 1
ALL = "all"


@dataclasses.dataclass(frozen=True)
class Support(Entry):
    """A support card, by its name and level or by its chance in thousandths to upgrade a card that is drawn."""

    support: str = ""
    level: int | None = None
    chance: int | None = None

    def __post_init__(self) -> None:
        if bool(self.support) == (self.chance is not None):
            raise GakumasError("give a support card's name, or else its chance to upgrade a card")
        if not 0 <= (self.chance or 0) <= 1000:
            raise GakumasError("a chance is from 0% to 100%")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        if isinstance(written, str):
            is_chance = is_percentage(written) and written.lstrip()[:1].isdigit()
            written = {"chance" if is_chance else "support": written}
        fields = without_empty(cls.match_keys(written))
        return fields | ({"chance": read_permil(fields["chance"])} if "chance" in fields else {})


@dataclasses.dataclass(frozen=True)
class Question(Entry):
    """A battle, given by `scenario` or by `turns`, and what is asked of it.

    Attributes:
        parameters: With `idol`, `votes`, `star_power` and `tier`, they fix a scenario's multipliers and rivals.
        first_round: For the second round of H.I.F's finals, the score that the game shows for the first.
        multipliers: In percent, as on screen.
        turns: The fields of a `Turn` for each. One with no `percent` takes that of `multipliers`.
        abilities: Those of memories and the like that have fired for this battle.
        plan: The idol's, which random cards come from. By default, that of most of the deck.
        lesson: `sp`, or `push` for the lesson before an exam.
        history: What has happened since the start of the battle, or since `position`.
        goal: `clear` ranks moves and changes by the chance to pass.
        rewards: Cards, one of which may be added. `upgrade` and `remove` name cards of the deck, or `all`.
    """

    deck: tuple[CardChoice, ...]
    items: tuple[str, ...] = ()
    drinks: tuple[str, ...] = ()
    abilities: tuple[str, ...] = ()
    supports: tuple[Support, ...] = ()
    plan: Plan = Plan.COMMON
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
    lesson: str = "normal"
    goal: str = "score"
    position: Position | None = None
    history: tuple[Happening, ...] | None = None
    rewards: tuple[CardChoice, ...] = ()
    upgrade: tuple[CardChoice, ...] = ()
    remove: tuple[CardChoice, ...] = ()
    version: int = QUESTION_VERSION

    def __post_init__(self) -> None:
        check_version("the question", self.version, QUESTION_VERSION)
        object.__setattr__(self, "goal", choose("goal", self.goal, EXAM_REWARD_MODES))
        object.__setattr__(self, "lesson", choose("lesson", self.lesson, ("normal", "sp", "push")))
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
            self._refuse(("stamina",), "give the stamina now, inside `position`")
        if self.is_under_way:
            self._refuse(("rewards", "upgrade", "remove"), "a deck cannot change in the middle of a battle")
            if not self.turns:
                raise GakumasError(
                    "a position or a history needs `turns`: the colour of every turn, from the first"
                )

    @property
    def is_under_way(self) -> bool:
        """Whether it asks about the moves of a battle that has begun, and not about a deck."""
        return self.position is not None or self.history is not None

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
                    fields[key] = by_colour(fields[key], read)
        if "history" in fields:
            fields["history"] = one_to_an_entry(fields["history"])
        with under("turns"):
            fields["turns"] = [Turn.from_notation(turn) for turn in counted_turns(fields.get("turns"))]
        return fields


def read_question(document: Any, where: str) -> Question:
    """Names and their counts stay as written, for `spelling.spell_out`, which has the catalogue."""
    check_size(document, where)
    return validate(Question, document, where)


def by_colour(written: Any, read: Callable[[Any], float]) -> dict[Any, float]:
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

"""The file in which a player says where a run stands, and what is on offer. docs/run_advice.md gives the format."""

import dataclasses
from typing import Any

from gakumas_acme.advice.position_format import check_ranges
from gakumas_acme.advice.question import by_colour
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.run import RUN_SCENARIOS, SCENARIOS, Action, Mechanic, has_mechanic
from gakumas_acme.catalog.model.run_effects import Venue
from gakumas_acme.catalog.model.terms import Colour
from gakumas_acme.catalog.readers.name_lists import under
from gakumas_acme.errors import GakumasError, choose
from gakumas_acme.files.fields import split_entries
from gakumas_acme.files.numbers import read_whole
from gakumas_acme.produce.loadouts import RunLoadout
from gakumas_acme.produce.state import MOST_POINTS, MOST_STAMINA

REST = "rest"
# Each key that says what is on offer, and the decision that it asks about.
DECISIONS = {
    "actions": "week",
    "venues": "venue",
    "rewards": "reward",
    "shop": "shop",
    "upgrade": "upgrade",
    "remove": "remove",
    "customise": "customise",
    "tiers": "tier",
}
# The decisions that can come at any point of a week.
GIFTS = ("reward", "upgrade", "remove")
MOST_FIRINGS = 99
_RANGES = {
    "stamina": (0, MOST_STAMINA),
    "max_stamina": (1, MOST_STAMINA),
    "points": (0, MOST_POINTS),
    "votes": (0, 10_000_000),
    "mid_score": (0, 100_000_000),
    **dict.fromkeys(("rests", "rerolls", "restocks", "upgrades_bought", "removals_bought"), (0, 99)),
}


def run_scenario(written: str) -> str:
    """The scenario that `written` names, which must be one that is played from its first week to its last."""
    if (scenario := choose("scenario", written, SCENARIOS)) not in RUN_SCENARIOS:
        raise GakumasError(
            f"{scenario} has only its exams; ask about a deck, with `stage` in place of `week`"
        )
    return scenario


@dataclasses.dataclass(frozen=True)
class Ware(Entry):
    """A card, a drink, `upgrade`, `removal` or `restock`. Without a price it costs what the shop usually asks."""

    name: str
    price: int | None = None

    def __post_init__(self) -> None:
        if not 0 <= (self.price or 0) <= MOST_POINTS:
            raise GakumasError(f"a price runs from 0 to {MOST_POINTS}, not {self.price}")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        return cls.match_keys(written) if isinstance(written, dict) else {"name": written}


@dataclasses.dataclass(frozen=True, kw_only=True)
class RunQuestion(RunLoadout):
    """An account, where its run stands, and what is on offer. What is None is taken from typical runs.

    Attributes:
        week: From 1.
        calendar: Which of the scenario's calendars the run follows, from 1.
        before_action: A reward, upgrade or removal comes before this week's action, not at the week's end.
        events: For each support card, the numbers of the events that the player has seen.
        fired: For an item, a support card or the idol, how often each of its counted effects has fired.
        counts: For the owner of an effect that fires every so many times, the count towards its next firing.
        waiting: Items that have fired, and whose effect still waits for the next battle or shop.
        sp: The colours whose lesson is an SP lesson this week.
    """

    scenario: str
    week: int
    parameters: dict[Colour, int]
    deck: tuple[CardChoice, ...]
    items: tuple[str, ...] = ()
    drinks: tuple[str, ...] = ()
    stamina: int | None = None
    max_stamina: int | None = None
    points: int | None = None
    votes: int | None = None
    calendar: int | None = None
    before_action: bool = False
    mid_score: int | None = None
    rests: int | None = None
    rerolls: int | None = None
    restocks: int | None = None
    upgrades_bought: int | None = None
    removals_bought: int | None = None
    events: dict[str, tuple[int, ...]] = dataclasses.field(default_factory=dict)
    fired: dict[str, tuple[int, ...]] = dataclasses.field(default_factory=dict)
    counts: dict[str, int] = dataclasses.field(default_factory=dict)
    waiting: tuple[str, ...] = ()

    actions: tuple[str, ...] = ()
    sp: tuple[Colour, ...] = ()
    venues: tuple[Venue, ...] = ()
    rewards: tuple[str, ...] = ()
    shop: tuple[Ware, ...] = ()
    upgrade: tuple[CardChoice, ...] = ()
    remove: tuple[CardChoice, ...] = ()
    customise: tuple[CardChoice, ...] = ()
    tiers: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "scenario", run_scenario(self.scenario))
        check_ranges(self, **_RANGES)
        if (self.stamina or 0) > (self.max_stamina or MOST_STAMINA):
            raise GakumasError(f"`stamina` is {self.stamina}, which is above `max_stamina`")
        if len(self.parameters) < len(Colour) or not self.deck:
            raise GakumasError("a run needs a `deck`, and `parameters`: vocal, dance and visual")
        if has_mechanic(self.scenario, Mechanic.VOTES) != (self.votes is not None) and self.votes != 0:
            raise GakumasError(f"{self.scenario} {'has no' if self.votes else 'needs'} `votes`")
        if len(asked := [key for key in DECISIONS if getattr(self, key)]) > 1:
            raise GakumasError(f"ask about one decision at a time, not about {' and '.join(asked)}")
        if self.sp and self.decision not in (None, "week"):
            raise GakumasError("`sp` belongs to a question about the week's action")
        if self.before_action and self.decision not in GIFTS:
            raise GakumasError("`before_action` is for `rewards`, `upgrade` and `remove`")

    @property
    def decision(self) -> str | None:
        """None if nothing is said to be on offer, which asks about the week's action or the exam's tier."""
        return next((decision for key, decision in DECISIONS.items() if getattr(self, key)), None)

    @property
    def ends_week(self) -> bool:
        return self.decision in GIFTS and not self.before_action

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        fields = super().from_notation(written)
        if "parameters" in fields:
            with under("parameters"):
                fields["parameters"] = by_colour(fields["parameters"], read_whole)
        if isinstance(fields.get("shop"), dict):
            fields["shop"] = [{"name": name, "price": price} for name, price in fields["shop"].items()]
        with under("actions"):
            words = [*(action.word for action in Action), REST]
            fields["actions"] = [
                choose("action", word, words) for word in split_entries(fields.get("actions"))
            ]
        return fields

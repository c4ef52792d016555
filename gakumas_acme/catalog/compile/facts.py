"""What only the game's server knows, as it applies to one scenario. The values are in assets/server."""

import dataclasses
import itertools
from collections.abc import Sequence
from typing import Any

from gakumas_acme.catalog.compile.rules import blaming
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.run import (
    FAMILIES,
    SCENARIOS,
    Mechanic,
    family_of,
    has_mechanic,
    scenarios_named,
)
from gakumas_acme.catalog.model.run_effects import LessonKind, Passive, RunEffect, Stage, Venue
from gakumas_acme.errors import GakumasError, choose
from gakumas_acme.files.documents import validate

_Triple = tuple[int, int, int]
_Pairs = tuple[tuple[int, int], ...]
_ByStage = tuple[tuple[RunEffect, ...], ...]
_SCOPES = (*FAMILIES, *SCENARIOS)


@dataclasses.dataclass(frozen=True)
class CardOdds(Entry):
    weights: _Triple
    upgraded: _Triple = (0, 0, 0)


@dataclasses.dataclass(frozen=True)
class ShopPrices(Entry):
    """A service costs the next of `service_prices` each time it is bought, and then stays at the last."""

    card_prices: tuple[tuple[int, int], tuple[int, int], tuple[int, int]]
    drink_prices: _Triple
    service_prices: tuple[int, ...]
    sale_permil: int

    def __post_init__(self) -> None:
        prices = (*sum(self.card_prices, ()), *self.drink_prices, *self.service_prices)
        if not self.service_prices or not 0 <= min(prices) <= max(prices) <= 9999:
            raise GakumasError("prices run from 0 to 9999, and services need at least one")
        if not 0 <= self.sale_permil <= 1000:
            raise GakumasError("sale_permil runs from 0 to 1000")


def _check_rising(what: str, limits: Sequence[int]) -> None:
    if any(lower >= upper for lower, upper in itertools.pairwise((0, *limits))):
        raise GakumasError(f"the upper ends of {what} are above 0, and rise")


def check_curve(name: str, points: _Pairs) -> None:
    positions = [position for position, _ in points]
    if positions[:1] != [0] or positions != sorted(set(positions)):
        raise GakumasError(f"the positions of its {name} start at 0 and rise")


@dataclasses.dataclass(frozen=True)
class Evaluation(Entry):
    """Bands are marginal: each is an upper end and a rate in thousandths.

    Attributes:
        final_stars: A curve from the final exam's score to the star power that it pays.
        most_earlier_stars: How much of the star power from before the final exam counts.
        offset: Added to the total.
    """

    parameter_permil: int
    place_points: _Triple = (0, 0, 0)
    mid_bands: _Pairs = ()
    final_bands: _Pairs = ()
    vote_bands: _Pairs = ()
    star_permil: int = 0
    final_stars: _Pairs = ((0, 0),)
    most_earlier_stars: int = 0
    offset: int = 0

    def __post_init__(self) -> None:
        for bands in (self.mid_bands, self.final_bands, self.vote_bands):
            _check_rising("bands", [limit for limit, _ in bands])
        check_curve("final_stars", self.final_stars)


@dataclasses.dataclass(frozen=True)
class Fit(Entry):
    lines: tuple[tuple[int, float, float], ...]
    most: int

    def __post_init__(self) -> None:
        _check_rising("a fit's lines", [line[0] for line in self.lines])
        if self.most < 0:
            raise GakumasError("a fit's `most` is 0 or more")


@dataclasses.dataclass(frozen=True)
class TierFits(Entry):
    """`peaked_parameters`, if given, is for idols whose first criterion is far above the others."""

    tier: int
    votes: Fit
    parameters: tuple[Fit, Fit, Fit]
    peaked_parameters: tuple[Fit, Fit, Fit] | None = None


@dataclasses.dataclass(frozen=True)
class Practice(Entry):
    """Ranges, from the weakest set-up to the strongest, for the week of one exam.

    Attributes:
        cards: Gained since the start of the run.
        parameters: As multiples of the criteria.
        polish: From 0 to 1: how upgraded, rare and true to the idol's style the deck is.
        affection: The share of the top affection's bonus to the multipliers.
        star_power: In points.
        first_round: The score of the round before, as a multiple of that round's base score.
        week: The exam's week, from 0, in a scenario that has no calendar to give it.
    """

    cards: tuple[float, float]
    parameters: tuple[float, float]
    polish: tuple[float, float]
    affection: tuple[float, float] = (1, 1)
    star_power: tuple[float, float] = (0, 0)
    first_round: tuple[float, float] = (1, 1)
    week: int = 0

    def __post_init__(self) -> None:
        if not 0 <= min(self.cards) <= max(self.cards) <= 60:
            raise GakumasError("a practice deck gains from 0 to 60 cards")
        if min(*self.star_power, *self.first_round, self.week) < 0:
            raise GakumasError("a practice's star_power, first_round and week are 0 or more")


@dataclasses.dataclass(frozen=True)
class ServerFacts:
    """Each field is one fact. Those with a default matter to some scenarios only."""

    sp_chance: int
    card_odds: dict[str, CardOdds]
    drink_odds: dict[str, _Triple]
    item_sets: dict[str, tuple[str, ...]]
    shop: ShopPrices
    support_event_chances: tuple[int, ...]
    support_upgrade_parameter: int
    evaluation: Evaluation
    practice: tuple[Practice, ...]
    calendars: tuple[tuple[str, ...], ...] = ()
    opening: str | None = None
    exam_rewards: dict[Stage, str] = dataclasses.field(default_factory=dict)
    supplies: _ByStage = ()
    passives: tuple[Passive, ...] = ()
    lesson_points: dict[LessonKind, int] = dataclasses.field(default_factory=dict)
    lesson_rewards: _ByStage = ()
    perfect_rewards: tuple[RunEffect, ...] = ()
    self_lesson_points: tuple[int, ...] = ()
    venue_stamina: dict[Venue, int] = dataclasses.field(default_factory=dict)
    great_success_totals: tuple[int, ...] = ()
    vote_curve: _Pairs = ((0, 1000),)
    mid_fits: tuple[TierFits, ...] = ()
    mid2_fits: tuple[TierFits, ...] = ()
    final_fits: tuple[TierFits, ...] = ()
    lower_tier_permil: int = 1000
    star_factors: _Triple = (1000, 1000, 1000)
    star_widths: tuple[int, ...] = ()
    first_round_permil: int = 0
    most_cap_bonus: int = 0


_TYPES = {field.name: field.type for field in dataclasses.fields(ServerFacts)}
# Cards and items are compiled once for all scenarios, and their effects refer to these.
_SHARED = ("card_odds", "drink_odds", "item_sets", "support_event_chances")
# A scenario without the mechanic has no rule that reads these facts.
_FACTS_OF = {
    Mechanic.WHOLE_RUN: ("calendars", "opening", "exam_rewards", "supplies", "passives", "lesson_rewards"),
    Mechanic.LESSONS: ("lesson_points", "perfect_rewards"),
    Mechanic.SELF_LESSONS: ("self_lesson_points",),
    Mechanic.BUSINESS: ("venue_stamina", "great_success_totals"),
    Mechanic.VOTES: ("mid2_fits",),
    Mechanic.STAR_POWER: ("star_factors", "star_widths"),
    Mechanic.TWO_ROUNDS: ("first_round_permil",),
}


def _check_is_read(name: str, scope: str) -> None:
    for mechanic, names in _FACTS_OF.items():
        if name in names and not any(has_mechanic(scenario, mechanic) for scenario in scenarios_named(scope)):
            raise GakumasError(f"{name} is for scenarios with {mechanic.value}, which {scope} is not")


def read_facts(catalog: Catalog) -> dict[str, ServerFacts]:
    """By scenario. A fact named for a scenario hides one named for its family, which hides a general one."""
    values: dict[str, dict[str, Any]] = {scope: {} for scope in ("", *_SCOPES)}
    for id_, fact in catalog.facts.items():
        with blaming("facts", id_):
            scope, _, name = id_.rpartition(".")
            name = choose("fact", name, _TYPES)
            if scope and name in _SHARED:
                raise GakumasError(f"{name} is the same for every scenario")
            scope = scope and choose("scenario", scope, _SCOPES)
            if scope:
                _check_is_read(name, scope)
            values[scope][name] = validate(_TYPES[name], fact.value, "value")
    return {name: ServerFacts(**values[""] | values[family_of(name)] | values[name]) for name in SCENARIOS}

"""What a battle is played with. An entry's id is its key in the catalogue."""

import dataclasses
from typing import Any

from gakumas_acme.catalog.model.effect import Effect, refuse_first_play
from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.quantities import Condition, Grow, parse_number, plain
from gakumas_acme.catalog.model.run_effects import Passive
from gakumas_acme.catalog.model.terms import Category, Group, Growth, Op, Origin, Plan, Rarity, Stat, Tag
from gakumas_acme.errors import GakumasError, choose

TOP_UPGRADE = 3
_MOST_OPTIONS = 4
_COST_GROWTH = {
    Stat.GENKI: Growth.COST,
    Stat.STAMINA: Growth.STAMINA_COST,
    Stat.CONCENTRATION: Growth.CONCENTRATION_COST,
    Stat.MOTIVATION: Growth.MOTIVATION_COST,
    Stat.CHARGE: Growth.CHARGE_COST,
    Stat.GOOD_CONDITION: Growth.GOOD_CONDITION_COST,
    Stat.PERFECT_CONDITION: Growth.PERFECT_CONDITION_COST,
    Stat.GOOD_IMPRESSION: Growth.GOOD_IMPRESSION_COST,
}


@dataclasses.dataclass(frozen=True)
class Cost(Entry):
    """`4` is paid from genki, then stamina; `4 stamina` ignores genki; `3 motivation` spends a buff."""

    amount: int = 0
    stat: Stat = Stat.GENKI

    @property
    def growth(self) -> Growth:
        return _COST_GROWTH[self.stat]

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        amount, _, stat = plain(written).partition(" ")
        if not amount.isdigit():
            raise GakumasError(f"expected a cost such as 4, 4 stamina or 3 motivation, not {written!r}")
        payable = [stat.word for stat in _COST_GROWTH]
        return {"amount": parse_number(amount), "stat": choose("cost", stat or "genki", payable)}


@dataclasses.dataclass(frozen=True)
class Card(Entry):
    """A skill card at one upgrade level. The catalogue holds a tuple of these for each id.

    Attributes:
        name: Without the plus signs of its level.
        once: Lost after it is played.
        opening: Starts in the hand.
        unique: A deck holds at most one.
        passives: `when` effects that are in force from the start, wherever the card is.
        unlock_level: The producer level from which it is offered.
        conversion: Offered only in place of another card.
        customisations: The ids of its options, of which it can take `customisation_steps` steps in all.
    """

    name: str
    plan: Plan
    rarity: Rarity
    category: Category
    cost: Cost = Cost()
    requires: Condition | None = None
    effects: tuple[Effect, ...] = ()
    passives: tuple[Effect, ...] = ()
    once: bool = False
    opening: bool = False
    unique: bool = False
    groups: tuple[Group, ...] = ()
    tag: Tag = Tag.NONE
    origin: Origin = Origin.ORDINARY
    unlock_level: int = 0
    conversion: bool = False
    customisations: tuple[str, ...] = ()
    customisation_steps: int = 0

    def __post_init__(self) -> None:
        if any(passive.op != Op.WHEN or passive.condition for passive in self.passives):
            raise GakumasError("passives must be `when` effects, with any `if` inside the trigger")
        refuse_first_play(self.passives)
        if len(self.customisations) > _MOST_OPTIONS:
            raise GakumasError(f"a card can have at most {_MOST_OPTIONS} customisations")


@dataclasses.dataclass(frozen=True)
class CardChoice(Entry):
    """A card at a level, written as its id or name with a `+` for each upgrade.

    Attributes:
        customisation: The level taken in each of the card's options.
    """

    id: str
    upgrade: int = 0
    customisation: tuple[int, ...] = ()

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return cls.match_keys(written)
        name = written.rstrip("+＋ 　")
        return {"id": name, "upgrade": plain(written[len(name) :]).count("+")}


@dataclasses.dataclass(frozen=True)
class EffectSwap(Entry):
    old: Effect
    new: Effect


@dataclasses.dataclass(frozen=True)
class ConditionSwap(Entry):
    old: Condition
    new: Condition | None = None


@dataclasses.dataclass(frozen=True)
class Customisation(Entry):
    """One level of an option of special guidance. It replaces the option's lower levels.

    Attributes:
        requires: Swaps the card's own condition, and `conditions` those of its effects.
        growth_rule: Replaces the passive by which the card grows.
    """

    price: int
    grow: tuple[Grow, ...] = ()
    add: tuple[Effect, ...] = ()
    swaps: tuple[EffectSwap, ...] = ()
    requires: tuple[ConditionSwap, ...] = ()
    conditions: tuple[ConditionSwap, ...] = ()
    growth_rule: Effect | None = None
    groups: tuple[Group, ...] = ()
    opening: bool = False
    reusable: bool = False


@dataclasses.dataclass(frozen=True)
class Item(Entry):
    """A P-item. Its `effects`, usually one `when`, run as each battle begins; `passives` act outside."""

    name: str
    plan: Plan = Plan.COMMON
    rarity: Rarity = Rarity.N
    origin: Origin = Origin.ORDINARY
    effects: tuple[Effect, ...] = ()
    passives: tuple[Passive, ...] = ()

    def __post_init__(self) -> None:
        refuse_first_play(self.effects)


@dataclasses.dataclass(frozen=True)
class Drink(Entry):
    name: str
    plan: Plan
    rarity: Rarity
    effects: tuple[Effect, ...]
    unlock_level: int = 0
    hidden: bool = False  # Never offered as a reward.

    def __post_init__(self) -> None:
        refuse_first_play(self.effects)


@dataclasses.dataclass(frozen=True)
class Gimmick(Entry):
    """A cheer or trouble at the start of a turn, written as an effect with a `turn` key."""

    turn: int
    effect: Effect
    trouble: bool = False

    def __post_init__(self) -> None:
        if self.turn < 1:
            raise GakumasError("a gimmick's turn counts from 1")
        refuse_first_play((self.effect,))

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return cls.match_keys(written)
        own = {key: value for key, value in written.items() if plain(key) in ("turn", "trouble")}
        return {**cls.match_keys(own), "effect": {key: written[key] for key in written if key not in own}}


_ByStance = tuple[int, int, int, int, int, int, int]


@dataclasses.dataclass(frozen=True)
class BattleSettings(Entry):
    """The constants of the rules. Factors are in thousandths, and tuples have a value for each `Stance`."""

    hand_limit: int
    hold_limit: int
    cards_per_turn: int
    skip_recovery: int
    cost_down_factor: int
    cost_up_factor: int
    unease_factor: int
    poor_condition_factor: int
    good_condition_bonus: int
    perfect_condition_bonus: int
    pride_bonus: int
    pride_limit: int
    full_power_uses: int
    leisure_growth: int
    stance_score: _ByStance
    stance_cost: _ByStance
    stance_drain: _ByStance
    release_uses: _ByStance
    release_genki: _ByStance
    release_enthusiasm: _ByStance
    whim_costs: tuple[int, ...]
    buff_cost_down_factor: int = 500
    buff_cost_up_factor: int = 2000

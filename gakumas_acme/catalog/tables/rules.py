"""The integer tables that the battle engine reads. Row 0 of each table means "none"."""

from typing import Annotated

from gakumas_acme.catalog.model.terms import Growth, Stance
from gakumas_acme.catalog.tables.traits import Trait
from gakumas_acme.compiled.records import Array, Int8, Int16, Int32, Record

NO_GROWTH = len(Growth)
IDS_PER_SEARCH = 4
EFFECTS_PER_LIST = 32  # A card's conditions are remembered in one word.
HAND_CAPACITY = 5
_CARD_ROWS, _EFFECT_ROWS = 24_000, 64_000


class Span(Record):
    """Consecutive rows of another table."""

    first: Int32
    count: Int32


class SearchRow(Record):
    """Each filter is a bit mask of the values that pass."""

    piles: Int16
    upgrades: Int16
    rarities: Int16
    categories: Int16
    plans: Int16
    tags: Int16
    groups: Int16  # 0 lets every card through.
    min_cost: Int16
    max_cost: Int16
    count: Int16
    pick: Int8
    itself: bool
    is_filtered: bool
    ids: Annotated[Array[Int16], IDS_PER_SEARCH]  # Values of `CardRow.identity`, then zeros.


class ConditionRow(Record):
    value: Int32
    permil: Int32
    search: Int16
    stat: Int8
    of: Int8
    at_most: bool
    negated: bool


class EffectRow(Record):
    """An `Effect`, with its `Trigger` laid out flat."""

    value: Int32
    permil: Int32
    first: Int32  # With `count`: rows of `effects` to do, of `grows` to apply, or of `pooled` to create.
    count: Int16
    times: Int16
    turns: Int16
    counting_permil: Int16
    spend: Int16
    until: Int16
    condition: Int16
    search: Int16
    gimmick_turn: Int16
    every: Int16
    at_least: Int16
    trigger_condition: Int16
    op: Int8
    stat: Int8  # Also the stance, or the stat whose gain triggers.
    of: Int8
    counting: Int8
    to: Int8
    value_growth: Int8
    ratio_growth: Int8
    event: Int8
    occasion: Int8
    fixed: bool
    within_turn: bool
    once_a_turn: bool
    from_next_play: bool
    per_card: bool  # `search` is the effect's `per`.
    debuff: bool
    buff_cost: bool
    paying: bool
    first_play: bool


class GrowRow(Record):
    kind: Int32
    amount: Int32


class CardRow(Record):
    """A card at one level, with one state of customisation."""

    effects: Span
    passives: Span
    identity: Int16  # The same for all rows of one card.
    plain: Int16  # The row without customisation. These rows come first.
    upgraded: Int16  # The row one level up, or this row at the top.
    cost: Int16
    requires: Int16
    groups: Int16
    cost_stat: Int8
    cost_growth: Int8
    upgrade: Int8
    plan: Int8
    rarity: Int8
    category: Int8
    tag: Int8
    once: bool
    opening: bool
    unique: bool


class ItemRow(Record):
    effects: Span
    is_signature: bool


class DrinkRow(Record):
    effects: Span
    features: Int32  # Its row in the table of card features, which drinks share.


class SettingsRow(Record):
    """`BattleSettings`."""

    hand_limit: int
    hold_limit: int
    cards_per_turn: int
    skip_recovery: int
    cost_down_factor: int
    cost_up_factor: int
    buff_cost_down_factor: int
    buff_cost_up_factor: int
    unease_factor: int
    poor_condition_factor: int
    good_condition_bonus: int
    perfect_condition_bonus: int
    pride_bonus: int
    pride_limit: int
    full_power_uses: int
    leisure_growth: int
    stance_score: Annotated[Array[int], len(Stance)]
    stance_cost: Annotated[Array[int], len(Stance)]
    stance_drain: Annotated[Array[int], len(Stance)]
    release_uses: Annotated[Array[int], len(Stance)]
    release_genki: Annotated[Array[int], len(Stance)]
    release_enthusiasm: Annotated[Array[int], len(Stance)]
    whim_cost_count: int
    whim_costs: Annotated[Array[int], 32]


class Rules(Record):
    """One record, so that a call passes one pointer. Capacities are several times the whole game's needs."""

    settings: SettingsRow
    cards: Annotated[Array[CardRow], _CARD_ROWS]
    effects: Annotated[Array[EffectRow], _EFFECT_ROWS]
    conditions: Annotated[Array[ConditionRow], 4_000]
    searches: Annotated[Array[SearchRow], 2_000]
    grows: Annotated[Array[GrowRow], 8_000]
    pooled: Annotated[Array[Int16], 8_000]
    items: Annotated[Array[ItemRow], 8_000]
    drinks: Annotated[Array[DrinkRow], 500]
    gimmicks: Annotated[Array[Span], 8_000]
    # Not for the rules, but for observations and players: what a card does, and one activation of an effect.
    card_traits: Annotated[Array[Array[Int16]], _CARD_ROWS, len(Trait)]
    effect_traits: Annotated[Array[Array[Int16]], _EFFECT_ROWS, len(Trait)]
    item_traits: Annotated[Array[Array[Int16]], 8_000, len(Trait)]
    drink_traits: Annotated[Array[Array[Int16]], 500, len(Trait)]

"""Describes cards and effects by numbers, so that a network can judge a card that it has never seen."""

import functools
from collections.abc import Iterable
from enum import auto

import numpy as np

from gakumas_acme.catalog.compile.rules import Index, card_of
from gakumas_acme.catalog.model import terms
from gakumas_acme.catalog.model.battle import Card, Drink
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.entry import walk
from gakumas_acme.catalog.model.quantities import Condition
from gakumas_acme.catalog.model.terms import Category, Destination, Event, Growth, Op, Plan, Stance, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.traits import MOST_OF_A_TRAIT, Trait
from gakumas_acme.compiled.records import Code

_RATIO_TRAITS = {
    Stat.GENKI: Trait.SCORE_FROM_GENKI,
    Stat.GENKI_SPENT: Trait.SCORE_FROM_GENKI,
    Stat.GOOD_IMPRESSION: Trait.SCORE_FROM_IMPRESSION,
    Stat.MOTIVATION: Trait.SCORE_FROM_MOTIVATION,
}
# The trait of each stat that is gained, and how many of the trait's units one point is worth.
_GAIN_TRAITS = {
    **{stat: (Trait[stat.name], 1.0) for stat in (Stat.GENKI, Stat.STAMINA)},
    **{
        stat: (Trait[stat.name], 2.0) for stat in Stat if stat.name in Trait.__members__ and stat > Stat.GENKI
    },
    Stat.USES: (Trait.USES, 10.0),
    Stat.TURNS_LEFT: (Trait.TURNS_LEFT, 10.0),
    Stat.ENTHUSIASM: (Trait.SCORE, 1.0),
    Stat.ENTHUSIASM_TURNS: (Trait.BOOST, 6.0),
    **{stat: (Trait.BOOST, 4.0) for stat in Stat if stat.name.endswith("_BONUS")},
    Stat.ENTHUSIASM_BONUS: (Trait.BOOST, 1.0),
    Stat.GOOD_IMPRESSION_HITS: (Trait.SCORE_FROM_IMPRESSION, 5.0),
    Stat.BUFF_COST_DOWN: (Trait.COST_DOWN, 1.0),
    Stat.COST_REDUCTION: (Trait.COST_DOWN, 8.0),
    Stat.FREE_CARDS: (Trait.COST_DOWN, 4.0),
    Stat.DEBUFF_SHIELD: (Trait.UTILITY, 4.0),
    Stat.PRIDE: (Trait.SCORE_UP, 3.0),
    Stat.SCORE_UP: (Trait.SCORE_UP, 0.03),
    # These add to a multiplier of 2 or 3, and count only in their stance.
    Stat.STRENGTH_EFFECT: (Trait.SCORE_UP, 0.01),
    Stat.FULL_POWER_EFFECT: (Trait.SCORE_UP, 0.01),
}
_OP_TRAITS = {
    Op.REDRAW: (Trait.DRAW, 8),
    Op.CURE: (Trait.UTILITY, 4),
    Op.RECHARGE: (Trait.REPLAY, 5),
    Op.REPEAT: (Trait.REPLAY, 10),
    Op.PLAY: (Trait.REPLAY, 15),
    Op.BAN: (Trait.HARM, 8),
    Op.UPGRADE: (Trait.UTILITY, 8),
    Op.COPY: (Trait.UTILITY, 6),
}
_GROWTH_WORTH = {Growth.SCORE: 1, Growth.HITS: 15, Growth.COST: -2, Growth.STAMINA_COST: -2}
_USUAL_ACTIVATIONS = 4
_USUAL_CARDS_FOUND = 3


class _Mark(Code):
    """What a card's row of features holds after its traits now and its lasting traits."""

    DRINK = auto()
    MENTAL = auto()
    TROUBLE = auto()
    OPENING = auto()
    DIRECT_COST = auto()
    REQUIRES = auto()
    CONDITIONAL = auto()
    DELAYED = auto()
    RARITY = auto()
    CUSTOMISABLE = auto()
    SENSE = auto()
    LOGIC = auto()
    ANOMALY = auto()
    FIRES_BY_TURN = auto()
    FIRES_BY_PLAY = auto()
    FIRES_OTHERWISE = auto()
    FIRST_PLAY = auto()


# The names of the columns of `card_features`, in the order of `_feature_row`.
CARD_COLUMNS = (
    *(f"now.{trait.word}" for trait in Trait),
    *(f"lasting.{trait.word}" for trait in Trait if trait < Trait.COST),
    *(f"mark.{mark.word}" for mark in _Mark),
)


def write_traits(rules: Rules, catalog: Catalog, index: Index) -> None:
    cards = [np.add(*_now_and_lasting(card_of(catalog, key))) for key in index.card_keys[1:]]
    drinks = [np.add(*_now_and_lasting(catalog.drinks[id_])) for id_ in index.drink_ids[1:]]
    spans = [rules.items[row].effects for row in range(1, len(index.item_ids))]
    items = [np.add(*_sum_effects(index.effects[span.first : span.first + span.count])) for span in spans]
    effects = [_traits(effect) for effect in index.effects[1:]]
    for table, rows in (
        (rules.card_traits, cards),
        (rules.drink_traits, drinks),
        (rules.item_traits, items),
        (rules.effect_traits, effects),
    ):
        table[1 : len(rows) + 1] = np.clip(
            np.rint(rows).reshape(-1, len(Trait)), -MOST_OF_A_TRAIT, MOST_OF_A_TRAIT
        )
    _traits.cache_clear()


def card_features(catalog: Catalog, index: Index) -> np.ndarray:
    """For the network: a row of zeros, one for each card without customisation, and one for each drink."""
    cards = [card_of(catalog, key) for key in index.card_keys[1 : index.plain_cards]]
    rows = [*map(_feature_row, cards), *map(_feature_row, catalog.drinks.values())]
    return np.array([np.zeros_like(rows[0]), *rows], np.float32)


def _sum_effects(effects: Iterable[Effect]) -> tuple[np.ndarray, np.ndarray]:
    """The traits of what they do at once, and of what their triggers usually do in a battle."""
    now, lasting = np.zeros((2, len(Trait)))
    for effect in effects:
        if effect.op == Op.WHEN:
            limits = [limit for limit in (effect.times, effect.turns) if limit > 0]
            lasting += _traits(effect) * min([_USUAL_ACTIVATIONS, *limits])
        else:
            now += _traits(effect)
    return now, lasting


def _now_and_lasting(entry: Card | Drink) -> tuple[np.ndarray, np.ndarray]:
    now, lasting = _sum_effects((*entry.effects, *getattr(entry, "passives", ())))
    if isinstance(entry, Card):
        now[Trait.COST if entry.cost.stat <= Stat.GENKI else Trait.BUFF_COST] = 2 * entry.cost.amount
        now[Trait.ONCE], now[Trait.ACTIVE] = 5 * entry.once, 5 * (entry.category == Category.ACTIVE)
    return now, lasting


def _feature_row(entry: Card | Drink) -> np.ndarray:
    marks = np.zeros(len(_Mark))
    marks[_Mark.RARITY] = entry.rarity / 2
    if entry.plan != Plan.COMMON:
        marks[_Mark[entry.plan.name]] = 1
    if isinstance(entry, Card):
        marks[_Mark.MENTAL], marks[_Mark.TROUBLE] = (entry.category == kind for kind in list(Category)[1:])
        marks[_Mark.OPENING], marks[_Mark.REQUIRES] = entry.opening, entry.requires is not None
        marks[_Mark.DIRECT_COST], marks[_Mark.CUSTOMISABLE] = (
            entry.cost.stat == Stat.STAMINA,
            entry.customisation_steps > 0,
        )
    else:
        marks[_Mark.DRINK] = 1
    marks[_Mark.CONDITIONAL] = any(isinstance(part, Condition) for part in walk(entry.effects))
    marks[_Mark.FIRST_PLAY] = any(effect.first_play for effect in entry.effects)
    marks[_Mark.DELAYED] = any(effect.op == Op.DELAY for effect in entry.effects)
    for trigger in (effect.trigger for effect in entry.effects if effect.trigger):
        by_play = _Mark.FIRES_BY_PLAY if trigger.event <= Event.AFTER_PLAY else _Mark.FIRES_OTHERWISE
        marks[_Mark.FIRES_BY_TURN if trigger.event <= Event.SKIP else by_play] = 1
    now, lasting = _now_and_lasting(entry)
    traits = np.concatenate([now, lasting[: Trait.COST]])
    return np.concatenate([np.sign(traits) * np.log1p(np.abs(traits) / 5), marks])


@functools.cache
def _traits(effect: Effect) -> np.ndarray:
    traits = np.zeros(len(Trait))
    for inner in effect.do:
        traits += _traits(inner) / (effect.trigger.every if effect.trigger else 1)
    for trait, amount in _own_traits(effect):
        traits[trait] += amount
    return traits


def _own_traits(effect: Effect) -> list[tuple[Trait, float]]:
    amount = effect.amount
    shares = _USUAL_CARDS_FOUND if effect.per else 1
    match effect.op:
        case Op.GAIN if effect.stat == Stat.SCORE:
            extra = (effect.counting.permil - 1000) / 200 if effect.counting else 0
            by_concentration = effect.counting and effect.counting.of == Stat.CONCENTRATION
            per_hit = [
                (Trait.SCORE, amount.value / 2),
                (Trait.HITS, 5),
                (_RATIO_TRAITS.get(amount.of, Trait.SCORE_FROM_OTHER), shares * amount.permil / 200),
                (Trait.SCORE_FROM_CONCENTRATION if by_concentration else Trait.SCORE_FROM_OTHER, extra),
            ]
            return [
                *((trait, size * effect.times) for trait, size in per_hit),
                (Trait.HARM, effect.spend / 200),
            ]
        case Op.GAIN if terms.FIRST_DEBUFF <= effect.stat <= terms.LAST_DEBUFF:
            return [(Trait.HARM, 2 * min(amount.value, 4))]
        case Op.GAIN | Op.LOSE:
            trait, worth = _GAIN_TRAITS.get(effect.stat, (Trait.BOOST, 0.02))
            size = (
                amount.value + amount.permil / 100 + (effect.counting.permil / 500 if effect.counting else 0)
            )
            return [(trait, worth * size * (1 if effect.op == Op.GAIN else -1))]
        case Op.MULTIPLY:
            return [(Trait.BOOST, (amount.value - 1000) / 30)]
        case Op.STANCE if effect.stance in (Stance.STRENGTH, Stance.STRENGTH2):
            return [(Trait.STRENGTH, 5 * effect.stance)]
        case Op.STANCE if effect.stance == Stance.FULL_POWER:
            return [(Trait.CHARGE, 20)]
        case Op.STANCE:
            return [(Trait.PRESERVATION, 5 * (effect.stance - Stance.STRENGTH2))]
        case Op.DRAW:
            return [(Trait.DRAW, 5 * amount.value)]
        case Op.GROW:
            return [
                (Trait.GROWTH, _GROWTH_WORTH.get(grow.kind, 1) * min(grow.amount, 40)) for grow in effect.by
            ]
        case Op.WAIVE:
            return [(Trait.COST_DOWN, 3 * effect.times)]
        case Op.PLAY if effect.paying:
            return [(Trait.REPLAY, 10)]
        case Op.CREATE if effect.until:
            return [(Trait.UTILITY, 7)]
        case Op.MOVE | Op.CREATE:
            by_place = {Destination.HAND: Trait.DRAW, Destination.HOLD: Trait.HOLD}
            return [(by_place.get(effect.to, Trait.UTILITY if effect.op == Op.MOVE else Trait.HARM), 7)]
        case Op.WHEN | Op.DELAY:
            return []  # Their traits are those of what they do.
    return [_OP_TRAITS[effect.op]]

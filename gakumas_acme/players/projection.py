"""The greedy player's evaluation: the final score if every later turn played the deck's average card."""

from enum import auto
from typing import Annotated

from gakumas_acme.battle.stances import FULL_POWER_CHARGE
from gakumas_acme.battle.state import Battle
from gakumas_acme.catalog.model.terms import Event, Growth, Op, Pile, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.traits import Trait
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.compiled.records import Array, Code, Float32, Record
from gakumas_acme.envs.encoding.battle import multiplier_in

_TRAIT_COUNT = len(Trait)


class Weight(Code):
    """The evaluation's free numbers, which experiments/fit_players.py fits."""

    BUFFS_PER_TURN = auto()
    SCORING_PER_TURN = auto()
    LATE_SCORING = auto()
    TRIGGER_RATE = auto()
    TURN_TRIGGER_RATE = auto()
    CONDITION_MET = auto()
    USE = auto()
    CARD_IN_HAND = auto()
    STAMINA_NEED = auto()
    SHORTAGE = auto()
    SPARE_STAMINA = auto()
    STRENGTH = auto()
    PRESERVATION = auto()
    CHARGE = auto()
    GROWTH = auto()
    HELD = auto()
    BOOST = auto()
    REPLAY = auto()
    COST_DOWN = auto()
    HARM = auto()
    GOOD_CONDITION = auto()
    PERFECT_CONDITION = auto()
    CONCENTRATION = auto()
    GOOD_IMPRESSION = auto()
    MOTIVATION = auto()
    GENKI = auto()
    OTHER_SCORE = auto()
    THINNING = auto()
    DRINK_PATIENCE = auto()


class Projection(Record):
    """The weights, and room to work in."""

    weights: Annotated[Array[Float32], len(Weight)]
    deck: Annotated[Array[Float32], _TRAIT_COUNT]  # The traits of the average card still in play.
    steady: Annotated[Array[Float32], _TRAIT_COUNT]  # What lasting effects bring each turn.
    rates: Annotated[Array[Float32], _TRAIT_COUNT]
    after: Battle


@compiled
def study_deck(work: Projection, battle: Battle, rules: Rules) -> None:
    """Once for each decision, so that its options are compared on the same deck."""
    deck, count = work.deck, 0
    deck[:] = 0
    for index in range(battle.card_count):
        card = battle.cards[index]
        if card.pile != Pile.LOST:
            traits = rules.card_traits[card.row]
            count += 1
            for trait in range(_TRAIT_COUNT):
                deck[trait] += traits[trait]
    for trait in range(_TRAIT_COUNT):
        deck[trait] /= max(1, count)


@compiled
def _study_lasting(work: Projection, battle: Battle, rules: Rules) -> None:
    weights, steady, turns = work.weights, work.steady, max(1, battle.stats[Stat.TURNS_LEFT] - 1)
    steady[:] = 0
    for index in range(battle.lasting_count):
        lasting = battle.lasting[index]
        if lasting.times == 0 or lasting.passive:
            continue
        rate = 1.0
        if lasting.op == Op.WHEN:
            rate = weights[
                Weight.TURN_TRIGGER_RATE if lasting.event <= Event.TURN_END else Weight.TRIGGER_RATE
            ]
            rate *= weights[Weight.CONDITION_MET] if rules.effects[lasting.effect].trigger_condition else 1.0
        if lasting.op == Op.DELAY:
            rate *= lasting.turns - battle.stats[Stat.TURN] < battle.stats[Stat.TURNS_LEFT]
        elif lasting.turns > 0:
            rate *= min(1.0, lasting.turns / turns)
        if lasting.times > 0 and lasting.op != Op.GAIN:
            rate = min(rate, lasting.times / turns)
        traits = rules.effect_traits[lasting.effect]
        for trait in range(_TRAIT_COUNT):
            steady[trait] += rate * traits[trait]


@compiled
def _mean_growth(battle: Battle) -> float:
    """In points a card."""
    total = 0
    for index in range(battle.card_count):
        card = battle.cards[index]
        total += (card.pile != Pile.LOST) * (card.growth[Growth.SCORE] + 15 * card.growth[Growth.HITS])
    return total / max(1, battle.card_count - battle.pile_sizes[Pile.LOST])


@compiled
def _points(
    rates: Array[Float32],
    weights: Array[Float32],
    concentration: float,
    genki: float,
    impression: float,
    motivation: float,
) -> float:
    """What cards with these traits score, before good condition."""
    hits = (rates[Trait.HITS] + rates[Trait.SCORE_FROM_CONCENTRATION]) / 5 * weights[Weight.CONCENTRATION]
    shares = rates[Trait.SCORE_FROM_GENKI] * genki * weights[Weight.GENKI]
    shares += (
        rates[Trait.SCORE_FROM_IMPRESSION] * impression + rates[Trait.SCORE_FROM_MOTIVATION] * motivation
    )
    return (
        2 * rates[Trait.SCORE]
        + hits * concentration
        + shares / 5
        + rates[Trait.SCORE_FROM_OTHER] * weights[Weight.OTHER_SCORE]
    )


@compiled
def _later_score(work: Projection, battle: Battle) -> float:
    """Projects the buffs, and the score that they bring, over the turns after this one."""
    stats, weights, rates, steady = battle.stats, work.weights, work.rates, work.steady
    for trait in range(_TRAIT_COUNT):
        share = weights[Weight.SCORING_PER_TURN if trait < Trait.GENKI else Weight.BUFFS_PER_TURN]
        rates[trait] = share * work.deck[trait] + steady[trait]
    good, perfect = float(stats[Stat.GOOD_CONDITION]), float(stats[Stat.PERFECT_CONDITION])
    concentration, genki = float(stats[Stat.CONCENTRATION]), float(stats[Stat.GENKI])
    impression, motivation = float(stats[Stat.GOOD_IMPRESSION]), float(stats[Stat.MOTIVATION])
    growth, charge = _mean_growth(battle) * weights[Weight.GROWTH], float(stats[Stat.CHARGE])
    lasting_score_up = (stats[Stat.SCORE_UP] / 1000 + steady[Trait.SCORE_UP] / 30) / 2
    pace = (
        1
        + (steady[Trait.USES] + weights[Weight.REPLAY] * steady[Trait.REPLAY] + steady[Trait.DRAW] / 4)
        / 10
        * weights[Weight.USE]
    )
    gain = pace * (1 + weights[Weight.BOOST] * steady[Trait.BOOST] / 20) / 2
    strength = weights[Weight.STRENGTH] * stats[Stat.STRENGTH] ** 0.5 if stats[Stat.STRENGTH] else 0.0
    total = 0.0
    for turn in range(1, min(stats[Stat.TURNS_LEFT], 20)):
        good = max(0.0, good - 1) + gain * rates[Trait.GOOD_CONDITION]
        perfect = max(0.0, perfect - 1) + gain * rates[Trait.PERFECT_CONDITION]
        impression = max(0.0, impression - 1) + gain * rates[Trait.GOOD_IMPRESSION]
        concentration += gain * rates[Trait.CONCENTRATION]
        motivation += gain * rates[Trait.MOTIVATION]
        genki += pace * rates[Trait.GENKI] * (1 + motivation * weights[Weight.MOTIVATION] / 5)
        growth += pace * rates[Trait.GROWTH] * weights[Weight.GROWTH] / 2
        charge += gain * rates[Trait.CHARGE]
        factor = 1 + strength + steady[Trait.STRENGTH] * weights[Weight.STRENGTH] / 5
        strength /= 2
        if charge >= FULL_POWER_CHARGE:
            charge -= FULL_POWER_CHARGE
            factor += 3 * weights[Weight.CHARGE] + battle.pile_sizes[Pile.HOLD] * weights[Weight.HELD]
        bonus = 0.5 * weights[Weight.GOOD_CONDITION] + 0.1 * weights[Weight.PERFECT_CONDITION] * good * min(
            1.0, perfect / 2
        )
        factor *= pace * (1 + min(1.0, good / 2) * bonus)
        factor *= 1 + weights[Weight.LATE_SCORING] * (stats[Stat.TURNS_LEFT] - turn <= 2)
        points = factor * (_points(rates, weights, concentration, genki, impression, motivation) + growth)
        points += (
            impression * weights[Weight.GOOD_IMPRESSION] * (1 + stats[Stat.GOOD_IMPRESSION_EFFECT] / 2000)
        )
        total += points * (1 + lasting_score_up) * multiplier_in(battle, turn) / 1000
    return total * (1 + 0.02 * weights[Weight.CHARGE] * charge / max(1, stats[Stat.TURNS_LEFT]))


@compiled
def _stamina_factor(work: Projection, battle: Battle) -> float:
    """How far stamina lets the projection come true."""
    stats, weights, turns = battle.stats, work.weights, battle.stats[Stat.TURNS_LEFT] - 1
    cost = max(0.0, work.deck[Trait.COST] / 2 - stats[Stat.COST_REDUCTION]) * weights[Weight.STAMINA_NEED]
    eased = (
        min(turns, stats[Stat.COST_DOWN]) / 2 + stats[Stat.FREE_CARDS] + (stats[Stat.PRESERVATION] > 0) / 2
    )
    dearer = min(turns, stats[Stat.COST_UP]) + 2 * (stats[Stat.STRENGTH] > 0)
    income = work.rates[Trait.GENKI] * (1 + stats[Stat.MOTIVATION] / 5) + work.rates[Trait.STAMINA]
    need = cost * (turns + dearer - weights[Weight.COST_DOWN] * eased)
    spare = (stats[Stat.STAMINA] + stats[Stat.GENKI] + income * turns - need) / (1 + cost * turns)
    return max(
        0.05,
        1
        + weights[Weight.SHORTAGE] * min(0.0, spare)
        + 0.05 * weights[Weight.SPARE_STAMINA] * min(1.5, spare),
    )


@compiled
def project(work: Projection, battle: Battle, rules: Rules, uses: int) -> float:
    """The final score that a previewed battle points to, with `uses` left in this turn."""
    stats, weights = battle.stats, work.weights
    _study_lasting(work, battle, rules)
    later = _later_score(work, battle) * _stamina_factor(work, battle)
    now = battle.multiplier / 1000
    stance = rules.settings.stance_score[stats[Stat.STANCE]] / 1000
    points = _points(
        work.rates,
        weights,
        stats[Stat.CONCENTRATION] + stats[Stat.ENTHUSIASM],
        stats[Stat.GENKI],
        stats[Stat.GOOD_IMPRESSION],
        stats[Stat.MOTIVATION],
    )
    turn_worth = later / max(1, stats[Stat.TURNS_LEFT] - 1)
    hand = battle.pile_sizes[Pile.HAND] + battle.unseen_cards
    plays = min(uses, hand) * (weights[Weight.USE] + 0.1 * weights[Weight.CARD_IN_HAND] * hand)
    play_worth = (turn_worth + points * now * stance * (1 + 0.5 * (stats[Stat.GOOD_CONDITION] > 0))) / 2
    extras = (
        weights[Weight.PRESERVATION] * stats[Stat.PRESERVATION] ** 0.5 if stats[Stat.PRESERVATION] else 0.0
    )
    extras += 0.05 * weights[Weight.THINNING] * (battle.pile_sizes[Pile.LOST] - battle.card_count)
    extras -= weights[Weight.HARM] * (work.steady[Trait.HARM] / 5 + 0.1 * min(3, stats[Stat.NO_GENKI]))
    impression = stats[Stat.GOOD_IMPRESSION] * now * (1 + stats[Stat.GOOD_IMPRESSION_EFFECT] / 1000)
    return stats[Stat.SCORE] + impression + later + plays * play_worth + extras * turn_worth

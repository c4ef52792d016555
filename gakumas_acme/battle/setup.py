"""Builds a battle: `clear_battle`, then the `add_` functions in any order, then `flow.start_battle`.

Set these fields directly: `stats[Stat.CLEAR_SCORE]`, `score_cap`, `is_sp`, `any_colour_after_clear` and
`drinks`.
"""

from gakumas_acme.battle.state import (
    CARD_CAPACITY,
    HEAD_BYTES,
    ITEM_CAPACITY,
    NOBODY,
    SUPPORT_CAPACITY,
    TURN_CAPACITY,
    Battle,
    CapacityError,
    CardState,
    Source,
    push_effects,
)
from gakumas_acme.catalog.model.terms import Pile, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.chance import derive, seed_stream
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.compiled.memory import clear_bytes

_CARD_BYTES = CardState.dtype.itemsize


@compiled
def clear_battle(battle: Battle, seed: int, plan: int, stamina: int, max_stamina: int) -> None:
    clear_bytes(battle, HEAD_BYTES)
    battle.plan = plan
    battle.stats[Stat.STAMINA], battle.stats[Stat.MAX_STAMINA] = stamina, max_stamina
    seed_battle(battle, seed)


@compiled
def seed_battle(battle: Battle, seed: int) -> None:
    battle.shuffle_seed = derive(seed, 0)
    seed_stream(battle.chance, seed, 1)
    seed_stream(battle.support_chance, seed, 2)


@compiled
def add_turn(battle: Battle, colour: int, multiplier: int) -> None:
    """The multiplier is in thousandths: 1000 in a lesson."""
    if battle.turn_count == TURN_CAPACITY:
        raise CapacityError("a battle has too many turns")
    battle.turn_colours[battle.turn_count], battle.turn_multipliers[battle.turn_count] = colour, multiplier
    battle.turn_count += 1
    battle.stats[Stat.TURNS_LEFT] += 1


@compiled
def add_card(battle: Battle, row: int) -> int:
    """Returns the new instance. It waits in no pile until the deck is shuffled."""
    if battle.card_count == CARD_CAPACITY:
        raise CapacityError("a battle has too many cards")
    card = battle.cards[battle.card_count]
    clear_bytes(card, _CARD_BYTES)
    card.row, card.lasting_row, card.pile = row, row, Pile.PLAYING
    battle.pile_sizes[Pile.PLAYING] += 1
    battle.card_count += 1
    return battle.card_count - 1


@compiled
def add_item(battle: Battle, rules: Rules, row: int) -> None:
    """Items, and anything else that is a row of `Rules.items`, take effect in the order they are added."""
    effects = rules.items[row].effects
    if battle.depth == ITEM_CAPACITY:
        raise CapacityError("a battle has too many items")
    if effects.count:
        push_effects(battle, effects.first, effects.count, NOBODY, Source.ITEM, row, False)


@compiled
def add_support(battle: Battle, odds: int) -> None:
    """A support card, with its chance in thousandths to upgrade a card that is drawn."""
    if battle.support_count == SUPPORT_CAPACITY:
        raise CapacityError("a battle has too many support cards")
    battle.support_odds[battle.support_count] = odds
    battle.support_count += 1


@compiled
def add_gimmicks(battle: Battle, rules: Rules, row: int) -> None:
    """Row 0 is no gimmicks."""
    schedule = rules.gimmicks[row]
    battle.gimmick_row = row
    battle.next_gimmick, battle.gimmicks_end = schedule.first, schedule.first + schedule.count

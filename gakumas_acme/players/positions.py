"""Tells when two orders of play have led to the same position."""

from gakumas_acme.battle.state import NOBODY, Battle
from gakumas_acme.catalog.model.terms import Op, Pile, Stat
from gakumas_acme.compiled.chance import derive
from gakumas_acme.compiled.jit import compiled, out_of_line

_MASK = 2**62 - 1


@compiled
def _mix(key: int, value: int) -> int:
    return derive(key & _MASK, int(value) & _MASK) & _MASK


@compiled
def _card_key(battle: Battle, card: int) -> int:
    """Copies of a card that are in the same state have the same key."""
    if card == NOBODY:
        return 0
    state = battle.cards[card]
    cost = int(state.whim_cost) if battle.stats[Stat.WHIM] and state.pile == Pile.HAND else 0
    key = _mix(
        int(state.row) << 16 | int(state.lasting_row),
        int(state.pile) << 9 | cost << 1 | int(state.has_spent_first_play),
    )
    for kind in range(len(state.growth)):
        if state.growth[kind]:
            key = _mix(key + kind, state.growth[kind])
    return key


@compiled
def _lasting_key(battle: Battle) -> int:
    key, place = 0, 0
    for index in range(battle.lasting_count):
        lasting = battle.lasting[index]
        place += lasting.op != Op.GAIN  # Triggers run in order, but modifiers only add up.
        own = _mix(_card_key(battle, lasting.card) + lasting.effect, place * (lasting.op != Op.GAIN))
        own = _mix(_mix(own, lasting.turns), lasting.times)
        key = (key + _mix(own, 2 * int(lasting.counted) + lasting.fired_this_turn)) & _MASK
    return key


@out_of_line
def position_key(battle: Battle) -> int:
    """A hash of all that the rest of the battle depends on and the player can see."""
    key = _mix(_mix(battle.settled, battle.moment), 256 * int(battle.kept_enthusiasm) + battle.supports_used)
    for stat in range(len(battle.stats)):
        if battle.stats[stat]:
            key = _mix(key + stat, battle.stats[stat])
    for card in range(battle.card_count):  # A sum, because the order of these does not matter.
        key = (key + _card_key(battle, card)) & _MASK
    for drink in battle.drinks:
        key = (key + _mix(0, drink)) & _MASK
    for index in range(battle.pile_sizes[Pile.HOLD]):
        key = _mix(key, _card_key(battle, battle.hold[index]))
    size = battle.pile_sizes[Pile.DRAW]
    for index in range(size):
        if index < battle.known_bottom or index >= size - battle.known_top:
            key = _mix(key + index, _card_key(battle, battle.draw_pile[index]))
    for index in range(battle.depth):
        key = _mix(key + battle.frames[index].effect, _card_key(battle, battle.frames[index].card))
    for index in range(battle.play_count):
        for grown in battle.plays[index].growth:
            key = _mix(key, grown)
    for index in range(battle.picked_count):
        key = _mix(key, _card_key(battle, battle.picked[index]))
    return _mix(key, _lasting_key(battle))

"""Moves cards between piles: shuffling, drawing and holding."""

from gakumas_acme.battle.lasting import change_row, fire
from gakumas_acme.battle.state import Battle, Moment
from gakumas_acme.catalog.model.terms import Destination, Event, Pile, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.chance import below, derive, next_seed
from gakumas_acme.compiled.jit import compiled, out_of_line
from gakumas_acme.compiled.records import Array, UInt8
from gakumas_acme.errors import GakumasError


@compiled
def _remove(cards: Array[UInt8], size: int, card: int) -> int:
    """Returns the position that the card had."""
    position = size - 1
    while cards[position] != card:
        position -= 1
    for index in range(position, size - 1):
        cards[index] = cards[index + 1]
    return position


@compiled
def _relabel(battle: Battle, card: int, pile: int) -> None:
    state = battle.cards[card]
    battle.pile_sizes[state.pile] -= 1
    battle.pile_sizes[pile] += 1
    state.pile = pile


@compiled
def take(battle: Battle, card: int) -> None:
    """Takes the card out of its pile, and leaves it in none."""
    pile = battle.cards[card].pile
    size = battle.pile_sizes[pile]
    if pile == Pile.HAND:
        _remove(battle.hand, size, card)
    elif pile == Pile.HOLD:
        _remove(battle.hold, size, card)
    elif pile == Pile.DRAW:
        position = _remove(battle.draw_pile, size, card)
        battle.known_top -= position >= size - battle.known_top
        battle.known_bottom -= position < battle.known_bottom
    _relabel(battle, card, Pile.PLAYING)


@compiled
def hand_room(battle: Battle, rules: Rules) -> int:
    return rules.settings.hand_limit - battle.pile_sizes[Pile.HAND]


@compiled
def roll_whim(battle: Battle, rules: Rules, card: int) -> None:
    settings = rules.settings
    # A preview shows a middling cost, since the roll would give away the random stream.
    roll = settings.whim_cost_count // 2 if battle.blind else below(battle.chance, settings.whim_cost_count)
    battle.cards[card].whim_cost = settings.whim_costs[roll]
    battle.surprises += not battle.blind


@compiled
def _put_in_hand(battle: Battle, rules: Rules, card: int) -> None:
    battle.hand[battle.pile_sizes[Pile.HAND]] = card
    _relabel(battle, card, Pile.HAND)
    if battle.stats[Stat.WHIM]:
        roll_whim(battle, rules, card)
    fire(battle, rules, Event.TO_HAND, card)


@compiled
def _put_in_draw_pile(battle: Battle, card: int, to: int) -> None:
    size = position = battle.pile_sizes[Pile.DRAW]
    if to == Destination.DRAW_RANDOM:
        # For all that the player knows, it goes among the cards that they saw. Opening cards stay on top.
        is_before_first_draw = battle.stats[Stat.TURN] <= 1 and battle.moment <= Moment.DRAW
        battle.known_top, battle.known_bottom = battle.known_top * is_before_first_draw, 0
        position = below(battle.chance, size + 1 - battle.known_top)
    elif to == Destination.DRAW_BOTTOM:
        position = 0
        battle.known_bottom += 1
    else:
        battle.known_top += 1
    for index in range(size, position, -1):
        battle.draw_pile[index] = battle.draw_pile[index - 1]
    battle.draw_pile[position] = card
    _relabel(battle, card, Pile.DRAW)


@compiled
def put_away(battle: Battle, rules: Rules, card: int, is_lost: bool) -> None:
    """For a card that is in no list: to the discard, or to the lost pile."""
    _relabel(battle, card, Pile.LOST if is_lost else Pile.DISCARD)
    fire(battle, rules, Event.TO_LOST if is_lost else Event.TO_DISCARD, card)


@out_of_line
def move(battle: Battle, rules: Rules, card: int, to: int) -> None:
    """A full hand sends the card to the top of the draw pile, and a full hold discards its oldest."""
    take(battle, card)
    if to == Destination.HAND and hand_room(battle, rules):
        _put_in_hand(battle, rules, card)
    elif to in (Destination.DISCARD, Destination.LOST):
        put_away(battle, rules, card, to == Destination.LOST)
    elif to == Destination.HOLD:
        if battle.pile_sizes[Pile.HOLD] == rules.settings.hold_limit:
            oldest = battle.hold[0]
            take(battle, oldest)
            put_away(battle, rules, oldest, False)
        battle.hold[battle.pile_sizes[Pile.HOLD]] = card
        _relabel(battle, card, Pile.HOLD)
        fire(battle, rules, Event.TO_HOLD, card)
    else:
        _put_in_draw_pile(battle, card, to)


@compiled
def discard_hand(battle: Battle, rules: Rules) -> None:
    for index in range(battle.pile_sizes[Pile.HAND]):
        put_away(battle, rules, battle.hand[index], False)


@out_of_line
def shuffle_into_draw_pile(battle: Battle, pile: int) -> None:
    """Fills the empty draw pile.

    Every instance is shuffled, from a seed that depends only on how many shuffles came before. Two lines of
    play from one seed then draw alike, which lets a search compare them with few samples.
    """
    order, seed = battle.draw_pile, derive(battle.shuffle_seed, battle.shuffles)
    battle.shuffles += 1
    for card in range(battle.card_count):
        position = (derive(seed, card) >> 31) * (card + 1) >> 32
        order[card] = order[position]
        order[position] = card
    size = 0
    for index in range(battle.card_count):
        card = order[size] = order[index]
        is_shuffled = battle.cards[card].pile == pile
        battle.cards[card].pile = Pile.DRAW if is_shuffled else battle.cards[card].pile
        size += is_shuffled
    battle.pile_sizes[pile], battle.pile_sizes[Pile.DRAW] = 0, size


@compiled
def upgrade_for_turn(battle: Battle, rules: Rules, card: int) -> None:
    battle.has_support_upgrades = True
    change_row(battle, rules, card, rules.cards[battle.cards[card].row].upgraded)


@out_of_line
def _roll_supports(battle: Battle, rules: Rules, card: int) -> None:
    rolls = next_seed(battle.support_chance)  # Ten bits for each support.
    for support in range(battle.support_count):
        roll = (rolls >> 10 * support & 1023) * 1000 + 500
        if roll < 1024 * battle.support_odds[support] and not battle.supports_used >> support & 1:
            row = battle.cards[card].row
            battle.supports_used |= (rules.cards[row].upgraded != row) << support
            upgrade_for_turn(battle, rules, card)


@compiled
def _next_card(battle: Battle) -> int:
    script = battle.script
    if not battle.scripted or script.next_draw == script.draw_count:
        return battle.draw_pile[battle.pile_sizes[Pile.DRAW] - 1]
    card = script.draws[script.next_draw]
    script.next_draw += 1
    if not 0 <= card < battle.card_count or battle.cards[card].pile != Pile.DRAW:
        raise GakumasError("a scripted draw is not in the draw pile")
    return card


@compiled
def draw(battle: Battle, rules: Rules, count: int) -> None:
    sizes = battle.pile_sizes
    count = min(count, hand_room(battle, rules), sizes[Pile.DRAW] + sizes[Pile.DISCARD])
    if battle.blind:
        battle.unseen_cards += count
        return
    for drawn in range(count):
        if sizes[Pile.DRAW] == 0:
            shuffle_into_draw_pile(battle, Pile.DISCARD)
        is_unknown = (battle.known_top == 0) & (sizes[Pile.DRAW] - battle.known_bottom > count - drawn)
        battle.surprises += is_unknown | (battle.support_count > 0)
        card = _next_card(battle)
        take(battle, card)
        if battle.support_count:
            _roll_supports(battle, rules, card)
        _put_in_hand(battle, rules, card)

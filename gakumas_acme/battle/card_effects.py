"""Effects on cards: picking them, by rule, by chance or by the player, and what then happens to them."""

from gakumas_acme.battle.lasting import change_row, sync_passives
from gakumas_acme.battle.piles import hand_room, move
from gakumas_acme.battle.queries import is_found, read_stat
from gakumas_acme.battle.setup import add_card
from gakumas_acme.battle.state import NOBODY, SKIP, Battle, Frame, FrameStep, Source, add_growth, push_frame
from gakumas_acme.catalog.model.terms import Destination, Op, Pick, Pile, Plan, Stat
from gakumas_acme.catalog.tables.rules import EffectRow, Rules
from gakumas_acme.compiled.chance import below
from gakumas_acme.compiled.jit import compiled, out_of_line


@compiled
def _can_take(battle: Battle, rules: Rules, effect: EffectRow, card: int, itself: int) -> bool:
    """Whether the effect would do anything to the card."""
    state = battle.cards[card]
    if effect.op == Op.UPGRADE:
        row = rules.cards[state.lasting_row]
        return row.upgrade == 0 and row.upgraded != state.lasting_row
    if effect.op == Op.MOVE:
        is_there = effect.to == state.pile and Destination.HAND <= effect.to <= Destination.HOLD
        return not is_there and (state.pile != Pile.PLAYING or card == itself)
    return effect.op != Op.PLAY or state.pile != Pile.PLAYING


@compiled
def list_candidates(battle: Battle, rules: Rules, effect: EffectRow, itself: int) -> int:
    """Into `options`. They are in order of instance, which gives nothing away, unless the order matters."""
    search, count = rules.searches[effect.search], 0
    size, from_hold = battle.card_count, search.piles == 1 << Pile.HOLD
    if search.itself:
        size = int(itself != NOBODY)
    elif from_hold or search.pick == Pick.FIRST:
        size = battle.pile_sizes[Pile.HOLD if from_hold else Pile.DRAW]
    for index in range(size):
        card = index
        if search.itself:
            card = itself
        elif from_hold or search.pick == Pick.FIRST:
            card = int(battle.hold[index] if from_hold else battle.draw_pile[size - 1 - index])
        if is_found(battle, rules, effect.search, card, itself):
            battle.options[count] = card
            count += search.pick == Pick.FIRST or _can_take(battle, rules, effect, card, itself)
    return count


@compiled
def pick_candidate(battle: Battle, position: int, count: int) -> None:
    """Moves one of the `count` options to the cards that are picked."""
    battle.picked[battle.picked_count] = battle.options[position]
    battle.picked_count += 1
    for index in range(position, count - 1):
        battle.options[index] = battle.options[index + 1]


@compiled
def _has_scripted_pick(battle: Battle) -> bool:
    return battle.scripted and battle.script.next_pick < battle.script.pick_count


@compiled
def _scripted_pick(battle: Battle) -> int:
    battle.script.next_pick += 1
    return battle.script.picks[battle.script.next_pick - 1]


@compiled
def _random_position(battle: Battle, count: int) -> int:
    while _has_scripted_pick(battle):
        wanted = _scripted_pick(battle)
        for position in range(count):
            if battle.options[position] == wanted:
                return position
    return below(battle.chance, count)


@out_of_line
def pick_cards(battle: Battle, rules: Rules, effect_row: int, itself: int) -> None:
    """Fills `picked`, or lists the candidates as options and leaves the battle waiting for the player."""
    effect = rules.effects[effect_row]
    search = rules.searches[effect.search]
    to_hand = effect.op == Op.MOVE and effect.to == Destination.HAND
    count = 0 if to_hand and not hand_room(battle, rules) else list_candidates(battle, rules, effect, itself)
    wanted = count if search.pick == Pick.ALL else min(count, search.count)
    is_certain = search.pick == Pick.ALL or (count == 1 and search.pick != Pick.CHOOSE_UP_TO)
    if battle.blind and not is_certain:
        battle.unseen_cards += wanted
    elif search.pick == Pick.RANDOM:
        battle.surprises += wanted < count or (effect.op == Op.PLAY and wanted > 1)
        for done in range(wanted):
            pick_candidate(battle, _random_position(battle, count - done), count - done)
    elif is_certain or search.pick == Pick.FIRST:
        if search.pick == Pick.FIRST and battle.pile_sizes[Pile.DRAW] > 1 and not battle.blind:
            battle.surprises += search.is_filtered or wanted > battle.known_top
        for index in range(wanted):
            battle.picked[index] = battle.options[index]
        battle.picked_count = wanted
    elif count:
        battle.choice, battle.picks_left, battle.options[count] = effect_row, wanted, SKIP
        battle.option_count = count + (search.pick == Pick.CHOOSE_UP_TO)


@out_of_line
def _create(battle: Battle, rules: Rules, row: int) -> int:
    card = add_card(battle, row)
    sync_passives(battle, rules, card)
    return card


@compiled
def _copy(battle: Battle, rules: Rules, card: int) -> int:
    original = battle.cards[card]
    copy = _create(battle, rules, original.lasting_row)
    for kind in range(len(original.growth)):
        battle.cards[copy].growth[kind] = original.growth[kind]
    return copy


@compiled
def _force_play(battle: Battle, effect: EffectRow, card: int) -> None:
    step = FrameStep.BEGIN_PAID_PLAY if effect.paying else FrameStep.BEGIN_FREE_PLAY
    push_frame(battle, step, card, Source.CARD, battle.cards[card].row, True)


@compiled
def _upgrade(battle: Battle, rules: Rules, card: int) -> None:
    state = battle.cards[card]
    state.lasting_row = rules.cards[state.lasting_row].upgraded
    change_row(battle, rules, card, rules.cards[state.row].upgraded)


@out_of_line
def apply_to_picked(battle: Battle, rules: Rules, effect: EffectRow, frame: Frame) -> None:
    count, battle.picked_count = battle.picked_count, 0
    for index in range(count):
        # Frames run newest first, so cards to play are queued backwards.
        card = int(battle.picked[count - 1 - index if effect.op == Op.PLAY else index])
        if effect.op == Op.GROW:
            for grow in range(effect.first, effect.first + effect.count):
                add_growth(battle.cards[card], rules.grows[grow].kind, rules.grows[grow].amount)
        elif effect.op == Op.PLAY:
            _force_play(battle, effect, card)
        elif effect.op == Op.UPGRADE:
            if _can_take(battle, rules, effect, card, frame.card):
                _upgrade(battle, rules, card)
        elif effect.op == Op.COPY:
            move(battle, rules, _copy(battle, rules, card), effect.to)
        elif effect.op == Op.MOVE:
            move(battle, rules, card, effect.to)
        else:
            raise ValueError("this operation does not act on picked cards")


@compiled
def suits_plan(battle: Battle, rules: Rules, row: int) -> bool:
    plan = rules.cards[row].plan
    return plan == battle.plan or plan == Plan.COMMON or battle.plan == Plan.COMMON


@compiled
def _draw_from_pool(battle: Battle, rules: Rules, effect: EffectRow) -> int:
    """A row of the idol's plan or a common one, or 0 if the pool has none."""
    if effect.count == 1:
        return rules.pooled[effect.first]
    if _has_scripted_pick(battle):
        return _scripted_pick(battle)
    battle.surprises += 1
    chosen, suited = 0, 0
    for index in range(effect.first, effect.first + effect.count):
        if suits_plan(battle, rules, rules.pooled[index]):
            suited += 1
            chosen = rules.pooled[index] if below(battle.chance, suited) == 0 else chosen
    return chosen


@out_of_line
def create_cards(battle: Battle, rules: Rules, effect: EffectRow) -> None:
    """Creates cards, to put in a pile or, for `Op.PLAY`, to play at once."""
    count = (
        max(0, effect.until - read_stat(battle, rules, Stat.CARDS, effect.search))
        if effect.until
        else effect.times
    )
    if battle.blind and effect.count > 1:
        battle.unseen_cards += count
        return
    for _ in range(count):
        row = _draw_from_pool(battle, rules, effect)
        if row:
            card = _create(battle, rules, row)
            if effect.op == Op.PLAY:
                _force_play(battle, effect, card)
            else:
                move(battle, rules, card, effect.to)

"""Effects that stay in force: installing them, setting them off, and running down their durations."""

from gakumas_acme.battle.queries import holds, matches
from gakumas_acme.battle.state import (
    LASTING_CAPACITY,
    NOBODY,
    Battle,
    CapacityError,
    Lasting,
    Source,
    current_play,
    push_effects,
)
from gakumas_acme.catalog.model.terms import FIRST_DEBUFF, FIRST_TIMED, LAST_TIMED, Event, Occasion, Op, Stat
from gakumas_acme.catalog.tables.rules import EffectRow, Rules
from gakumas_acme.compiled.jit import compiled, out_of_line
from gakumas_acme.compiled.memory import clear_bytes, copy_bytes

UNLIMITED = -1
_LASTING_BYTES = Lasting.dtype.itemsize


@out_of_line
def install(
    battle: Battle, rules: Rules, effect_row: int, card: int, source: int, source_row: int
) -> Lasting:
    if battle.lasting_count == LASTING_CAPACITY:
        raise CapacityError("a battle has too many lasting effects")
    effect, lasting = rules.effects[effect_row], battle.lasting[battle.lasting_count]
    battle.lasting_count += 1
    clear_bytes(lasting, _LASTING_BYTES)
    lasting.effect, lasting.card, lasting.source, lasting.source_row = effect_row, card, source, source_row
    lasting.op, lasting.event, lasting.times = effect.op, effect.event, effect.times or UNLIMITED
    lasting.turns = effect.turns + (battle.stats[Stat.TURN] if effect.op == Op.DELAY else 0)
    battle.listening |= 1 << effect.event
    battle.has_repeats |= effect.op == Op.REPEAT
    battle.has_waivers |= effect.op == Op.WAIVE
    battle.has_bans |= effect.op == Op.BAN
    return lasting


@out_of_line
def sync_passives(battle: Battle, rules: Rules, card: int) -> None:
    """Gives a card the passives of its present row. Activations that it has used stay used."""
    row = battle.cards[card].row
    passives, present = rules.cards[row].passives, 0
    for index in range(battle.lasting_count):
        lasting = battle.lasting[index]
        if not lasting.passive or lasting.card != card:
            continue
        if lasting.passive > passives.count:
            lasting.event = Event.NEVER  # It waits for a level that has it.
        else:
            old, new = rules.effects[lasting.effect], rules.effects[passives.first + lasting.passive - 1]
            used = old.times - lasting.times if old.times else 0
            lasting.times = max(0, new.times - used) if new.times else UNLIMITED
            lasting.effect, lasting.event = passives.first + lasting.passive - 1, new.event
            battle.listening |= 1 << new.event
            present += 1
    for place in range(present, passives.count):
        install(battle, rules, passives.first + place, card, Source.CARD, row).passive = place + 1


@compiled
def change_row(battle: Battle, rules: Rules, card: int, row: int) -> None:
    """Makes the card play as another level of itself."""
    state = battle.cards[card]
    had_passives, state.row = rules.cards[state.row].passives.count > 0, row
    if had_passives or rules.cards[row].passives.count:
        sync_passives(battle, rules, card)


@compiled
def _suits_occasion(battle: Battle, occasion: int) -> bool:
    if occasion >= Occasion.SP:
        return occasion == Occasion.ANY or battle.is_sp
    is_cleared = battle.stats[Stat.SCORE] >= battle.stats[Stat.CLEAR_SCORE]
    return occasion == battle.colour or (battle.any_colour_after_clear and is_cleared)


@compiled
def _is_due(battle: Battle, lasting: Lasting, effect: EffectRow) -> bool:
    """Counts the event, and tells whether it completes an interval."""
    if lasting.op == Op.DELAY:
        return battle.stats[Stat.TURN] == lasting.turns
    if lasting.event == Event.TURN_NUMBER:
        return battle.stats[Stat.TURN] == effect.every
    lasting.counted = lasting.counted + 1 if lasting.counted + 1 < effect.every else 0
    return lasting.counted == 0


@compiled
def _is_own_move(lasting: Lasting, card: int) -> bool:
    """Whether it is what a card does as it enters the hand or the hold, which counts as a direct effect."""
    is_entering = lasting.event == Event.TO_HAND or lasting.event == Event.TO_HOLD
    return is_entering and lasting.passive > 0 and lasting.card == card


@out_of_line
def _fire(battle: Battle, rules: Rules, event: int, card: int, stat: int, gained: int) -> None:
    # All are tested before any runs. The newest is pushed first, so that the oldest runs first.
    by_turns = event <= Event.TURN_END
    for index in range(battle.lasting_count - 1, -1, -1):
        lasting = battle.lasting[index]
        if lasting.event != event or lasting.times == 0:
            continue
        effect = rules.effects[lasting.effect]
        if event == Event.GAIN and (effect.stat != stat or gained < effect.at_least):
            continue
        if effect.from_next_play and index >= current_play(battle).lasting_count:
            continue
        # Turns count whatever happens; plays and other events only while the condition holds.
        if by_turns and not _is_due(battle, lasting, effect):
            continue
        if not (
            _suits_occasion(battle, effect.occasion)
            and matches(battle, rules, effect.search, card, lasting.card)
            and holds(battle, rules, effect.trigger_condition)
            and (by_turns or _is_due(battle, lasting, effect))
        ):
            continue
        if not (effect.once_a_turn and lasting.fired_this_turn):
            lasting.times -= lasting.times > 0
            lasting.fired_this_turn = True
            direct = lasting.direct or _is_own_move(lasting, card)
            source, row = lasting.source, lasting.source_row
            push_effects(battle, effect.first, effect.count, lasting.card, source, row, direct)


@compiled
def fire(battle: Battle, rules: Rules, event: int, card: int) -> None:
    """Queues whatever waits for the event. `card` caused it, or is NOBODY."""
    if battle.listening >> event & 1:
        _fire(battle, rules, event, card, 0, 0)


@compiled
def fire_gain(battle: Battle, rules: Rules, stat: int, gained: int) -> None:
    if battle.listening >> Event.GAIN & 1:
        _fire(battle, rules, Event.GAIN, NOBODY, stat, gained)


@out_of_line
def find_covering(battle: Battle, rules: Rules, op: int, card: int) -> int:
    """The index of the oldest repeat, waiver or ban that covers the card, or NOBODY."""
    costs_buff = rules.cards[battle.cards[card].row].cost_stat > Stat.GENKI
    for index in range(battle.lasting_count):
        lasting = battle.lasting[index]
        if lasting.op == op and lasting.times:
            effect = rules.effects[lasting.effect]
            suits_cost = op != Op.WAIVE or effect.buff_cost == costs_buff
            if suits_cost and matches(battle, rules, effect.search, card, lasting.card):
                return index
    return NOBODY


@out_of_line
def recharge_signature_item(battle: Battle, rules: Rules, times: int) -> None:
    for index in range(battle.lasting_count):
        lasting = battle.lasting[index]
        if lasting.source == Source.ITEM and lasting.op == Op.WHEN and lasting.times != UNLIMITED:
            lasting.times += times * rules.items[lasting.source_row].is_signature
            battle.listening |= 1 << lasting.event


@compiled
def _tick_stats(battle: Battle, first: int, end: int) -> None:
    for stat in range(first, end):
        battle.stats[stat] = max(0, battle.stats[stat] - (battle.settled >> stat & 1))


@compiled
def tick(battle: Battle, rules: Rules) -> None:
    """Starts a turn: whatever had settled loses a turn, and what is spent is dropped."""
    _tick_stats(battle, FIRST_TIMED, FIRST_DEBUFF)
    if battle.settled >> FIRST_DEBUFF:  # Most turns have no debuff, and these are most of the timed stats.
        _tick_stats(battle, FIRST_DEBUFF, LAST_TIMED + 1)
    kept, battle.listening = 0, 0
    for index in range(battle.lasting_count):
        lasting = battle.lasting[index]
        effect = rules.effects[lasting.effect]
        if lasting.settled and lasting.turns > 0 and lasting.op != Op.DELAY:
            lasting.turns -= 1
        if lasting.turns == 0 and lasting.op == Op.GAIN and lasting.times:
            battle.stats[effect.stat] = max(0, battle.stats[effect.stat] - effect.value)
        # An item or a passive that is used up stays, since a recharge or an upgrade may revive it.
        can_revive = lasting.op == Op.WHEN and (lasting.source == Source.ITEM or lasting.passive > 0)
        if lasting.turns and (lasting.times or can_revive):
            lasting.fired_this_turn = False
            lasting.counted *= not effect.within_turn
            battle.listening |= (lasting.times != 0) << lasting.event
            if kept < index:
                copy_bytes(battle.lasting[kept], lasting, _LASTING_BYTES)
            kept += 1
    battle.lasting_count = kept


@compiled
def _present_stats(battle: Battle, first: int, end: int) -> int:
    """A bit for each stat in the range that is above 0."""
    present = 0
    for stat in range(first, end):
        present |= (battle.stats[stat] > 0) << stat
    return present


@compiled
def settle(battle: Battle) -> None:
    """Ends a turn's start. What is granted after this skips its first tick."""
    debuffs = 0
    for stat in range(FIRST_DEBUFF, LAST_TIMED + 1):
        debuffs |= battle.stats[stat]
    battle.settled = _present_stats(battle, FIRST_TIMED, FIRST_DEBUFF)
    if debuffs:
        battle.settled |= _present_stats(battle, FIRST_DEBUFF, LAST_TIMED + 1)
    for index in range(battle.lasting_count):
        battle.lasting[index].settled = True

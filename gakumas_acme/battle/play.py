"""Playing a card: what it costs, whether it may be played, and the order in which it resolves."""

from gakumas_acme.battle.lasting import find_covering, fire
from gakumas_acme.battle.piles import move, put_away, take
from gakumas_acme.battle.queries import holds
from gakumas_acme.battle.state import (
    NOBODY,
    PLAY_CAPACITY,
    Battle,
    CapacityError,
    CardState,
    Frame,
    FrameStep,
    Source,
    current_play,
    postpone_frames,
    push_effects,
)
from gakumas_acme.battle.stats import lose_stamina, spend_stat
from gakumas_acme.catalog.model.terms import Category, Destination, Event, Op, Pile, Rarity, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import compiled, out_of_line
from gakumas_acme.compiled.memory import copy_bytes

_ONE_IN_TWO_FACTORS, _ONE_IN_THREE_FACTORS = 1000**2, 1000**3
_GROWTH_BYTES = CardState.dtype["growth"].itemsize
_ALL_EFFECTS = -1


@compiled
def cost_of(battle: Battle, rules: Rules, card: int) -> int:
    """In the card's `cost_stat`."""
    state, stats, settings = battle.cards[card], battle.stats, rules.settings
    row = rules.cards[state.row]
    cost = max(0, row.cost + state.growth[row.cost_growth])
    if battle.has_waivers and find_covering(battle, rules, Op.WAIVE, card) != NOBODY:
        return 0
    if row.cost_stat > Stat.GENKI:
        if stats[Stat.BUFF_COST_DOWN] or stats[Stat.BUFF_COST_UP]:
            cost *= settings.buff_cost_down_factor if stats[Stat.BUFF_COST_DOWN] else 1000
            cost *= settings.buff_cost_up_factor if stats[Stat.BUFF_COST_UP] else 1000
            cost = (cost + _ONE_IN_TWO_FACTORS - 1) // _ONE_IN_TWO_FACTORS
        return cost
    if stats[Stat.FREE_CARDS]:
        return 0
    if stats[Stat.WHIM]:
        cost = state.whim_cost
    if stats[Stat.STANCE] or stats[Stat.COST_DOWN] or stats[Stat.COST_UP]:
        cost *= settings.stance_cost[stats[Stat.STANCE]]
        cost *= settings.cost_down_factor if stats[Stat.COST_DOWN] else 1000
        cost *= settings.cost_up_factor if stats[Stat.COST_UP] else 1000
        cost = (cost + _ONE_IN_THREE_FACTORS - 1) // _ONE_IN_THREE_FACTORS
    return max(0, cost + stats[Stat.COST_INCREASE] - stats[Stat.COST_REDUCTION])


@compiled
def is_playable(battle: Battle, rules: Rules, card: int) -> bool:
    row = rules.cards[battle.cards[card].row]
    funds = battle.stats[row.cost_stat] + (battle.stats[Stat.STAMINA] if row.cost_stat == Stat.GENKI else 0)
    if cost_of(battle, rules, card) > funds or not holds(battle, rules, row.requires):
        return False
    return not battle.has_bans or find_covering(battle, rules, Op.BAN, card) == NOBODY


@compiled
def _spend_covering(battle: Battle, rules: Rules, op: int, card: int) -> bool:
    """Uses up one activation of a repeat or waiver that covers the card, if there is one."""
    index = find_covering(battle, rules, op, card)
    if index != NOBODY:
        battle.lasting[index].times -= 1
    return index != NOBODY


@out_of_line
def _fire_buff_cost(battle: Battle, rules: Rules, card: int, play_frame: int) -> None:
    """These triggers are tested as the cost is paid, but run only after the card's effects."""
    depth = battle.depth
    fire(battle, rules, Event.BUFF_COST, card)
    count = current_play(battle).buff_cost_frames = battle.depth - depth
    if count:
        postpone_frames(battle, count, play_frame)


@compiled
def _pay(battle: Battle, rules: Rules, card: int, play_frame: int) -> None:
    stats, cost = battle.stats, cost_of(battle, rules, card)
    stat = rules.cards[battle.cards[card].row].cost_stat
    if stat <= Stat.GENKI and stats[Stat.FREE_CARDS]:
        stats[Stat.FREE_CARDS] -= 1
    elif battle.has_waivers:
        _spend_covering(battle, rules, Op.WAIVE, card)
    if stat <= Stat.GENKI:
        if lose_stamina(battle, cost, stat == Stat.STAMINA):
            fire(battle, rules, Event.STAMINA_LOSS, card)
            fire(battle, rules, Event.STAMINA_COST, card)
    elif cost:
        spend_stat(battle, stat, cost)
        _fire_buff_cost(battle, rules, card, play_frame)


@compiled
def _open_play(battle: Battle, card: int) -> None:
    if battle.play_count == PLAY_CAPACITY:
        raise CapacityError("too many cards are being played at once; do some of them play each other?")
    play = battle.plays[battle.play_count]
    battle.play_count += 1
    copy_bytes(play, battle.cards[card], _GROWTH_BYTES)  # Both records begin with the growth.
    play.lasting_count, play.buff_cost_frames = battle.lasting_count, 0


@compiled
def _skipped_effects(battle: Battle, rules: Rules, frame: Frame) -> int:
    """A bit for each of the card's effects that will not run in this play."""
    state, skipped = battle.cards[frame.card], 0
    is_first_play = not state.has_spent_first_play
    for index in range(frame.end - frame.effect):
        effect = rules.effects[frame.effect + index]
        runs = (is_first_play or not effect.first_play) and holds(battle, rules, effect.condition)
        skipped |= (not runs) << index
        state.has_spent_first_play |= effect.first_play
    return skipped


@out_of_line
def _discard_if_unplayable(battle: Battle, rules: Rules, card: int) -> bool:
    """Returns whether it did, in which case the play's frame is dropped."""
    if is_playable(battle, rules, card):
        return False
    battle.depth -= 1
    move(battle, rules, card, Destination.DISCARD)
    return True


@compiled
def _begin(battle: Battle, rules: Rules, frame: Frame) -> None:
    card, step, play_frame = frame.card, frame.stage, battle.depth - 1
    row = rules.cards[battle.cards[card].row]
    take(battle, card)
    _open_play(battle, card)
    frame.stage, frame.effect, frame.end = (
        FrameStep.RESOLVE,
        row.effects.first,
        row.effects.first + row.effects.count,
    )
    # Conditions are read now, before the cost. So are those of on-play triggers, which run after it.
    is_idle = step == FrameStep.BEGIN_FREE_PLAY and not holds(battle, rules, row.requires)
    frame.skipped = _ALL_EFFECTS if is_idle else _skipped_effects(battle, rules, frame)
    fire(battle, rules, Event.PLAY, card)
    battle.stats[Stat.USES] -= step == FrameStep.BEGIN_PLAY
    if step != FrameStep.BEGIN_FREE_PLAY:
        _pay(battle, rules, card, play_frame)  # This may move the frame.
    drain = rules.settings.stance_drain[battle.stats[Stat.STANCE]]
    if drain:
        lose_stamina(battle, drain, True)


@compiled
def _queue_own_effects(battle: Battle, frame: Frame, skipped: int) -> None:
    count = frame.end - frame.effect
    own = push_effects(battle, frame.effect, count, frame.card, Source.CARD, frame.source_row, True)
    own.own, own.skipped = True, skipped


@out_of_line
def _queue_repeat(battle: Battle, rules: Rules, frame: Frame) -> None:
    can_repeat = frame.skipped != _ALL_EFFECTS and rules.cards[frame.source_row].rarity != Rarity.LEGEND
    if can_repeat and _spend_covering(battle, rules, Op.REPEAT, frame.card):
        skipped = frame.skipped
        for index in range(frame.end - frame.effect):
            skipped |= rules.effects[frame.effect + index].first_play << index
        _queue_own_effects(battle, frame, skipped)


@compiled
def _resolve(battle: Battle, rules: Rules, frame: Frame) -> None:
    frame.stage = FrameStep.PUT_AWAY
    if battle.has_repeats:  # Frames run newest first, so the second run is queued first.
        _queue_repeat(battle, rules, frame)
    _queue_own_effects(battle, frame, frame.skipped)


@compiled
def _put_away(battle: Battle, rules: Rules, frame: Frame) -> None:
    stats, row = battle.stats, rules.cards[frame.source_row]
    frame.stage = FrameStep.AFTER_PLAY
    stats[Stat.CARDS_PLAYED] += 1
    stats[Stat.CARDS_PLAYED_THIS_TURN] += 1
    stats[Stat.AFTER_ACTIVE] = row.category == Category.ACTIVE
    stats[Stat.AFTER_MENTAL] = row.category == Category.MENTAL
    if battle.cards[frame.card].pile == Pile.PLAYING:  # Unless it put itself on hold.
        put_away(battle, rules, frame.card, row.once)


@compiled
def _close_play(battle: Battle, rules: Rules, card: int) -> None:
    """After-play triggers are tested now, and run after those of a buff cost."""
    battle.depth -= 1
    depth, waiting = battle.depth, current_play(battle).buff_cost_frames
    fire(battle, rules, Event.AFTER_PLAY, card)
    if waiting:
        postpone_frames(battle, battle.depth - depth, depth - waiting)
    battle.play_count -= 1


@compiled
def continue_play(battle: Battle, rules: Rules, frame: Frame) -> None:
    """Takes the card on top of the stack through its steps, until other frames have to run first."""
    step, depth = frame.stage, battle.depth
    if step == FrameStep.BEGIN_PAID_PLAY and _discard_if_unplayable(battle, rules, frame.card):
        return
    if step == FrameStep.BEGIN_PLAY or step == FrameStep.BEGIN_FREE_PLAY or step == FrameStep.BEGIN_PAID_PLAY:
        _begin(battle, rules, frame)
    elif step == FrameStep.PUT_AWAY:
        _put_away(battle, rules, frame)
    if battle.depth > depth:
        return
    if frame.stage == FrameStep.RESOLVE:
        _resolve(battle, rules, frame)
    elif frame.stage == FrameStep.AFTER_PLAY:
        _close_play(battle, rules, frame.card)
    else:
        raise ValueError("a step of a play has no branch in continue_play")

"""Playing a card: what it costs, whether it may be played, and the order in which it resolves."""

from gakumas_acme.battle.lasting import find_covering, fire
from gakumas_acme.battle.piles import put_away, take
from gakumas_acme.battle.queries import holds
from gakumas_acme.battle.state import NOBODY, Battle, Frame, FrameStep, Source, push_effects
from gakumas_acme.battle.stats import lose_stamina
from gakumas_acme.catalog.model.terms import Category, Event, Op, Pile, Rarity, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import compiled

_ONE_IN_THREE_FACTORS = 1000**3


@compiled
def cost_of(battle: Battle, rules: Rules, card: int) -> int:
    """In the card's `cost_stat`."""
    state, stats, settings = battle.cards[card], battle.stats, rules.settings
    row = rules.cards[state.row]
    cost = max(0, row.cost + state.growth[row.cost_growth])
    if row.cost_stat > Stat.GENKI:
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
def _pay(battle: Battle, rules: Rules, card: int) -> None:
    stats, cost = battle.stats, cost_of(battle, rules, card)
    stat = rules.cards[battle.cards[card].row].cost_stat
    stats[Stat.USES] -= 1
    if stat > Stat.GENKI:
        stats[stat] -= cost
        if cost:
            fire(battle, rules, Event.BUFF_COST, card)
    else:
        stats[Stat.FREE_CARDS] -= stats[Stat.FREE_CARDS] > 0
        if lose_stamina(battle, cost, stat == Stat.STAMINA):
            fire(battle, rules, Event.STAMINA_LOSS, card)
            fire(battle, rules, Event.STAMINA_COST, card)
    lose_stamina(battle, rules.settings.stance_drain[stats[Stat.STANCE]], True)


@compiled
def _begin(battle: Battle, rules: Rules, frame: Frame) -> None:
    effects = rules.cards[battle.cards[frame.card].row].effects
    frame.effect, frame.end = effects.first, effects.first + effects.count
    take(battle, frame.card)
    # Conditions are read now, before the cost. So are those of on-play triggers, which run after it.
    for index in range(effects.count):
        frame.skipped |= (not holds(battle, rules, rules.effects[effects.first + index].condition)) << index
    fire(battle, rules, Event.PLAY, frame.card)
    if frame.stage == FrameStep.BEGIN_PLAY:
        _pay(battle, rules, frame.card)


@compiled
def _resolve(battle: Battle, rules: Rules, frame: Frame) -> None:
    runs = 1
    if battle.has_repeats and rules.cards[frame.source_row].rarity != Rarity.LEGEND:
        repeat = find_covering(battle, rules, Op.REPEAT, frame.card)
        if repeat != NOBODY:
            battle.lasting[repeat].times -= 1
            runs = 2
    for _ in range(runs):
        own = push_effects(
            battle, frame.effect, frame.end - frame.effect, frame.card, Source.CARD, frame.source_row, True
        )
        own.own, own.skipped = True, frame.skipped


@compiled
def continue_play(battle: Battle, rules: Rules, frame: Frame) -> None:
    """Takes the card on top of the stack through its next stage."""
    card, row = frame.card, rules.cards[frame.source_row]
    if frame.stage < FrameStep.RESOLVE:
        _begin(battle, rules, frame)
        frame.stage = FrameStep.RESOLVE
    elif frame.stage == FrameStep.RESOLVE:
        frame.stage = FrameStep.PUT_AWAY
        _resolve(battle, rules, frame)
    elif frame.stage == FrameStep.PUT_AWAY:
        frame.stage = FrameStep.AFTER_PLAY
        battle.stats[Stat.CARDS_PLAYED] += 1
        battle.stats[Stat.AFTER_ACTIVE] = row.category == Category.ACTIVE
        battle.stats[Stat.AFTER_MENTAL] = row.category == Category.MENTAL
        if battle.cards[card].pile == Pile.PLAYING:  # Unless it put itself on hold.
            put_away(battle, rules, card, row.once)
    else:
        battle.depth -= 1
        fire(battle, rules, Event.AFTER_PLAY, card)

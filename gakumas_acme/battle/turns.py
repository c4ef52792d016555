"""The sequence of a turn, one moment at a time."""

from gakumas_acme.battle.lasting import change_row, fire, settle, sync_passives, tick
from gakumas_acme.battle.piles import discard_hand, draw
from gakumas_acme.battle.play import is_playable
from gakumas_acme.battle.queries import ceil_permil
from gakumas_acme.battle.score import add_points, hit_points
from gakumas_acme.battle.stances import (
    FULL_POWER_CHARGE,
    begin_full_power,
    change_stance,
    is_barred,
    set_stance,
)
from gakumas_acme.battle.state import (
    DRINK_CAPACITY,
    FIRST_DRINK,
    NOBODY,
    SKIP,
    STAT_LIMIT,
    Battle,
    Moment,
    Source,
    push_effects,
)
from gakumas_acme.catalog.model.terms import Event, Pile, Stance, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import compiled


@compiled
def set_turn(battle: Battle, turn: int) -> None:
    planned = min(turn, battle.turn_count) - 1
    battle.stats[Stat.TURN] = turn
    battle.colour, battle.multiplier = battle.turn_colours[planned], battle.turn_multipliers[planned]


@compiled
def _start_battle(battle: Battle, rules: Rules) -> None:
    for card in range(battle.card_count):
        if rules.cards[battle.cards[card].row].passives.count:
            sync_passives(battle, rules, card)
    fire(battle, rules, Event.BATTLE_START, NOBODY)


@compiled
def _start_turn(battle: Battle, rules: Rules) -> None:
    stats = battle.stats
    tick(battle, rules)
    # What the start of the battle granted is kept for the first turn.
    stats[Stat.USES] = 1 + (0 if stats[Stat.TURN] else stats[Stat.USES])
    stats[Stat.CARDS_PLAYED_THIS_TURN] = 0
    set_turn(battle, stats[Stat.TURN] + 1)
    battle.left_full_power = stats[Stat.FULL_POWER] > 0
    if battle.left_full_power:
        set_stance(battle, Stance.NONE)
    battle.entered_full_power = stats[Stat.CHARGE] >= FULL_POWER_CHARGE and not is_barred(
        battle, Stance.FULL_POWER
    )
    if battle.entered_full_power:
        stats[Stat.CHARGE] -= FULL_POWER_CHARGE
        change_stance(battle, rules, Stance.FULL_POWER, False)


@compiled
def _queue_gimmicks(battle: Battle, rules: Rules) -> None:
    first = end = battle.next_gimmick
    while end < battle.gimmicks_end and rules.effects[end].gimmick_turn <= battle.stats[Stat.TURN]:
        end += 1
    if end > first:
        battle.next_gimmick = end
        push_effects(battle, first, end - first, NOBODY, Source.GIMMICK, battle.gimmick_row, False)


@compiled
def _deal(battle: Battle, rules: Rules) -> None:
    count = rules.settings.cards_per_turn - battle.stats[Stat.DRAW_DOWN]
    if battle.stats[Stat.TURN] == 1:  # The first hand grows to take the opening cards.
        opening = 0
        for index in range(battle.pile_sizes[Pile.DRAW]):
            opening += rules.cards[battle.cards[battle.draw_pile[index]].row].opening
        count = max(count, opening)
    draw(battle, rules, count)
    if battle.entered_full_power:
        begin_full_power(battle, rules)


@compiled
def _list_options(battle: Battle, rules: Rules) -> None:
    count = 0
    for index in range(battle.pile_sizes[Pile.HAND]):
        battle.options[count] = battle.hand[index]
        count += is_playable(battle, rules, battle.hand[index])
    for slot in range(DRINK_CAPACITY):
        battle.options[count] = FIRST_DRINK + slot
        count += battle.drinks[slot] != 0
    battle.options[count] = SKIP
    battle.option_count = count + 1


@compiled
def _end_support_upgrades(battle: Battle, rules: Rules) -> None:
    battle.has_support_upgrades, battle.supports_used = False, 0
    for card in range(battle.card_count):
        state = battle.cards[card]
        if state.row != state.lasting_row:
            change_row(battle, rules, card, state.lasting_row)


@compiled
def _finish_turn(battle: Battle, rules: Rules) -> None:
    stats = battle.stats
    if stats[Stat.GOOD_IMPRESSION]:
        printed = ceil_permil(stats[Stat.GOOD_IMPRESSION], 1000 + stats[Stat.GOOD_IMPRESSION_EFFECT])
        points = hit_points(battle, rules, printed, NOBODY, 1000)
        for _ in range(1 + stats[Stat.GOOD_IMPRESSION_HITS]):
            add_points(battle, points)
    if battle.has_support_upgrades:
        _end_support_upgrades(battle, rules)
    if stats[Stat.ENTHUSIASM_TURNS]:
        stats[Stat.ENTHUSIASM_TURNS] -= 1
        stats[Stat.ENTHUSIASM] = min(stats[Stat.ENTHUSIASM], battle.kept_enthusiasm or STAT_LIMIT)
    else:
        stats[Stat.ENTHUSIASM] = 0
    stats[Stat.TURNS_LEFT] -= 1
    battle.moment = Moment.TURN_START if stats[Stat.TURNS_LEFT] else Moment.OVER


@compiled
def _passes(battle: Battle, moment: int, last: int) -> bool:
    """Moves past the moment if it has come, and no frame is waiting."""
    if battle.moment != moment or moment > last or battle.depth:
        return False
    battle.moment += 1
    return True


@compiled
def continue_turn(battle: Battle, rules: Rules, last: int) -> None:
    """Goes through the turn as far as the moment `last`, or until an effect or the player must act."""
    if _passes(battle, Moment.BATTLE_START, last):
        _start_battle(battle, rules)
    if _passes(battle, Moment.AFTER_BATTLE_START, last):
        fire(battle, rules, Event.AFTER_BATTLE_START, NOBODY)
    if _passes(battle, Moment.TURN_START, last):
        _start_turn(battle, rules)
    if _passes(battle, Moment.FULL_POWER_END, last) and battle.left_full_power:
        fire(battle, rules, Event.FULL_POWER_END, NOBODY)
    if _passes(battle, Moment.GIMMICKS, last):
        _queue_gimmicks(battle, rules)
    if _passes(battle, Moment.START_TRIGGERS, last):
        fire(battle, rules, Event.TURN_START, NOBODY)
    if _passes(battle, Moment.DRAW, last):
        _deal(battle, rules)
    if _passes(battle, Moment.AFTER_DRAW, last):
        fire(battle, rules, Event.AFTER_DRAW, NOBODY)
    if _passes(battle, Moment.TIMERS, last):
        fire(battle, rules, Event.TURN_NUMBER, NOBODY)
    if _passes(battle, Moment.INTERVALS, last):
        fire(battle, rules, Event.TURN_INTERVAL, NOBODY)
    if _passes(battle, Moment.SETTLE, last):
        settle(battle)
    if _passes(battle, Moment.DECIDE, last) and battle.stats[Stat.USES] > 0:
        battle.moment = Moment.DECIDE
        _list_options(battle, rules)
    if _passes(battle, Moment.TURN_END, last):
        fire(battle, rules, Event.TURN_END, NOBODY)
    if _passes(battle, Moment.DISCARD, last):
        discard_hand(battle, rules)
    if _passes(battle, Moment.GOOD_IMPRESSION, last):
        _finish_turn(battle, rules)

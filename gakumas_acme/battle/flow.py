"""The engine's entry points.

`start_battle` and `act` run to the next decision, whose choices are `battle.options`. Replays and tests call
their halves instead, `shuffle_deck` or `choose` and then `advance`, to watch one step at a time.
"""

from gakumas_acme.battle.card_effects import pick_candidate
from gakumas_acme.battle.effects import run_effect
from gakumas_acme.battle.lasting import fire
from gakumas_acme.battle.piles import shuffle_into_draw_pile
from gakumas_acme.battle.play import continue_play
from gakumas_acme.battle.queries import holds
from gakumas_acme.battle.state import (
    FIRST_DRINK,
    NOBODY,
    SKIP,
    Battle,
    CapacityError,
    Frame,
    FrameStep,
    Moment,
    Source,
    copy_battle,
    push_effects,
    push_frame,
    reverse_frames,
)
from gakumas_acme.battle.stats import raise_stat
from gakumas_acme.battle.turns import continue_turn, set_turn
from gakumas_acme.catalog.model.terms import Event, Pile, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.errors import GakumasError

# Between two decisions. A real game takes a few dozen.
_MOST_STEPS = 100_000


@compiled
def _continue_effects(battle: Battle, rules: Rules, frame: Frame) -> None:
    depth = battle.depth
    row = battle.choice  # An effect that waited for the player goes on where it stopped.
    if not row:
        if frame.effect == frame.end:
            battle.depth -= 1
            return
        row, is_skipped = frame.effect, frame.skipped & 1
        frame.effect += 1
        frame.skipped >>= 1
        if is_skipped or not (frame.own or holds(battle, rules, rules.effects[row].condition)):
            return
    run_effect(battle, rules, row, frame)
    # Dropping a finished frame at once saves a step, unless its last effect has left work above it.
    if frame.effect == frame.end and battle.depth == depth and not battle.choice:
        battle.depth -= 1


@entry_point
def advance(battle: Battle, rules: Rules, steps: int) -> bool:
    """Takes up to that many steps. Returns whether it reached a decision, the end, or a preview's end.

    A lone step is at most one effect or one moment of the turn.
    """
    for _ in range(steps):
        if battle.option_count or battle.moment == Moment.OVER:
            return True
        if battle.depth:
            frame = battle.frames[battle.depth - 1]
            if frame.stage == FrameStep.EFFECTS:
                _continue_effects(battle, rules, frame)
            else:
                continue_play(battle, rules, frame)
        elif battle.blind:
            return True
        else:
            continue_turn(battle, rules, battle.moment if steps == 1 else Moment.OVER)
        if battle.score_cap and battle.stats[Stat.SCORE] >= battle.score_cap:
            battle.moment, battle.depth, battle.play_count = Moment.OVER, 0, 0
    return battle.option_count > 0 or battle.moment == Moment.OVER


@compiled
def _run_to_decision(battle: Battle, rules: Rules) -> None:
    if not advance(battle, rules, _MOST_STEPS):
        raise CapacityError("some effects set each other off for ever")


@entry_point
def shuffle_deck(battle: Battle, rules: Rules) -> None:
    """Readies a battle that `setup` has built for its first step."""
    set_turn(battle, 1)
    battle.stats[Stat.TURN] = 0
    shuffle_into_draw_pile(battle, Pile.PLAYING)
    order, top = battle.draw_pile, battle.card_count
    for index in range(battle.card_count - 1, -1, -1):
        if rules.cards[battle.cards[order[index]].row].opening:
            top -= 1
            order[index], order[top] = order[top], order[index]
    battle.known_top = battle.card_count - top
    # Items were queued in the order that they are to run, and frames run newest first.
    reverse_frames(battle, 0, battle.depth)


@entry_point
def choose(battle: Battle, rules: Rules, option: int) -> None:
    """Takes one of `battle.options` and queues what follows. Any other raises and changes nothing."""
    position, count = 0, battle.option_count
    while position < count and battle.options[position] != option:
        position += 1
    if position == count:
        raise GakumasError("that is not one of the battle's options")
    battle.decisions += 1
    battle.option_count = 0
    if battle.choice:
        if option != SKIP:
            pick_candidate(battle, position, count)
            battle.picks_left -= 1
            battle.option_count = count - 1 if battle.picks_left else 0
    elif option == SKIP:
        battle.moment = Moment.TURN_END
        raise_stat(battle, rules, Stat.STAMINA, rules.settings.skip_recovery, False)
        fire(battle, rules, Event.SKIP, NOBODY)
    elif option >= FIRST_DRINK:
        row, battle.drinks[option - FIRST_DRINK] = battle.drinks[option - FIRST_DRINK], 0
        effects = rules.drinks[row].effects
        push_effects(battle, effects.first, effects.count, NOBODY, Source.DRINK, row, True)
    else:
        push_frame(battle, FrameStep.BEGIN_PLAY, option, Source.CARD, battle.cards[option].row, True)


@entry_point
def start_battle(battle: Battle, rules: Rules) -> None:
    shuffle_deck(battle, rules)
    if not battle.is_watched:
        _run_to_decision(battle, rules)


@entry_point
def act(battle: Battle, rules: Rules, option: int) -> None:
    choose(battle, rules, option)
    _run_to_decision(battle, rules)


@compiled
def preview(result: Battle, battle: Battle, rules: Rules, option: int) -> None:
    """Leaves in `result` what the player can foresee of an option, up to but not including the turn's end."""
    copy_battle(result, battle)
    result.blind = True
    act(result, rules, option)

"""One environment's state: a run or a battle, what it is played for, and which options its actions stand for."""

from typing import Annotated

from gakumas_acme.battle.state import FIRST_DRINK, NOBODY, SKIP, Battle
from gakumas_acme.catalog.model.terms import Pile, Stat
from gakumas_acme.catalog.tables.run_rules import NONE
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.compiled.records import Array, Int16, Record
from gakumas_acme.envs.layout import ACTION_COUNT, FIRST_DRINK_SLOT, SKIP_SLOT
from gakumas_acme.envs.limits import MOST_DECISIONS
from gakumas_acme.envs.outcome import Outcome
from gakumas_acme.envs.rewards.run import RunWeights
from gakumas_acme.envs.task import MODES
from gakumas_acme.produce.preview import Preview
from gakumas_acme.produce.state import Decision, Run

EMPTY = NOBODY
FOURTH_DRINK = FIRST_DRINK + SKIP_SLOT - FIRST_DRINK_SLOT  # The option that has no action of its own.
PLANNING = MODES.index("planning")
MOST_IDOLS = 512
_DECISIONS_KEPT_FOR_A_TURN = 8


class Assignment(Record):
    """A `Task`, in numbers."""

    number: int  # Its place among the batch's tasks.
    mode: int
    scenario: int
    stage: int
    first_loadout: int
    loadout_count: int  # 0 if each episode draws its set-up.
    clears: bool  # It is played for `clear`, not for `score`.
    is_bare: bool  # Drawn set-ups are stripped to what a loadout has.
    weights: RunWeights
    idol_count: int  # 0 to draw from all.
    idols: Annotated[Array[Int16], MOST_IDOLS]


class Game(Record):
    slots: Annotated[Array[Int16], ACTION_COUNT]  # The option behind each action, or EMPTY if it is illegal.
    shown: Int16  # How many options the pages so far have held.
    unshown: Int16
    is_finished: bool
    has_rivals: bool
    is_cut_short: bool  # A turn of this episode was ended for want of decisions.
    seed: int
    episodes: int
    par: int  # The score that is worth a reward of 1.
    line: int  # The score with even odds to pass.
    worth: float  # The sum of the rewards so far.
    burden: int  # Bad statuses, summed over the turns up to `burdened_turn`.
    burdened_turn: int
    outcome: Outcome  # Of the latest finished episode.
    assignment: Assignment
    preview: Preview  # Room for the encoder to work in.
    run: Run


@compiled
def idol_for(task: Assignment, seed: int) -> int:
    return task.idols[seed % task.idol_count] if task.idol_count else NONE


@compiled
def between_battles(game: Game) -> bool:
    """If so, an option is a number in `run.options`."""
    return game.run.decision > Decision.BATTLE


@compiled
def must_end_turn(battle: Battle) -> bool:
    """Whether this turn has gone on so long that the turns after it need all the decisions that are left.

    The players that ship skip then, so that an endless turn does not cost them the rest of the battle.
    """
    kept = min(MOST_DECISIONS // 2, _DECISIONS_KEPT_FOR_A_TURN * battle.stats[Stat.TURNS_LEFT])
    return battle.decisions + kept >= MOST_DECISIONS and battle.option_count > 1 and not battle.choice


@compiled
def turn_page(game: Game, carried: int) -> None:
    """Shows the next options, after the one that won the page before."""
    game.slots[0] = carried
    for slot in range(int(carried != EMPTY), ACTION_COUNT):
        game.slots[slot] = EMPTY
        if game.unshown:
            game.slots[slot] = game.shown if between_battles(game) else game.run.battle.options[game.shown]
        game.shown += game.unshown > 0
        game.unshown -= game.unshown > 0


@compiled
def _show_drink(game: Game, option: int) -> None:
    """There are three actions for drinks. A fourth drink takes the first of them that is free, once one is."""
    for slot in range(FIRST_DRINK_SLOT + (0 if option == FOURTH_DRINK else option - FIRST_DRINK), SKIP_SLOT):
        if game.slots[slot] == EMPTY:
            game.slots[slot] = option
            return


@compiled
def show_options(game: Game) -> None:
    """Gives actions to the options of a new decision. A finished game keeps one, so that no mask is empty."""
    battle, slots = game.run.battle, game.slots
    game.shown = game.unshown = 0
    if (battle.choice or between_battles(game)) and not game.is_finished:
        game.unshown = game.run.option_count if between_battles(game) else battle.option_count
        turn_page(game, EMPTY)
        return
    for slot in range(SKIP_SLOT):
        slots[slot] = EMPTY
    slots[SKIP_SLOT] = SKIP
    for index in range(0 if game.is_finished else battle.option_count - 1):
        option = battle.options[index]
        if option >= FIRST_DRINK:
            _show_drink(game, option)
        for slot in range(battle.pile_sizes[Pile.HAND]):
            slots[slot] = option if battle.hand[slot] == option else slots[slot]


@compiled
def action_for(game: Game, option: int) -> int:
    """The action that takes an option or, if it has none yet, leads on towards it."""
    for slot in range(ACTION_COUNT):
        if game.slots[slot] == option:
            return slot
    # In a list of pages, it is on a later page or lost on an earlier one. Otherwise it is a fourth drink.
    return 0 if between_battles(game) or game.run.battle.choice else FIRST_DRINK_SLOT

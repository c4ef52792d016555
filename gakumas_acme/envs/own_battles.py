"""States of battles that the caller has built, where an environment would draw them from a task."""

import dataclasses
from typing import Any

from gakumas_acme.battle.flow import start_battle
from gakumas_acme.battle.setup import seed_battle
from gakumas_acme.battle.state import Battle, copy_battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import COLOURS
from gakumas_acme.compiled.chance import below, derive, seed_stream
from gakumas_acme.compiled.jit import entry_point
from gakumas_acme.compiled.records import Array
from gakumas_acme.envs.episodes import open_battle
from gakumas_acme.envs.game import Game
from gakumas_acme.envs.state import GameState
from gakumas_acme.envs.stepper import Stepper
from gakumas_acme.envs.task import MODES
from gakumas_acme.produce.state import Run


@dataclasses.dataclass(frozen=True)
class Goal:
    """What a battle is played for.

    Attributes:
        line: The score with even odds to pass, or 0 if there is nothing to pass.
        clears: It is played to pass, and not for score.
        run: A run whose exam is open, which brings rivals.
    """

    line: int
    clears: bool
    run: Run | None = None


def state_at(battle: Battle, goal: Goal, data: GameData) -> GameState:
    """One game, whose battle is a copy of this one, which stands at a decision."""
    state = _blank_state(goal, data)
    state.records["run"]["battle"] = battle
    open_battle(state.records[0])
    return state


def deal_battles(
    built: Battle, goal: Goal, data: GameData, seed: int, numbers: range, shuffles_turns: bool = False
) -> GameState:
    """A batch of games at their first decision, from a battle that has not been started.

    The seed and a game's number fix its luck and its rivals, whatever the deck, so that decks can be compared in
    pairs. With `shuffles_turns`, each game draws the order of all turns but the last three.
    """
    state = _blank_state(goal, data).repeat(len(numbers))
    _deal(state.records, built, data.rules, seed, numbers.start, shuffles_turns)
    return state


def _blank_state(goal: Goal, data: GameData) -> GameState:
    games: Any = Game.zeros(1)
    games["has_rivals"], games["line"] = goal.run is not None, goal.line
    games["assignment"]["mode"], games["assignment"]["clears"] = MODES.index("exam"), goal.clears
    if goal.run is not None:
        games["run"] = goal.run
        games["assignment"]["scenario"], games["assignment"]["stage"] = goal.run.scenario, goal.run.stage
    return GameState(games, Stepper(data), is_batch=False)


@entry_point
def _deal(
    games: Array[Game], built: Battle, rules: Rules, seed: int, first: int, shuffles_turns: bool
) -> None:
    for index in range(len(games)):
        game, own_seed = games[index], derive(seed, first + index)
        battle, judges = game.run.battle, game.run.judges
        copy_battle(battle, built)
        seed_battle(battle, own_seed)
        seed_stream(judges, own_seed, 3)
        colours, multipliers = battle.turn_colours, battle.turn_multipliers
        for turn in range(battle.turn_count - COLOURS if shuffles_turns else 0):
            other = below(judges, turn + 1)
            colours[turn], colours[other] = colours[other], colours[turn]
            multipliers[turn], multipliers[other] = multipliers[other], multipliers[turn]
        start_battle(battle, rules)
        open_battle(game)

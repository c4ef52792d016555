"""The greedy player: a fast compiled evaluation of each option."""

from typing import Any

import dm_env
import numpy as np

from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import RunRules
from gakumas_acme.compiled.jit import entry_point
from gakumas_acme.compiled.records import Array, Int32
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.game import PLANNING, Game, action_for, between_battles
from gakumas_acme.envs.layout import SKIP_SLOT
from gakumas_acme.envs.state import GameState
from gakumas_acme.players.greedy_battle import greedy_option, new_projection
from gakumas_acme.players.projection import Projection
from gakumas_acme.players.scripted import Script, new_scripts, scripted_option


@entry_point
def _choose(
    actions: Array[Int32],
    games: Array[Game],
    work: Array[Projection],
    scripts: Array[Script],
    rules: Array[Rules],
    run_rules: Array[RunRules],
) -> None:
    for index in range(len(games)):
        game, battle = games[index], games[index].run.battle
        actions[index] = SKIP_SLOT
        if game.is_finished:
            continue
        if game.assignment.mode == PLANNING:
            number = scripted_option(scripts, work[0], game.run, rules[0], run_rules[0])
            actions[index] = action_for(game, number if between_battles(game) else battle.options[number])
        elif battle.option_count:
            actions[index] = action_for(game, greedy_option(work[0], battle, rules[0], True))


class GreedyPlayer:
    def __init__(self) -> None:
        self.work = new_projection()
        self.scripts = new_scripts()

    def act(self, envs: BatchEnvironment, timestep: dm_env.TimeStep) -> np.ndarray:
        return self.choose(envs.get_state(copy=False))

    def choose(self, state: GameState) -> np.ndarray:
        """An action for each game of the state. It reads no secret."""
        actions: Any = np.empty(state.size, np.int32)
        data = state.data
        _choose(actions, state.records, self.work, self.scripts, data.rule_array, data.run_rule_array)
        return actions

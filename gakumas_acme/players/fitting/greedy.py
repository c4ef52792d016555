"""Tunes the greedy player's weights by an evolution strategy."""

import json
from collections.abc import Callable

import numpy as np

from gakumas_acme.battle.state import Battle, copy_battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import entry_point
from gakumas_acme.compiled.records import Array
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.game import Game
from gakumas_acme.players.fitting import TASKS
from gakumas_acme.players.fitting.evolution import evolve
from gakumas_acme.players.greedy_battle import new_projection, play_out
from gakumas_acme.players.projection import Projection, Weight

_GAMES, _PAIRS, _PACE = 512, 12, 0.5


@entry_point
def _mean_log_score(games: Array[Game], battle: Battle, work: Projection, rules: Rules) -> float:
    total = 0.0
    for index in range(len(games)):
        copy_battle(battle, games[index].run.battle)
        play_out(work, battle, rules, True)
        total += np.log(battle.stats[Stat.SCORE] + games[index].par / 20)
    return total / len(games)


def tune_greedy(data: GameData, generations: int, seed: int, report: Callable[[str], None]) -> str:
    """Starts from the shipped weights, and returns new ones as JSON."""
    envs, rng = BatchEnvironment(data, TASKS, _GAMES, seed), np.random.default_rng(seed)
    work, scratch = new_projection()[0], Battle.new()
    start = work.weights.copy()

    def fitness(tried: np.ndarray) -> float:
        work.weights[:] = tried
        return _mean_log_score(envs.get_state(copy=False).records, scratch, work, data.rules)

    def next_generation(number: int, weights: np.ndarray, _: float) -> None:
        report(f"generation {number}: {np.exp(fitness(weights) - fitness(start)):.3f} times the start")
        envs.reset()  # All pairs of a generation play the same games.

    envs.reset()
    weights = evolve(start, lambda: fitness, next_generation, rng, generations, _PAIRS, _PACE)
    return json.dumps({weight.word: round(float(weights[weight]), 3) for weight in Weight}, indent=2) + "\n"

"""The search player: rollouts over sampled worlds, shared among the options by successive halving."""

import os
import time
from typing import Any, NamedTuple

import dm_env
import numpy as np

from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.layout import ACTION_COUNT, SKIP_SLOT
from gakumas_acme.envs.state import GameState
from gakumas_acme.envs.stepper import available_cores, thread_pool
from gakumas_acme.errors import GakumasError
from gakumas_acme.players.greedy import GreedyPlayer
from gakumas_acme.players.leaf_value import new_leaf_value
from gakumas_acme.players.rollouts import Tally, Workbench, simulate, survey
from gakumas_acme.players.scripted import new_scripts

DEFAULT_SIMULATIONS = 400
MOST_SIMULATIONS = 10_000_000
MOST_SECONDS = 3600
_MOST_THREADS = 256
_ROUNDS = 3
# Finishing a run takes this many simulations of the budget.
_RUN_ROLLOUT_COST = 4
# Runs vary so much that the search leaves the scripted player's choice only for a lead of this many errors.
_DOUBT = 1.0
# Between two looks at the clock or for Ctrl-C, over all games.
_SIMULATIONS_PER_CALL = 4096
_TIMED_WORLDS_PER_CALL = 4


class Ratings(NamedTuple):
    """By game and action. The first three are NaN where an action is illegal or was not simulated.

    Attributes:
        score: The expected final score or, between a run's battles, evaluation. It supposes that the rollout
            policy plays on; the search itself does better.
        error: The standard error of `score`.
        best: By game, the action to take.
        cut_short: How many of the `simulations` ran into the limit on a battle's decisions.
    """

    score: np.ndarray
    error: np.ndarray
    pass_chance: np.ndarray
    simulations: np.ndarray
    best: np.ndarray
    cut_short: np.ndarray


class SearchPlayer:
    """Sees only what a player sees. With a budget in simulations, a position and a seed fix its choice.

    Args:
        simulations: Rollouts for each decision. With 0 it takes the option with the best leaf value.
        seconds: In place of `simulations`, the wall time for each decision of each game.
    """

    def __init__(
        self,
        simulations: int | None = None,
        seconds: float | None = None,
        seed: int = 0,
        threads: int | None = None,
    ) -> None:
        if simulations is not None and seconds is not None:
            raise GakumasError("give the search a budget in simulations or in seconds, not both")
        self._simulations = DEFAULT_SIMULATIONS if simulations is None else simulations
        if not 0 <= self._simulations <= MOST_SIMULATIONS or not (
            seconds is None or 0 < seconds <= MOST_SECONDS
        ):
            raise GakumasError(
                f"a search takes 0 to {MOST_SIMULATIONS} simulations, or up to {MOST_SECONDS} seconds"
            )
        self._seconds, self._seed = seconds, seed
        self._greedy = GreedyPlayer()
        threads = max(1, min(threads or available_cores(), _MOST_THREADS))
        self._benches = [(Workbench.zeros(1), new_scripts()) for _ in range(threads)]
        value = new_leaf_value()
        for bench, _ in self._benches:
            bench["value"], bench["projection"] = value, self._greedy.work

    def act(self, envs: BatchEnvironment, timestep: dm_env.TimeStep) -> np.ndarray:
        return self.choose(envs.get_state(copy=False))

    def choose(self, state: GameState) -> np.ndarray:
        """An action for each game of the state. A game with only one move is not searched."""
        merits, twins = self._survey(state)
        contenders = np.isfinite(merits)
        contenders &= (contenders.sum(axis=1) > 1)[:, None]
        return self._search(state, merits, twins, contenders).best

    def rate(self, games: BatchEnvironment | GameState) -> Ratings:
        state = games if isinstance(games, GameState) else games.get_state(copy=False)
        merits, twins = self._survey(state)
        return self._search(state, merits, twins, np.isfinite(merits))

    def _search(self, state: GameState, merits: Any, twins: Any, contenders: Any) -> Ratings:
        is_scripted = np.atleast_1d(state.between_battles)[:, None] & (merits > 0)
        is_searched = contenders.any(axis=1, keepdims=True)
        tallies = np.zeros((len(self._benches), state.size, ACTION_COUNT), Tally.dtype)
        for _ in range(_ROUNDS if self._simulations and is_searched.any() else 0):
            self._play_round(state, tallies, contenders)
            # Those still contending have met the same worlds, so their sums can be compared.
            sums = tallies["merit"].sum(axis=0).astype(float)
            if is_scripted.any():
                _, error, _, count = _summarise(tallies, twins)
                sums += is_scripted * _DOUBT * np.nan_to_num(error) * count
            merits = np.where(contenders, sums, np.where(is_searched, -np.inf, merits))
            contenders = _better_half(contenders, merits)
        best = np.where(np.isfinite(merits).any(axis=1), merits.argmax(axis=1), SKIP_SLOT)
        cut_short = np.take_along_axis(tallies["cut_short"].sum(axis=0), twins, axis=1)
        return Ratings(*_summarise(tallies, twins), best.astype(np.int32), cut_short)

    def _survey(self, state: GameState) -> tuple[Any, Any]:
        """Rates each distinct action without simulating, and finds the actions that repeat another."""
        data = state.data
        merits: Any = np.full((state.size, ACTION_COUNT), -np.inf)
        twins: Any = np.tile(np.arange(ACTION_COUNT, dtype=np.int64), (state.size, 1))
        survey(merits, twins, self._benches[0][0], state.records, data.rule_array)
        weeks = np.flatnonzero(state.between_battles)
        if weeks.size:
            merits[weeks, self._greedy.choose(state)[weeks]] += 1
        return merits, twins

    def _play_round(self, state: GameState, tallies: Any, contenders: Any) -> None:
        is_week = np.atleast_1d(state.between_battles)
        costs = contenders.sum(axis=1, dtype=np.int64) * np.where(is_week, _RUN_ROLLOUT_COST, 1)
        if self._seconds is None:
            worlds = np.where(
                costs, np.maximum(1 + is_week, self._simulations // (_ROUNDS * np.maximum(1, costs))), 0
            )
            while worlds.any():
                share = np.minimum(worlds, max(1, _SIMULATIONS_PER_CALL // costs.sum()))
                self._simulate(state, tallies, contenders, share)
                worlds -= share
        else:
            deadline = time.monotonic() + self._seconds * np.count_nonzero(costs) / _ROUNDS
            share = np.sign(costs) * _TIMED_WORLDS_PER_CALL * len(self._benches)
            self._simulate(state, tallies, contenders, share)
            while time.monotonic() < deadline:
                self._simulate(state, tallies, contenders, share)

    def _simulate(self, state: GameState, tallies: Any, contenders: Any, worlds: Any) -> None:
        data, threads = state.data, len(self._benches)
        firsts = tallies["count"].sum(axis=0).max(axis=1)
        tables = (data.rule_array, data.run_rule_array)

        def work(thread: int) -> None:
            own = (tallies[thread], *self._benches[thread], thread, threads)
            simulate(*own, state.records, contenders, firsts, worlds, self._seed, *tables)

        list(thread_pool(os.getpid()).map(work, range(threads)))


def _better_half(contenders: np.ndarray, merits: np.ndarray) -> np.ndarray:
    places = np.argsort(np.argsort(-merits, axis=1, kind="stable"), axis=1)
    return contenders & (places < np.maximum(2, (contenders.sum(axis=1, keepdims=True) + 1) // 2))


def _summarise(tallies: np.ndarray, twins: np.ndarray) -> tuple[Any, Any, Any, Any]:
    """The first four fields of `Ratings`."""
    count, score, squared, passes = (
        np.take_along_axis(tallies[field].sum(axis=0), twins, axis=1)
        for field in ("count", "score", "score_squared", "passes")
    )
    with np.errstate(invalid="ignore", divide="ignore"):
        mean = score / count
        error = np.sqrt(np.maximum(0, squared / count - mean**2) / (count - 1))
        return mean, error, passes / count, count

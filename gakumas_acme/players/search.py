"""The search player: it plans the turn's best lines, and shares rollouts among them by successive halving."""

import os
import time
from typing import Any

import dm_env
import numpy as np

from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.layout import ACTION_COUNT, SKIP_SLOT
from gakumas_acme.envs.state import GameState
from gakumas_acme.envs.stepper import available_cores, thread_pool
from gakumas_acme.errors import GakumasError
from gakumas_acme.players.greedy import GreedyPlayer
from gakumas_acme.players.leaf_value import new_leaf_value
from gakumas_acme.players.lines import LINE_COUNT, Line
from gakumas_acme.players.ratings import Contest, Ratings
from gakumas_acme.players.rollouts import (
    LAST_TURN_POSITIONS,
    Tally,
    Workbench,
    choose_by_policy,
    simulate,
    survey,
)
from gakumas_acme.players.scripted import new_scripts

DEFAULT_SIMULATIONS = 400
MOST_SIMULATIONS = 10_000_000
MOST_SECONDS = 3600
_MOST_THREADS = 256
_ROUNDS = 3
# Finishing a run takes this many simulations of the budget.
_RUN_ROLLOUT_COST = 4
# Between two looks at the clock or for Ctrl-C, over all games.
_SIMULATIONS_PER_CALL = 4096
_TIMED_WORLDS_PER_CALL = 4
# The positions that planning may look into after each first move, for each simulation of the budget.
_POSITIONS_PER_SIMULATION, _LAST_TURN_POSITIONS_PER_SIMULATION = 0.1, 50


class SearchPlayer:
    """Sees only what a player sees. With a budget in simulations, a position and a seed fix its choice.

    Args:
        simulations: Rollouts for each decision. With 0 it plays as the rollouts do.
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
        """An action for each game of the state. A game's search ends once its first move is settled."""
        if self._simulations:
            return self._search(state, rates_all=False).best_actions()
        has_weeks = state.between_battles.any()
        actions: Any = self._greedy.choose(state) if has_weeks else np.full(state.size, SKIP_SLOT, np.int32)
        choose_by_policy(actions, self._benches[0][0], state.records, state.data.rule_array)
        return actions

    def rate(self, games: BatchEnvironment | GameState) -> Ratings:
        state = games if isinstance(games, GameState) else games.get_state(copy=False)
        ratings = self._search(state, rates_all=True).ratings()
        return ratings if self._simulations else ratings._replace(best=self.choose(state))

    def _search(self, state: GameState, rates_all: bool) -> Contest:
        contest = self._survey(state)
        for _ in range(_ROUNDS if self._simulations else 0):
            contenders = contest.contenders & (rates_all | ~contest.is_settled())[:, None]
            if contenders.any():
                contest.end_round(self._play_round(state, contest, contenders))
        return contest

    def _survey(self, state: GameState) -> Contest:
        lines = Line.zeros(state.size * LINE_COUNT).reshape(state.size, LINE_COUNT)
        lines["worth"] = -np.inf
        is_solved: Any = np.zeros((state.size, ACTION_COUNT), bool)
        most = int(_POSITIONS_PER_SIMULATION * self._simulations)
        most_at_last = LAST_TURN_POSITIONS + _LAST_TURN_POSITIONS_PER_SIMULATION * self._simulations
        tables = (state.data.rule_array, state.data.run_rule_array)
        survey(lines, is_solved, self._benches[0][0], state.records, most, most_at_last, *tables)
        is_scripted = np.zeros(lines.shape, bool)
        if (weeks := np.flatnonzero(state.between_battles)).size:
            is_scripted[weeks, self._greedy.choose(state)[weeks]] = True
        return Contest(lines, is_solved, is_scripted)

    def _play_round(self, state: GameState, contest: Contest, contenders: Any) -> Any:
        """The tallies of this round, by thread, game and line."""
        threads, tables = len(self._benches), (state.data.rule_array, state.data.run_rule_array)
        tallies = np.zeros((threads, *contenders.shape), Tally.dtype)
        firsts: Any = contest.worlds_met()

        def play(worlds: Any) -> None:
            def work(thread: int) -> None:
                own = (tallies[thread], *self._benches[thread], thread, threads)
                simulate(*own, state.records, contest.lines, contenders, firsts, worlds, self._seed, *tables)

            list(thread_pool(os.getpid()).map(work, range(threads)))
            firsts[:] += worlds

        is_week = np.atleast_1d(state.between_battles)
        costs = contenders.sum(axis=1, dtype=np.int64) * np.where(is_week, _RUN_ROLLOUT_COST, 1)
        # Every world gives a certain line the same result.
        needs_many = (contenders & ~contest.lines["is_certain"]).any(axis=1)
        if self._seconds is None:
            share = np.maximum(1 + is_week, self._simulations // (_ROUNDS * np.maximum(1, costs)))
            left = np.where(needs_many, share, np.sign(costs))
            while left.any():
                worlds = np.minimum(left, max(1, _SIMULATIONS_PER_CALL // costs.sum()))
                play(worlds)
                left -= worlds
        else:
            deadline = time.monotonic() + self._seconds * np.count_nonzero(needs_many) / _ROUNDS
            worlds = np.sign(costs) * _TIMED_WORLDS_PER_CALL * threads
            play(worlds)
            while time.monotonic() < deadline:
                play(worlds)
        return tallies

"""Checks actions, calls the compiled loops, and packs what they write into time steps."""

import concurrent.futures
import functools
import itertools
import operator
import os
import threading
from typing import Any

import dm_env
import numpy as np
from dm_env import specs

from gakumas_acme.battle.state import Battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.encoding.observation import observation_spec
from gakumas_acme.envs.game import EMPTY
from gakumas_acme.envs.stepping import (
    STAY,
    advance_games,
    first_illegal,
    mark_endless_turns,
    restart_games,
    step_games,
)
from gakumas_acme.errors import GakumasError
from gakumas_acme.produce.state import Account

MOST_GAMES = 1 << 17
# Fewer would not pay for waking a thread.
_GAMES_PER_THREAD = 512
_STEP_TYPES = tuple(dm_env.StepType)


class IllegalActionError(GakumasError):
    """The action is not one that `legal_actions` allows. No game has changed."""


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@functools.cache
def thread_pool(process: int) -> concurrent.futures.ThreadPoolExecutor:
    """Compiled code releases the GIL. Pass `os.getpid()`, because threads do not survive a fork."""
    return concurrent.futures.ThreadPoolExecutor(available_cores())


def check_size(size: object) -> int:
    if not isinstance(size, int | np.integer) or not 1 <= size <= MOST_GAMES:
        raise GakumasError(f"a batch holds 1 to {MOST_GAMES} games, not {size!r}")
    return int(size)


def spread_seeds(seeds: Any, size: int) -> Any:
    """Takes one seed, to which game i adds i, or one for each game."""
    seeds = np.asarray(seeds)
    if (
        seeds.dtype.kind not in "iu"
        or seeds.shape not in ((), (size,))
        or not 0 <= int(seeds.min()) <= int(seeds.max()) < 2**63 - MOST_GAMES
    ):
        raise GakumasError(f"give one seed, or {size}: whole numbers from 0 up to 2**63")
    return seeds.astype(np.int64) + (0 if seeds.ndim else np.arange(size, dtype=np.int64))


def find_endless_turns(games: Any) -> np.ndarray:
    found: Any = np.empty(len(games), bool)
    mark_endless_turns(games, found)
    return found


class _Workspace(threading.local):
    """Each thread has its own, so that threads can step different games at once."""

    def __init__(self) -> None:
        self.battle, self.action = Battle.zeros(1), np.zeros(1, np.int64)


_workspace = _Workspace()


def _step_share(first: int, end: int, *arguments: Any) -> None:
    step_games(first, end, _workspace.battle, *arguments)


class Stepper:
    """Steps arrays of `Game` records. It keeps none, so an environment and all its states share one.

    Args:
        loadouts: The `Battle`s and the `Account`s from which games restart.
        card_lists: Observations also hold the lists of `encoding.lists`.
    """

    def __init__(
        self,
        data: GameData,
        card_lists: bool = False,
        threads: int | None = None,
        loadouts: tuple[Any, Any] = (Battle.zeros(0), Account.zeros(0)),
    ) -> None:
        if not (threads is None or (isinstance(threads, int | np.integer) and threads >= 0)):
            raise GakumasError(f"`threads` must be a whole number, or None for all cores, not {threads!r}")
        self.data, self.card_lists, self._threads = data, card_lists, int(threads or available_cores())
        self._tables = (*loadouts, data.rule_array, data.run_rule_array)
        spec = observation_spec(data)
        self._keys = tuple(spec)
        self._parts: list[Any] = [((), np.int8), ((), np.float32), ((), np.float32)]
        self._parts += [(inner.shape, inner.dtype) for inner in spec.values()]
        self._parts_of_one = [((1, *shape), dtype) for shape, dtype in self._parts]

    def observation_spec(self) -> dict[str, specs.BoundedArray]:
        return observation_spec(self.data) | (_lists().lists_spec(self.data) if self.card_lists else {})

    def encode_lists(self, games: Any) -> dict[str, np.ndarray]:
        return _lists().encode_lists(games, self.data)

    def restart(self, games: Any, where: Any) -> None:
        restart_games(games, where, *self._tables)

    def observe(self, games: Any, restarts: bool) -> dm_env.TimeStep:
        return self._time_step(games, np.full(len(games), STAY, np.int64), restarts)

    def step(self, games: Any, actions: Any, restarts: bool) -> dm_env.TimeStep:
        return self._time_step(games, _checked(games, actions), restarts)

    def advance(self, games: Any, actions: Any) -> np.ndarray:
        """Steps without encoding, and returns the rewards."""
        rewards: Any = np.zeros(len(games), np.float32)
        advance_games(
            games, _checked(games, actions), self.data.rule_array, self.data.run_rule_array, rewards
        )
        return rewards

    def step_one(self, games: Any, action: Any, restarts: bool) -> dm_env.TimeStep:
        """Takes an array of one game, and gives a time step without a batch axis."""
        actions: Any = _workspace.action
        try:
            actions[0] = operator.index(action)
        except (TypeError, OverflowError):
            raise IllegalActionError(f"an action is a whole number from 0 to 8, not {action!r}") from None
        if first_illegal(games, actions) >= 0:
            raise _illegal(games, actions, 0)
        results: list[Any] = [np.zeros(shape, dtype) for shape, dtype in self._parts_of_one]
        step_games(0, 1, _workspace.battle, actions, games, restarts, *self._tables, *results)
        step_types, rewards, discounts, states, features, cards, legal = results
        observation = {
            "state": states[0],
            "action_features": features[0],
            "action_cards": cards[0],
            "legal_actions": legal[0],
        }
        if self.card_lists:
            observation |= {key: values[0] for key, values in self.encode_lists(games).items()}
        if step_type := step_types.item():
            return dm_env.TimeStep(_STEP_TYPES[step_type], rewards[0], discounts[0], observation)
        return dm_env.restart(observation)

    def observe_one(self, games: Any) -> dm_env.TimeStep:
        step_types, rewards, discounts, batched = self.observe(games, False)
        observation = {key: values[0] for key, values in batched.items()}
        if step_types.item():
            return dm_env.TimeStep(dm_env.StepType.LAST, rewards[0], discounts[0], observation)
        return dm_env.restart(observation)

    def _time_step(self, games: Any, actions: np.ndarray, restarts: bool) -> dm_env.TimeStep:
        size = len(games)
        results = [np.zeros((size, *shape), dtype) for shape, dtype in self._parts]
        arguments = (actions, games, restarts, *self._tables, *results)
        threads = min(self._threads, size // _GAMES_PER_THREAD)
        if threads > 1:
            _step_in_threads(threads, size, arguments)
        else:
            _step_share(0, size, *arguments)
        observation = dict(zip(self._keys, results[3:], strict=True))
        if self.card_lists:
            observation |= self.encode_lists(games)
        return dm_env.TimeStep(*results[:3], observation)


@functools.cache
def _lists() -> Any:
    """The encoder of the lists, which only those who ask for them pay to load."""
    from gakumas_acme.envs.encoding import lists

    return lists


def _step_in_threads(threads: int, size: int, arguments: tuple[Any, ...]) -> None:
    own, *shares = itertools.pairwise(size * part // threads for part in range(threads + 1))
    others = [thread_pool(os.getpid()).submit(_step_share, *share, *arguments) for share in shares]
    try:
        _step_share(*own, *arguments)
    finally:
        for other in others:
            other.result()


def _checked(games: Any, actions: Any) -> Any:
    actions = np.asarray(actions)
    if actions.dtype.kind not in "iu" or actions.shape != games.shape:
        raise IllegalActionError(
            f"expected {len(games)} whole numbers, not {actions.dtype}{list(actions.shape)}"
        )
    actions = actions.astype(np.int64)
    if (game := first_illegal(games, actions)) >= 0:
        raise _illegal(games, actions, game)
    return actions


def _illegal(games: Any, actions: np.ndarray, game: int) -> IllegalActionError:
    legal = np.flatnonzero(games["slots"][game] != EMPTY).tolist()
    where = f" in game {game}" if len(games) > 1 else ""
    return IllegalActionError(f"action {actions[game]} is illegal{where}; the legal ones are {legal}")

"""Many games stepped in one call. Every other interface is a view of this one."""

import concurrent.futures
import functools
import itertools
import os
import secrets
from collections.abc import Sequence
from typing import Any

import dm_env
import numpy as np
from dm_env import specs

from gakumas_acme.battle.state import Battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.assignments import assign
from gakumas_acme.envs.encoding.observation import observation_spec
from gakumas_acme.envs.game import EMPTY, Game
from gakumas_acme.envs.layout import ACTION_COUNT
from gakumas_acme.envs.outcome import Outcome
from gakumas_acme.envs.stepping import STAY, first_illegal, step_games
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError
from gakumas_acme.produce.state import Decision

MOST_GAMES = 1 << 17
# Fewer would not pay for waking a thread.
_GAMES_PER_THREAD = 512


class IllegalActionError(GakumasError):
    """The action is not one that `legal_actions` allows. No game has changed."""


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@functools.cache
def thread_pool(process: int) -> concurrent.futures.ThreadPoolExecutor:
    """Compiled code releases the GIL. Pass `os.getpid()`, because threads do not survive a fork."""
    return concurrent.futures.ThreadPoolExecutor(available_cores())


class BatchEnvironment:
    """Like a `dm_env.Environment`, with a leading batch axis on actions and on every field of a time step.

    Game i plays `tasks[i % len(tasks)]` from the seed `seed + i`, exactly as a single environment with that
    seed would. The step after a game's last ignores its action and starts its next episode. A first step
    has reward 0 and discount 1; a last one has discount 0, or 1 if the episode was cut off.

    Attributes:
        games: The `Game` records. They hold what the player cannot see, so agents must not read them.
    """

    def __init__(
        self,
        data: GameData,
        tasks: Sequence[Task],
        size: int,
        seed: int | None = 0,
        threads: int | None = None,
    ) -> None:
        if not isinstance(size, int | np.integer) or not 1 <= size <= MOST_GAMES:
            raise GakumasError(f"a batch holds 1 to {MOST_GAMES} games, not {size!r}")
        if not tasks:
            raise GakumasError("a batch needs at least one task")
        if not (threads is None or (isinstance(threads, int | np.integer) and threads >= 0)):
            raise GakumasError(f"`threads` must be a whole number, or None for all cores, not {threads!r}")
        self.data, self.tasks, self.size = data, tuple(tasks), int(size)
        try:
            self.games, self._outcomes = Game.zeros(size), Outcome.zeros(size)
        except MemoryError:
            needed = self.size * Game.dtype.itemsize / 1e9
            raise GakumasError(f"a batch of {size} games needs {needed:.1f} GB, more than is free") from None
        assignments, *self._loadouts = assign(data, tasks)
        self.games["assignment"] = assignments[np.arange(size) % len(tasks)]
        self.seed(secrets.randbits(62) if seed is None else seed)
        self._spec = observation_spec(data)
        self._blanks: list[Any] = [(size, np.int8), (size, np.float32), (size, np.float32)]
        self._blanks += [((size, *spec.shape), spec.dtype) for spec in self._spec.values()]
        threads = max(1, min(threads or available_cores(), size // _GAMES_PER_THREAD))
        ends = [self.size * part // threads for part in range(threads + 1)]
        self._shares = [(first, end, Battle.zeros(1)) for first, end in itertools.pairwise(ends)]

    @functools.cached_property
    def card_features(self) -> np.ndarray:
        """What each row that `action_cards` can hold stands for. Each environment has its own copy."""
        return self.data.card_features.copy()

    @property
    def outcomes(self) -> np.ndarray:
        """A copy of each game's `Outcome`, from its latest finished episode."""
        return self._outcomes.copy()

    @property
    def between_battles(self) -> np.ndarray:
        """Which games are runs that stand at a decision outside a battle."""
        return self.games["run"]["decision"] > Decision.BATTLE

    def observation_spec(self) -> dict[str, specs.BoundedArray]:
        """Like the other three specs, it describes one game."""
        return observation_spec(self.data)

    def action_spec(self) -> specs.DiscreteArray:
        return specs.DiscreteArray(ACTION_COUNT, name="action")

    def reward_spec(self) -> specs.Array:
        return specs.Array((), np.float32, name="reward")

    def discount_spec(self) -> specs.BoundedArray:
        return specs.BoundedArray((), np.float32, 0.0, 1.0, name="discount")

    def seed(self, seeds: Any) -> None:
        """Takes one seed, which game i adds i to, or one for each game. Their next episodes are their first."""
        seeds = np.asarray(seeds)
        if (
            seeds.dtype.kind not in "iu"
            or seeds.shape not in ((), (self.size,))
            or not 0 <= seeds.min() <= seeds.max() < 2**63 - MOST_GAMES
        ):
            raise GakumasError(f"give one seed, or {self.size}: whole numbers from 0 up to 2**63")
        self.games["seed"] = seeds if seeds.ndim else int(seeds) + np.arange(self.size, dtype=np.int64)
        self.games["episodes"], self.games["is_finished"] = 0, True

    def reset(self, seeds: Any = None) -> dm_env.TimeStep:
        """Starts the next episode of every game or, given `seeds`, the first of those."""
        if seeds is not None:
            self.seed(seeds)
        self.games["is_finished"] = True
        return self.observe()

    def observe(self) -> dm_env.TimeStep:
        """The games as they stand, as first steps. A finished one is restarted."""
        return self._time_step(np.full(self.size, STAY, np.int64))

    def step(self, actions: Any) -> dm_env.TimeStep:
        actions = np.asarray(actions)
        if actions.dtype.kind not in "iu" or actions.shape != (self.size,):
            raise IllegalActionError(
                f"expected {self.size} whole numbers, not {actions.dtype}{list(actions.shape)}"
            )
        actions = actions.astype(np.int64)
        self.check(actions)
        return self._time_step(actions)

    def check(self, actions: Any) -> None:
        if (game := first_illegal(self.games, actions)) >= 0:
            legal = np.flatnonzero(self.games["slots"][game] != EMPTY).tolist()
            where = f" in game {game}" if self.size > 1 else ""
            raise IllegalActionError(f"action {actions[game]} is illegal{where}; the legal ones are {legal}")

    def advance(self, actions: Any, results: Sequence[Any]) -> None:
        """Steps with checked actions. `results` are zeroed step types, rewards, discounts and observations."""
        tables: tuple[Any, ...] = (*self._loadouts, self.data.rule_array, self.data.run_rule_array)
        arguments = (actions, self.games, self._outcomes, *tables, *results)
        others = [
            thread_pool(os.getpid()).submit(step_games, *share, *arguments) for share in self._shares[1:]
        ]
        try:
            step_games(*self._shares[0], *arguments)
        finally:
            for other in others:
                other.result()

    def blank_results(self) -> list[np.ndarray]:
        return [np.zeros(shape, dtype) for shape, dtype in self._blanks]

    def _time_step(self, actions: np.ndarray) -> dm_env.TimeStep:
        results = self.blank_results()
        self.advance(actions, results)
        return dm_env.TimeStep(*results[:3], dict(zip(self._spec, results[3:], strict=True)))

"""Many games stepped in one call. Every other environment is a view of this one."""

import copy
import functools
import secrets
from collections.abc import Sequence
from typing import Any

import dm_env
import numpy as np
from dm_env import specs

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.assignments import assign, differ_in_task
from gakumas_acme.envs.copies import copy_games
from gakumas_acme.envs.game import Game
from gakumas_acme.envs.layout import ACTION_COUNT
from gakumas_acme.envs.state import GameState
from gakumas_acme.envs.stepper import (
    IllegalActionError,
    Stepper,
    available_cores,
    check_size,
    find_endless_turns,
    spread_seeds,
)
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError
from gakumas_acme.produce.state import Decision

__all__ = ["BatchEnvironment", "IllegalActionError", "available_cores"]


class BatchEnvironment:
    """Like a `dm_env.Environment`, with a leading batch axis on actions and on every field of a time step.

    Game i plays `tasks[i % len(tasks)]` from the seed `seed + i`, exactly as a single environment with that
    seed would. The step after a game's last ignores its action and starts its next episode. A first step
    has reward 0 and discount 1; a last one has discount 0, or 1 if the episode was cut off.
    """

    def __init__(
        self,
        data: GameData,
        tasks: Sequence[Task],
        size: int,
        seed: int | None = 0,
        threads: int | None = None,
    ) -> None:
        self.data, self.tasks, self.size = data, tuple(tasks), check_size(size)
        if not tasks:
            raise GakumasError("a batch needs at least one task")
        if len({task.card_lists for task in tasks}) > 1:
            raise GakumasError("a batch has one form of observation, so its tasks must agree on `card_lists`")
        assignments, battles, accounts = assign(data, tasks)
        self._stepper = Stepper(data, tasks[0].card_lists, threads, (battles, accounts))
        try:
            self._games = Game.zeros(size)
        except MemoryError:
            needed = self.size * Game.dtype.itemsize / 1e9
            raise GakumasError(f"a batch of {size} games needs {needed:.1f} GB, more than is free") from None
        self._games["assignment"] = assignments[np.arange(size) % len(tasks)]
        self.seed(secrets.randbits(62) if seed is None else seed)

    @functools.cached_property
    def card_features(self) -> np.ndarray:
        """What each row that `action_cards` can hold stands for. Each environment has its own copy."""
        return self.data.card_features.copy()

    @property
    def outcomes(self) -> np.ndarray:
        """A copy of each game's `Outcome`, from its latest finished episode."""
        return self._games["outcome"].copy()

    @property
    def between_battles(self) -> np.ndarray:
        """Which games are runs that stand at a decision outside a battle."""
        return self._games["run"]["decision"] > Decision.BATTLE

    @property
    def must_end_turn(self) -> np.ndarray:
        """Which games have played so long in one turn that going on would run into the limit on decisions."""
        return find_endless_turns(self._games)

    def card_lists(self) -> dict[str, np.ndarray]:
        """What the option `card_lists` adds to an observation, for the games as they stand, even without it."""
        return self._stepper.encode_lists(self._games)

    def observation_spec(self) -> dict[str, specs.BoundedArray]:
        """Like the other three specs, it describes one game."""
        return self._stepper.observation_spec()

    def action_spec(self) -> specs.DiscreteArray:
        return specs.DiscreteArray(ACTION_COUNT, name="action")

    def reward_spec(self) -> specs.Array:
        return specs.Array((), np.float32, name="reward")

    def discount_spec(self) -> specs.BoundedArray:
        return specs.BoundedArray((), np.float32, 0.0, 1.0, name="discount")

    def seed(self, seeds: Any) -> None:
        """Takes one seed, to which game i adds i, or one for each game. Their next episodes are their first."""
        self._games["seed"] = spread_seeds(seeds, self.size)
        self._games["episodes"], self._games["is_finished"] = 0, True
        self._has_started = False

    def reset(self, seeds: Any = None, where: Any = None) -> dm_env.TimeStep:
        """Starts the next episode of every game or, given `seeds`, the first of those.

        With `where`, a boolean for each game, the other games stay as they are, and a finished one shows its last
        step again, with no reward.
        """
        if where is not None:
            return self._reset_some(seeds, np.array(where))
        if seeds is not None:
            self.seed(seeds)
        self._games["is_finished"] = True
        return self.observe()

    def observe(self) -> dm_env.TimeStep:
        """The games as they stand, as first steps. A finished one is restarted."""
        timestep = self._stepper.observe(self._games, True)
        self._has_started = True
        return timestep

    def step(self, actions: Any) -> dm_env.TimeStep:
        timestep = self._stepper.step(self._games, actions, True)
        self._has_started = True
        return timestep

    def get_state(self, copy: bool = True) -> GameState:
        """An exact copy of the games, secrets included.

        With `copy=False` it is the games themselves, so stepping either the state or the environment moves both.
        """
        self._check_started()
        state = GameState(self._games, self._stepper, True)
        return state.clone() if copy else state

    def sample_state(self, seed: Any) -> GameState:
        """Games that look the same to the player, with every secret drawn anew. See `GameState.sample`."""
        return self.get_state(copy=False).sample(seed)

    def set_state(self, state: GameState) -> None:
        """Goes on from a copy of the state, which holds one game for each of these, or one for them all."""
        if not isinstance(state, GameState):
            raise GakumasError(f"set_state takes a GameState, not {type(state).__name__}")
        if state.data.digest != self.data.digest:
            raise GakumasError(f"the state is of {state.data.description}, not of {self.data.description}")
        if state.size not in (1, self.size):
            raise GakumasError(f"the state holds {state.size} games, and the environment {self.size}")
        games, given = self._games, state.records
        assignments, outcomes = games["assignment"].copy(), self.outcomes
        if (is_other := differ_in_task(assignments, given["assignment"])).any():
            task = self.tasks[is_other.argmax() % len(self.tasks)]
            raise GakumasError(f"the state is of another task, or has other options, than this {task.name}")
        copy_games(given, np.arange(self.size, dtype=np.int64) % state.size, into=games)
        # An assignment points into this environment's own loadouts.
        games["assignment"] = assignments
        games["outcome"] = np.where(games["is_finished"], games["outcome"], outcomes)
        games["outcome"]["task"] = assignments["number"]
        self._has_started = True

    def __copy__(self) -> "BatchEnvironment":
        """The copy has its own games, and shares the data, which never changes."""
        twin = object.__new__(type(self))
        twin.__dict__ = {name: value for name, value in vars(self).items() if name != "card_features"}
        twin._games = Game.zeros(self.size)
        copy_games(self._games, np.arange(self.size, dtype=np.int64), into=twin._games)
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> "BatchEnvironment":
        return copy.copy(self)

    def _reset_some(self, seeds: Any, where: np.ndarray) -> dm_env.TimeStep:
        if where.dtype != bool or where.shape != (self.size,):
            raise GakumasError(f"`where` takes {self.size} booleans, not {where.dtype}{list(where.shape)}")
        if not where.all():
            self._check_started()
        if seeds is not None:
            self._games["seed"][where] = spread_seeds(seeds, self.size)[where]
            self._games["episodes"][where] = 0
        self._stepper.restart(self._games, where)
        self._has_started = True
        return self._stepper.observe(self._games, False)

    def _check_started(self) -> None:
        if not self._has_started:
            raise GakumasError("no episode has started; call reset() first")

    def _step_alone(self, action: Any) -> dm_env.TimeStep:
        """For `Environment`, which wraps a batch of one and has no batch axis."""
        timestep = self._stepper.step_one(self._games, action, True)
        self._has_started = True
        return timestep

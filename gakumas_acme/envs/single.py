"""One game as a `dm_env.Environment`: a view of a batch of one."""

from typing import Any

import dm_env
import numpy as np
from dm_env import specs

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.outcome import Outcome
from gakumas_acme.envs.state import GameState
from gakumas_acme.envs.task import Task


class Environment(dm_env.Environment):
    """docs/environments.md describes its observations, actions and rewards.

    Attributes:
        batch: The batch of one that it views, which is what players take.
    """

    def __init__(self, data: GameData, task: Task, seed: int | None = 0) -> None:
        self.batch = BatchEnvironment(data, [task], 1, seed)

    @property
    def data(self) -> GameData:
        return self.batch.data

    @property
    def card_features(self) -> np.ndarray:
        """What each row that `action_cards` can hold stands for."""
        return self.batch.card_features

    @property
    def outcome(self) -> Outcome:
        """Of the latest finished episode."""
        return self.batch.outcomes[0]

    def seed(self, seed: int) -> None:
        """Makes the next episode the first of this seed."""
        self.batch.seed(seed)

    def reset(self) -> dm_env.TimeStep:
        self.batch._games["is_finished"] = True
        return self.step(0)

    def step(self, action: Any) -> dm_env.TimeStep:
        return self.batch._step_alone(action)

    def get_state(self) -> GameState:
        """An exact copy of the game, secrets included. It is for saving, undoing and debugging."""
        return self.batch.get_state(copy=False)[0]

    def sample_state(self, seed: int) -> GameState:
        """A game that looks the same to the player, with every secret drawn anew. It is for planning."""
        return self.get_state().sample(seed)

    def set_state(self, state: GameState) -> None:
        """Goes on from a copy of the state, which must be of the same task and data."""
        self.batch.set_state(state)

    def observation_spec(self) -> dict[str, specs.BoundedArray]:
        return self.batch.observation_spec()

    def action_spec(self) -> specs.DiscreteArray:
        return self.batch.action_spec()

    def reward_spec(self) -> specs.Array:
        return self.batch.reward_spec()

    def discount_spec(self) -> specs.BoundedArray:
        return self.batch.discount_spec()

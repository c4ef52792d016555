"""One game as a `dm_env.Environment`: a view of a batch of one."""

import operator
from typing import Any

import dm_env
import numpy as np
from dm_env import specs

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.batch import BatchEnvironment, IllegalActionError
from gakumas_acme.envs.outcome import Outcome
from gakumas_acme.envs.task import Task

_STEP_TYPES = tuple(dm_env.StepType)


class Environment(dm_env.Environment):
    """docs/environments.md describes its observations, actions and rewards.

    Attributes:
        batch: The batch of one that it views, which is what players take.
    """

    def __init__(self, data: GameData, task: Task, seed: int | None = 0) -> None:
        self.batch = BatchEnvironment(data, [task], 1, seed)
        self._action = np.zeros(1, np.int64)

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
        self.batch.games["is_finished"] = True
        return self.step(0)

    def step(self, action: Any) -> dm_env.TimeStep:
        try:
            self._action[0] = operator.index(action)
        except (TypeError, OverflowError):
            raise IllegalActionError(f"an action is a whole number from 0 to 8, not {action!r}") from None
        self.batch.check(self._action)
        step_types, rewards, discounts, states, features, cards, legal = results = self.batch.blank_results()
        self.batch.advance(self._action, results)
        observation = {
            "state": states[0],
            "action_features": features[0],
            "action_cards": cards[0],
            "legal_actions": legal[0],
        }
        if step_type := step_types.item():
            return dm_env.TimeStep(_STEP_TYPES[step_type], rewards[0], discounts[0], observation)
        return dm_env.restart(observation)

    def observation_spec(self) -> dict[str, specs.BoundedArray]:
        return self.batch.observation_spec()

    def action_spec(self) -> specs.DiscreteArray:
        return self.batch.action_spec()

    def reward_spec(self) -> specs.Array:
        return self.batch.reward_spec()

    def discount_spec(self) -> specs.BoundedArray:
        return self.batch.discount_spec()

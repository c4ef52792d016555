"""Applies users' wrappers of observation and reward to a batch of games."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import dm_env
import numpy as np
import tree
from dm_env import specs

from gakumas_acme.agents.networks.types import Observation
from gakumas_acme.agents.parts import OwnParts, load, name_of
from gakumas_acme.errors import GakumasError

if TYPE_CHECKING:
    from gakumas_acme.envs.batch import BatchEnvironment

ObservationWrapper = Callable[["BatchEnvironment", Observation], Observation]


def wrap_observation(
    wrappers: Sequence[ObservationWrapper], envs: "BatchEnvironment", observation: Observation
) -> Observation:
    for wrapper in wrappers:
        # It gets a copy, so that what it changes in place reaches no other reader of the step.
        observation = wrapper(envs, tree.map_structure(np.array, observation))
        if not (isinstance(observation, Mapping) and "legal_actions" in observation):
            raise GakumasError(
                f"the observation wrapper {name_of(wrapper)} must return a dict with legal_actions"
            )
        for path, array in tree.flatten_with_path(observation):
            if np.shape(array)[:1] != (envs.size,):
                raise GakumasError(
                    f"the observation wrapper {name_of(wrapper)} gave {path[0]!r} the shape {np.shape(array)}; "
                    f"it must be an array with a row for each of the {envs.size} games"
                )
    return observation


class WrappedBatch:
    """A batch as the learner sees it. All but its observations and rewards is the batch's own."""

    def __init__(self, envs: "BatchEnvironment", parts: OwnParts) -> None:
        self._envs = envs
        self._observation_wrappers = [
            load("observation wrapper", code) for code in parts.observation_wrappers
        ]
        self._reward_wrappers = [load("reward wrapper", code) for code in parts.reward_wrappers]
        self.reset(np.arange(envs.size))  # Only a wrapper's result can tell its spec.

    def __getattr__(self, name: str) -> Any:
        return getattr(self._envs, name)

    def observation_spec(self) -> Any:
        return tree.map_structure(
            lambda array: specs.Array(array.shape[1:], array.dtype), self._latest.observation
        )

    def reset(self, seeds: Any = None) -> dm_env.TimeStep:
        self._latest = self._observed(self._envs.reset(seeds))
        return self._latest

    def step(self, actions: np.ndarray) -> dm_env.TimeStep:
        after = self._observed(self._envs.step(actions))
        for wrapper in self._reward_wrappers:
            reward = np.asarray(wrapper(self._envs, self._latest, actions, after), np.float32)
            if reward.shape != (self._envs.size,):
                raise GakumasError(
                    f"the reward wrapper {name_of(wrapper)} must return one reward for each of the "
                    f"{self._envs.size} games, not the shape {reward.shape}"
                )
            after = after._replace(reward=reward)
        self._latest = after
        return after

    def _observed(self, timestep: dm_env.TimeStep) -> dm_env.TimeStep:
        observation = wrap_observation(self._observation_wrappers, self._envs, timestep.observation)
        return timestep._replace(observation=observation)

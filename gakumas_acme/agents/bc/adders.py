"""Turns a teacher's episodes in one environment into batches of demonstrations."""

from collections.abc import Callable
from typing import Any

import dm_env
import numpy as np
import tree

from gakumas_acme.agents import acme_compat
from gakumas_acme.agents.adders import Tally, stack
from gakumas_acme.agents.bc.config import BCConfig
from gakumas_acme.agents.bc.learning import Demonstrations


class DemonstrationAdder(acme_compat.Adder):
    """Writes one batch for each `minibatch_size` decisions of finished episodes, with `epochs` passes over them."""

    def __init__(self, write: Callable[[Demonstrations], None], config: BCConfig) -> None:
        self._write = write
        self._config = config
        self._tally = Tally(config.minibatch_size, "BCConfig's minibatch_size").watch(self)
        self._examples: list[Demonstrations] = []
        self.reset()

    def reset(self) -> None:
        self._timesteps: list[dm_env.TimeStep] = []
        self._actions: list[np.ndarray] = []

    def add_first(self, timestep: dm_env.TimeStep) -> None:
        self._end_episode()
        self._remember(timestep)

    def add(self, action: np.ndarray, next_timestep: dm_env.TimeStep, extras: Any = ()) -> None:
        self._actions.append(action)
        self._remember(next_timestep)
        self._tally.steps += 1
        if next_timestep.last():
            self._end_episode()

    def _remember(self, timestep: dm_env.TimeStep) -> None:
        # A copy, because an environment may write its next observation into the same arrays.
        self._timesteps.append(
            timestep._replace(observation=tree.map_structure(np.array, timestep.observation))
        )

    def _end_episode(self) -> None:
        to_come, size = 0.0, self._config.minibatch_size
        for step in reversed(range(len(self._actions))):
            before, after = self._timesteps[step : step + 2]
            to_come = after.reward + self._config.discount * after.discount * to_come
            self._examples.append(
                Demonstrations(before.observation, np.int32(self._actions[step]), np.float32(to_come))
            )
        self.reset()
        while len(self._examples) >= size:
            self._write(stack(self._examples[:size] * self._config.epochs))
            self._tally.has_written = True
            del self._examples[:size]

"""PPO as an Acme builder, with an adder that writes whole unrolls."""

from collections.abc import Callable
from typing import Any

import dm_env
import numpy as np

from gakumas_acme.agents import acme_compat
from gakumas_acme.agents.builder import QueueBuilder
from gakumas_acme.agents.networks import OBSERVATION_KEYS
from gakumas_acme.agents.ppo import learning
from gakumas_acme.agents.ppo.config import PPOConfig


class UnrollAdder(acme_compat.Adder):
    """Gathers batched steps across the ends of games, so that nothing is ever padded."""

    def __init__(self, write: Callable[[learning.Unroll], None], unroll_length: int) -> None:
        self._write = write
        self._unroll_length = unroll_length
        self.reset()

    def reset(self) -> None:
        self._timesteps: list[dm_env.TimeStep] = []
        self._decisions: list[dict[str, Any]] = []

    def add_first(self, timestep: dm_env.TimeStep) -> None:
        self.reset()
        self._timesteps.append(timestep)

    def add(self, action: np.ndarray, next_timestep: dm_env.TimeStep, extras: Any = ()) -> None:
        self._timesteps.append(next_timestep)
        self._decisions.append({"action": action, **extras})
        if len(self._decisions) == self._unroll_length:
            self._write(self._unroll())
            self.add_first(next_timestep)

    def _unroll(self) -> learning.Unroll:
        timesteps, decisions = self._timesteps, self._decisions
        return learning.Unroll(
            observation={key: np.stack([t.observation[key] for t in timesteps]) for key in OBSERVATION_KEYS},
            is_last=np.stack([t.step_type for t in timesteps]) == dm_env.StepType.LAST,
            reward=np.stack([t.reward for t in timesteps[1:]], dtype=np.float32),
            discount=np.stack([t.discount for t in timesteps[1:]], dtype=np.float32),
            task=decisions[0]["task"],
            version=np.int32(decisions[0]["version"]),
            **{key: np.stack([d[key] for d in decisions]) for key in ("action", "log_prob", "value")},
        )


class PPOBuilder(QueueBuilder):
    config: PPOConfig
    table = "unrolls"
    batch_type = learning.Unroll
    update = learning.update

    def make_adder(self, replay_client: Any) -> UnrollAdder:
        return UnrollAdder(self.make_writer(replay_client), self.config.unroll_length)

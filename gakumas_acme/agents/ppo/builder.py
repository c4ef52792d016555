"""PPO as an Acme builder."""

import dataclasses
from typing import Any

import numpy as np
from dm_env import specs

from gakumas_acme.agents.actor import make_generic_actor
from gakumas_acme.agents.builder import QueueBuilder, tensor_specs
from gakumas_acme.agents.descent import Metrics, TrainingState
from gakumas_acme.agents.networks.types import Apply, Array, Policy
from gakumas_acme.agents.ppo import learning
from gakumas_acme.agents.ppo.adders import BatchAdder, EpisodeAdder
from gakumas_acme.agents.ppo.config import PPOConfig
from gakumas_acme.agents.ppo.learning import Unroll


@dataclasses.dataclass(frozen=True)
class PPOBuilder(QueueBuilder):
    """Learns from its own actors' play, in any environment whose observation has `legal_actions`."""

    config: PPOConfig = dataclasses.field(default_factory=PPOConfig)

    table = "unrolls"
    batch_type = Unroll

    def signature(self, observation_spec: Any) -> Unroll:
        steps = self.config.unroll_length
        whole, real, flag = (specs.Array((), dtype) for dtype in (np.int32, np.float32, bool))
        return Unroll(
            observation=tensor_specs(observation_spec, steps + 1, None),
            is_last=tensor_specs(flag, steps + 1, None),
            action=tensor_specs(whole, steps, None),
            **dict.fromkeys(("log_prob", "value", "reward", "discount"), tensor_specs(real, steps, None)),
            task=tensor_specs(whole, None),
            version=tensor_specs(whole),
        )

    def make_adder(self, replay_client: Any) -> EpisodeAdder:
        return EpisodeAdder(
            self.make_writer(replay_client), self.config.unroll_length, self.config.batch_size
        )

    def make_batch_adder(self, replay_client: Any, task: np.ndarray) -> BatchAdder:
        """As `make_adder`, for a batch of games. `task` numbers the task that each of them plays."""
        return BatchAdder(self.make_writer(replay_client), self.config.unroll_length, task.astype(np.int32))

    def make_actor(
        self, random_key: Array, policy_network: Policy, adder: Any = None, variable_source: Any = None
    ) -> Any:
        return make_generic_actor(random_key, policy_network, adder, variable_source, jit=True)

    def update(
        self, apply: Apply, state: TrainingState, batch: Unroll, key: Array, anneal: Array
    ) -> tuple[TrainingState, Metrics]:
        if np.isnan(batch.value).any():
            batch = batch._replace(value=learning.estimate_values(apply, state.params, batch.observation))
        return learning.update(self.config, self.optimizer, apply, state, batch, key, anneal)

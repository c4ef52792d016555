"""Behaviour cloning as an Acme builder."""

import dataclasses
from typing import Any

import numpy as np
from dm_env import specs

from gakumas_acme.agents.actor import make_generic_actor
from gakumas_acme.agents.bc import learning
from gakumas_acme.agents.bc.adders import DemonstrationAdder
from gakumas_acme.agents.bc.config import BCConfig
from gakumas_acme.agents.bc.learning import Demonstrations
from gakumas_acme.agents.builder import QueueBuilder, tensor_specs
from gakumas_acme.agents.descent import Metrics, TrainingState
from gakumas_acme.agents.networks.policy import is_made_here
from gakumas_acme.agents.networks.types import Apply, Array, Policy
from gakumas_acme.errors import GakumasError


@dataclasses.dataclass(frozen=True)
class BCBuilder(QueueBuilder):
    """Imitates whoever feeds its adder. Demonstrations that already exist go in through `make_writer`."""

    config: BCConfig = dataclasses.field(default_factory=BCConfig)

    table = "demonstrations"
    batch_type = Demonstrations

    def signature(self, observation_spec: Any) -> Demonstrations:
        return tensor_specs(
            Demonstrations(observation_spec, specs.Array((), np.int32), specs.Array((), np.float32)), None
        )

    def make_adder(self, replay_client: Any) -> DemonstrationAdder:
        return DemonstrationAdder(self.make_writer(replay_client), self.config)

    def make_actor(
        self, random_key: Array, policy_network: Policy, adder: Any = None, variable_source: Any = None
    ) -> Any:
        """With an adder, the policy is the teacher. It is not jitted, so it may be any Python function."""
        if adder is not None and is_made_here(policy_network):
            raise GakumasError(
                "BC imitates the policy that acts, so give it a teacher and not the network's own policy"
            )
        return make_generic_actor(random_key, policy_network, adder, variable_source, jit=adder is None)

    def update(
        self, apply: Apply, state: TrainingState, batch: Demonstrations, key: Array, anneal: Array
    ) -> tuple[TrainingState, Metrics]:
        return learning.update(self.config, self.optimizer, apply, state, batch, anneal)

"""What the PPO and BC builders share of Acme's builder interface."""

import dataclasses
import functools
from collections.abc import Callable, Iterator
from typing import Any, ClassVar

import jax

from gakumas_acme.agents import acme_compat, replay
from gakumas_acme.agents.actor import BatchedActor, Policy
from gakumas_acme.agents.descent import initial_state
from gakumas_acme.agents.learner import Learner
from gakumas_acme.agents.networks import OBSERVATION_KEYS, Array, Network, Params

# Writers wait for the learner of their own accord, so this is never what holds them back.
_QUEUE_CAPACITY = 256


@dataclasses.dataclass(frozen=True)
class Networks:
    """The network to train, and the weights to start from."""

    network: Network
    params: Params


@dataclasses.dataclass(frozen=True)
class QueueBuilder(acme_compat.ActorLearnerBuilder):
    """An agent whose learner takes whole batches from a queue, each once and in order.

    Attributes:
        total_updates: The length of the phase, over which the learning rate falls.
        intensity: Multiplies the learning rate and PPO's entropy and barrier costs throughout.
    """

    config: Any
    total_updates: int = 1
    intensity: float = 1.0

    table: ClassVar[str]
    batch_type: ClassVar[Any]
    update: ClassVar[Callable[..., Any]]

    def make_replay_tables(self, environment_spec: Any = None) -> list[Any]:
        return [acme_compat.reverb.Table.queue(self.table, _QUEUE_CAPACITY)]

    def make_dataset_iterator(self, replay_client: Any) -> Iterator[Any]:
        fields = {
            **dict.fromkeys(self.batch_type._fields, 0),
            "observation": dict.fromkeys(OBSERVATION_KEYS, 0),
        }
        structure = jax.tree.structure(self.batch_type(**fields))
        while True:
            yield replay.read_batch(replay_client, self.table, structure)

    def make_writer(self, replay_client: Any) -> Callable[[Any], None]:
        return functools.partial(replay.write_batch, replay_client, self.table)

    def make_actor(
        self, random_key: Array, policy_network: Policy, adder: Any = None, variable_source: Any = None
    ) -> BatchedActor:
        return BatchedActor(random_key, policy_network, variable_source, adder)

    def make_learner(
        self,
        random_key: Array,
        networks: Networks,
        dataset: Iterator[Any],
        replay_client: Any = None,
        counter: Any = None,
    ) -> Learner:
        update = functools.partial(type(self).update, self.config, networks.network)
        state = initial_state(networks.params)
        return Learner(update, state, dataset, random_key, self.total_updates, self.intensity, counter)

"""What the PPO and BC builders share of Acme's builder interface."""

import abc
import dataclasses
import functools
from collections.abc import Callable, Iterator
from typing import Any, ClassVar

import jax
import tree
from dm_env import specs

from gakumas_acme.agents import acme_compat, replay
from gakumas_acme.agents.actor import BatchedActor
from gakumas_acme.agents.descent import Metrics, Optimizer, TrainingState, initial_state
from gakumas_acme.agents.learner import Learner
from gakumas_acme.agents.networks.policy import apply_of, feed_forward_of, legal_actions
from gakumas_acme.agents.networks.types import Apply, Array, Policy
from gakumas_acme.agents.soap import soap
from gakumas_acme.errors import GakumasError


@dataclasses.dataclass(frozen=True)
class QueueBuilder(acme_compat.ActorLearnerBuilder):
    """An agent whose learner takes whole batches from a queue, each once and in order.

    Attributes:
        total_updates: If given, the learning rate and PPO's entropy and barrier costs fall over this many updates.
        intensity: Multiplies those three throughout.
        optimizer: Makes an optax optimiser from a learning rate, as `optax.adam` does.
        logger_fn: Makes the Acme logger that gets each update's metrics and counts.
    """

    config: Any
    total_updates: int | None = None
    intensity: float = 1.0
    optimizer: Optimizer = soap
    logger_fn: Callable[[], Any] = lambda: None

    table: ClassVar[str]
    batch_type: ClassVar[Any]

    @abc.abstractmethod
    def signature(self, observation_spec: Any) -> Any:
        """A `batch_type` of the `tf.TensorSpec` of each array in a batch."""

    @abc.abstractmethod
    def update(
        self, apply: Apply, state: TrainingState, batch: Any, key: Array, anneal: Array
    ) -> tuple[TrainingState, Metrics]:
        """Learns from one batch."""

    def make_replay_tables(self, environment_spec: Any) -> list[Any]:
        actions, mask = environment_spec.actions, legal_actions(environment_spec.observations)
        is_discrete = (
            isinstance(actions, specs.BoundedArray) and actions.dtype.kind in "iu" and not actions.shape
        )
        if not (is_discrete and actions.minimum == 0 and mask.shape == (actions.maximum + 1,)):
            raise GakumasError(
                f"the agent needs one action from 0 up for each entry of {mask}, not {actions}"
            )
        return [replay.make_queue(self.table, self.signature(environment_spec.observations))]

    def make_dataset_iterator(self, replay_client: Any) -> Iterator[Any]:
        while True:
            yield self.batch_type(*replay.read_batch(replay_client, self.table))

    def make_writer(self, replay_client: Any) -> Callable[[Any], None]:
        return functools.partial(replay.write_batch, replay_client, self.table)

    def make_batch_actor(
        self, random_key: Array, policy_network: Policy, adder: Any = None, variable_source: Any = None
    ) -> BatchedActor:
        """As `make_actor`, for a batch of games."""
        return BatchedActor(random_key, policy_network, adder, variable_source)

    def make_learner(
        self,
        random_key: Array,
        networks: Any,
        dataset: Iterator[Any],
        replay_client: Any = None,
        counter: Any = None,
    ) -> Learner:
        """`networks` is a `FeedForwardNetwork` that gives logits and values, or Acme's `PPONetworks`."""
        weights_key, key = jax.random.split(random_key)
        state = initial_state(
            self.optimizer, self.config.learning_rate, feed_forward_of(networks).init(weights_key)
        )
        update = functools.partial(self.update, apply_of(networks))
        return Learner(
            update, state, dataset, key, self.total_updates, self.intensity, counter, self.logger_fn()
        )


def tensor_specs(spec: Any, *leading_axes: int | None) -> Any:
    """The `tf.TensorSpec` of each array in a nest of specs, behind further axes."""
    return tree.map_structure(
        lambda own: acme_compat.TensorSpec((*leading_axes, *own.shape), own.dtype), spec
    )

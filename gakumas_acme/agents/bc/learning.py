"""Behaviour cloning's loss and update, as pure JAX functions."""

import functools
from typing import NamedTuple

import jax
import jax.numpy as jnp
import optax

from gakumas_acme.agents.bc.config import BCConfig
from gakumas_acme.agents.descent import Metrics, TrainingState, descend
from gakumas_acme.agents.networks import Array, Network, Observation, Params, entropy_of, log_prob_of


class Demonstrations(NamedTuple):
    """Real decisions of a teacher, in any order."""

    observation: Observation
    action: Array
    value_target: Array  # The reward that the teacher went on to collect.


def loss(
    config: BCConfig, network: Network, params: Params, examples: Demonstrations
) -> tuple[Array, Metrics]:
    log_probs, value = network.apply(params, examples.observation)
    metrics = {
        "policy_loss": -jnp.mean(log_prob_of(log_probs, examples.action)),
        "value_loss": jnp.mean(optax.l2_loss(value, examples.value_target)),
        "entropy": jnp.mean(entropy_of(log_probs)),
        "accuracy": jnp.mean(jnp.argmax(log_probs, axis=-1) == examples.action),
    }
    return metrics["policy_loss"] + config.value_cost * metrics["value_loss"], metrics


@functools.partial(jax.jit, static_argnames="config")
def update(
    config: BCConfig, network: Network, state: TrainingState, batch: Demonstrations, key: Array, anneal: Array
) -> tuple[TrainingState, Metrics]:
    """Learns from `config.steps_per_update` decisions. `anneal` multiplies the learning rate."""
    del key  # The batch arrives shuffled.
    minibatches = jnp.arange(len(batch.action)).reshape(-1, config.minibatch_size)
    return descend(
        functools.partial(loss, config, network), state, batch, minibatches, config.learning_rate * anneal
    )

"""Behaviour cloning's loss and update, as pure JAX functions."""

import functools
from typing import NamedTuple

import jax
import jax.numpy as jnp
import optax

from gakumas_acme.agents.bc.config import BCConfig
from gakumas_acme.agents.descent import Metrics, Optimizer, TrainingState, descend
from gakumas_acme.agents.networks.policy import entropy_of, log_prob_of, predict
from gakumas_acme.agents.networks.types import Apply, Array, Observation, Params


class Demonstrations(NamedTuple):
    """Real decisions of a teacher, in any order."""

    observation: Observation
    action: Array
    value_target: Array  # The reward that the teacher went on to collect.


def loss(config: BCConfig, apply: Apply, params: Params, examples: Demonstrations) -> tuple[Array, Metrics]:
    log_probs, value = predict(apply, params, examples.observation)
    metrics = {
        "policy_loss": -jnp.mean(log_prob_of(log_probs, examples.action)),
        "value_loss": jnp.mean(optax.l2_loss(value, examples.value_target)),
        "entropy": jnp.mean(entropy_of(log_probs)),
        "accuracy": jnp.mean(jnp.argmax(log_probs, axis=-1) == examples.action),
    }
    return metrics["policy_loss"] + config.value_cost * metrics["value_loss"], metrics


@functools.partial(jax.jit, static_argnames=("config", "optimizer"))
def update(
    config: BCConfig,
    optimizer: Optimizer,
    apply: Apply,
    state: TrainingState,
    batch: Demonstrations,
    anneal: Array,
) -> tuple[TrainingState, Metrics]:
    """Learns from whole minibatches, in the order given. `anneal` multiplies the learning rate."""
    minibatches = jnp.arange(len(batch.action)).reshape(-1, config.minibatch_size)
    return descend(
        functools.partial(loss, config, apply),
        optimizer,
        state,
        batch,
        minibatches,
        config.learning_rate * anneal,
    )

"""PPO's targets, loss and update, as pure JAX functions."""

import functools
from typing import NamedTuple

import jax
import jax.numpy as jnp
import optax

from gakumas_acme.agents.descent import Metrics, Optimizer, TrainingState, descend
from gakumas_acme.agents.networks.policy import entropy_of, legal_actions, log_prob_of, predict
from gakumas_acme.agents.networks.types import Apply, Array, Observation, Params
from gakumas_acme.agents.ppo.config import PPOConfig

# A value is ordinary up to this many times the mean of its task.
_ORDINARY_VALUE = 2.0


class Unroll(NamedTuple):
    """T steps of B games, time first. Row t of the [T, B] fields leads from observation t to t + 1."""

    observation: Observation  # [T + 1, B, ...]
    is_last: Array  # [T + 1, B]. The step out of a last observation only restarts the game: it is filler.
    action: Array
    log_prob: Array
    value: Array  # NaN leaves it to the learner. An actor of one environment never values a last observation.
    reward: Array
    discount: Array
    task: Array  # [B], each below B. Games of one task share a number.
    version: Array  # What the actor's variable source called the weights that played.


class Examples(NamedTuple):
    observation: Observation
    action: Array
    log_prob: Array
    advantage: Array
    value_target: Array
    value_scale: Array
    is_real: Array


def estimate_advantages(config: PPOConfig, unroll: Unroll, final_value: Array) -> Array:
    """Generalised advantages, [T, B], and zero for filler.

    A trace stops at a game's last observation, whose value counts only if the game was truncated.
    """
    is_real = ~unroll.is_last[:-1]
    discount = config.discount * unroll.discount
    errors = unroll.reward + discount * jnp.concatenate([unroll.value[1:], final_value[None]]) - unroll.value
    decay = config.gae_lambda * discount * ~unroll.is_last[1:]

    def step_back(later: Array, now: tuple[Array, Array]) -> tuple[Array, Array]:
        advantage = now[0] + now[1] * later
        return advantage, advantage

    _, advantages = jax.lax.scan(step_back, jnp.zeros_like(errors[0]), (errors, decay), reverse=True)
    return jnp.where(is_real, advantages, 0)


def standardize_by_task(advantages: Array, is_real: Array, task: Array) -> Array:
    """Gives every task of a mixture the same say, however its rewards are scaled."""
    centred = advantages - _task_mean(advantages, is_real, task)
    return centred * jax.lax.rsqrt(_task_mean(centred**2, is_real, task) + 1e-8)


def error_scale(value: Array, is_real: Array, task: Array) -> Array:
    """What each step's errors are divided by: 1, or more for a state that is worth far more than is ordinary.

    Otherwise the few decks that score tens of times their par would drown out all the others.
    """
    size = jnp.where(is_real, jnp.abs(value), 0)
    return jnp.maximum(1, size / jnp.maximum(1, _ORDINARY_VALUE * _task_mean(size, is_real, task)))


def loss(
    config: PPOConfig, apply: Apply, anneal: Array, params: Params, examples: Examples
) -> tuple[Array, Metrics]:
    def mean(values: Array) -> Array:
        return _real_mean(values, examples.is_real)

    log_probs, value = predict(apply, params, examples.observation)
    log_ratio = jnp.where(examples.is_real, log_prob_of(log_probs, examples.action) - examples.log_prob, 0)
    ratio, entropy = jnp.exp(log_ratio), entropy_of(log_probs)
    clipped = jnp.clip(ratio, 1 - config.clip_epsilon, 1 + config.clip_epsilon)
    surrogate = -jnp.minimum(ratio * examples.advantage, clipped * examples.advantage)
    metrics = {
        "policy_loss": mean(surrogate),
        "value_loss": mean(optax.l2_loss((value - examples.value_target) / examples.value_scale)),
        "entropy": mean(entropy),
        "barrier": mean(_barrier(log_probs, legal_actions(examples.observation))),
        "kl": mean(ratio - 1 - log_ratio),
        "clip_fraction": mean(jnp.abs(ratio - 1) > config.clip_epsilon),
    }
    total = metrics["policy_loss"] + config.value_cost * metrics["value_loss"]
    weight = config.entropy_weight(examples.observation) if config.entropy_weight else 1
    bonus = config.entropy_cost * mean(weight * entropy)
    return total + anneal * (config.barrier_cost * metrics["barrier"] - bonus), metrics


@functools.partial(jax.jit, static_argnames=("config", "optimizer"))
def update(
    config: PPOConfig,
    optimizer: Optimizer,
    apply: Apply,
    state: TrainingState,
    unroll: Unroll,
    key: Array,
    anneal: Array,
) -> tuple[TrainingState, Metrics]:
    """Learns from one unroll. `anneal` multiplies the learning rate and the costs that keep up exploration."""
    is_real = ~unroll.is_last[:-1]
    final_value = predict(apply, state.params, jax.tree.map(lambda x: x[-1], unroll.observation)).value
    advantages = estimate_advantages(config, unroll, final_value)
    value_target = advantages + unroll.value
    scale = error_scale(unroll.value, is_real, unroll.task)
    examples = Examples(
        unroll.observation,  # Its extra last row is never indexed, and cutting it off would copy the rest.
        unroll.action,
        unroll.log_prob,
        standardize_by_task(advantages / scale, is_real, unroll.task),
        value_target,
        scale,
        is_real,
    )
    state, metrics = descend(
        functools.partial(loss, config, apply, anneal),
        optimizer,
        state,
        jax.tree.map(lambda x: x.reshape(-1, *x.shape[2:]), examples),
        _shuffled_minibatches(config, is_real.size, key),
        config.learning_rate * anneal,
    )
    unexplained = _real_variance(advantages, is_real) / (_real_variance(value_target, is_real) + 1e-8)
    return state, {**metrics, "explained_variance": 1 - unexplained}


@jax.jit
def estimate_values(apply: Apply, params: Params, observation: Observation) -> Array:
    """The field `value` of an unroll with these observations."""
    return jax.lax.map(lambda row: predict(apply, params, row).value, observation)[:-1]


def _barrier(log_probs: Array, legal: Array) -> Array:
    """Entropy's pull on an action fades with its probability; this one's does not, so every action is retried."""
    return -jnp.sum(log_probs * legal, axis=-1) / jnp.maximum(jnp.sum(legal, axis=-1), 1)


def _shuffled_minibatches(config: PPOConfig, count: int, key: Array) -> Array:
    """Equal minibatches of at most the configured size. The few examples left over differ in each epoch."""
    per_epoch = -(-count // config.minibatch_size)
    size = count // per_epoch
    orders = jax.random.permutation(key, jnp.tile(jnp.arange(count), (config.epochs, 1)), 1, independent=True)
    return orders[:, : per_epoch * size].reshape(-1, size)


def _task_mean(values: Array, is_real: Array, task: Array) -> Array:
    """For each game, the mean over the real steps of all games of its task."""

    def total(summands: Array) -> Array:
        return jax.ops.segment_sum(jnp.sum(summands * is_real, axis=0), task, len(task))[task]

    return total(values) / jnp.maximum(total(jnp.ones_like(values)), 1)


def _real_mean(values: Array, is_real: Array) -> Array:
    return jnp.sum(jnp.where(is_real, values, 0)) / jnp.maximum(jnp.sum(is_real), 1)


def _real_variance(values: Array, is_real: Array) -> Array:
    return _real_mean((values - _real_mean(values, is_real)) ** 2, is_real)

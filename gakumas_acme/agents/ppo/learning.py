"""PPO's targets, loss and update, as pure JAX functions."""

import functools
from typing import NamedTuple

import jax
import jax.numpy as jnp
import optax

from gakumas_acme.agents.descent import Metrics, TrainingState, descend
from gakumas_acme.agents.networks import Array, Network, Observation, Params, entropy_of, log_prob_of
from gakumas_acme.agents.ppo.config import PPOConfig
from gakumas_acme.envs.layout import STATE_COLUMNS

_CHOOSING_TIER = STATE_COLUMNS.index("decision.tier")
# An audition's tier moves the reward far more than other choices do, so the usual bonus would soon let the
# policy settle on the easiest, where a stronger deck earns nothing more.
_TIER_ENTROPY_FACTOR = 50


class Unroll(NamedTuple):
    """T steps of B games, time first. Row t of the [T, B] fields leads from observation t to t + 1."""

    observation: Observation  # [T + 1, B, ...]
    is_last: Array  # [T + 1, B]. The step out of a last observation only restarts the game: it is filler.
    action: Array
    log_prob: Array
    value: Array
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

    def task_total(values: Array) -> Array:
        return jax.ops.segment_sum(jnp.sum(values * is_real, axis=0), task, len(task))[task]

    count = jnp.maximum(task_total(jnp.ones_like(advantages)), 1)
    centred = advantages - task_total(advantages) / count
    return centred * jax.lax.rsqrt(task_total(centred**2) / count + 1e-8)


def loss(
    config: PPOConfig, network: Network, anneal: Array, params: Params, examples: Examples
) -> tuple[Array, Metrics]:
    def mean(values: Array) -> Array:
        return _real_mean(values, examples.is_real)

    log_probs, value = network.apply(params, examples.observation)
    log_ratio = jnp.where(examples.is_real, log_prob_of(log_probs, examples.action) - examples.log_prob, 0)
    ratio, entropy = jnp.exp(log_ratio), entropy_of(log_probs)
    clipped = jnp.clip(ratio, 1 - config.clip_epsilon, 1 + config.clip_epsilon)
    surrogate = -jnp.minimum(ratio * examples.advantage, clipped * examples.advantage)
    metrics = {
        "policy_loss": mean(surrogate),
        "value_loss": mean(optax.l2_loss(value, examples.value_target)),
        "entropy": mean(entropy),
        "barrier": mean(_barrier(log_probs, examples.observation["legal_actions"])),
        "kl": mean(ratio - 1 - log_ratio),
        "clip_fraction": mean(jnp.abs(ratio - 1) > config.clip_epsilon),
    }
    total = metrics["policy_loss"] + config.value_cost * metrics["value_loss"]
    bonus = config.entropy_cost * mean(_entropy_weight(examples.observation) * entropy)
    return total + anneal * (config.barrier_cost * metrics["barrier"] - bonus), metrics


@functools.partial(jax.jit, static_argnames="config")
def update(
    config: PPOConfig, network: Network, state: TrainingState, unroll: Unroll, key: Array, anneal: Array
) -> tuple[TrainingState, Metrics]:
    """Learns from one unroll. `anneal` multiplies the learning rate and the costs that keep up exploration."""
    is_real = ~unroll.is_last[:-1]
    final_value = network.apply(state.params, jax.tree.map(lambda x: x[-1], unroll.observation)).value
    advantages = estimate_advantages(config, unroll, final_value)
    value_target = advantages + unroll.value
    examples = Examples(
        unroll.observation,  # Its extra last row is never indexed, and cutting it off would copy the rest.
        unroll.action,
        unroll.log_prob,
        standardize_by_task(advantages, is_real, unroll.task),
        value_target,
        is_real,
    )
    state, metrics = descend(
        functools.partial(loss, config, network, anneal),
        state,
        jax.tree.map(lambda x: x.reshape(-1, *x.shape[2:]), examples),
        _shuffled_minibatches(config, is_real.size, key),
        config.learning_rate * anneal,
    )
    unexplained = _real_variance(advantages, is_real) / (_real_variance(value_target, is_real) + 1e-8)
    return state, {**metrics, "explained_variance": 1 - unexplained}


def _entropy_weight(observation: Observation) -> Array:
    # A slice, because a game with a narrower state has no such column.
    is_tier = jnp.any(observation["state"][:, _CHOOSING_TIER : _CHOOSING_TIER + 1], axis=-1)
    return jnp.where(is_tier, _TIER_ENTROPY_FACTOR, 1)


def _barrier(log_probs: Array, legal: Array) -> Array:
    """Entropy's pull on an action fades with its probability; this one's does not, so every action is retried."""
    return -jnp.sum(log_probs * legal, axis=-1) / jnp.maximum(jnp.sum(legal, axis=-1), 1)


def _shuffled_minibatches(config: PPOConfig, count: int, key: Array) -> Array:
    """Equal minibatches of at most the configured size. The few examples left over differ in each epoch."""
    per_epoch = -(-count // config.minibatch_size)
    size = count // per_epoch
    orders = jax.random.permutation(key, jnp.tile(jnp.arange(count), (config.epochs, 1)), 1, independent=True)
    return orders[:, : per_epoch * size].reshape(-1, size)


def _real_mean(values: Array, is_real: Array) -> Array:
    return jnp.sum(jnp.where(is_real, values, 0)) / jnp.maximum(jnp.sum(is_real), 1)


def _real_variance(values: Array, is_real: Array) -> Array:
    return _real_mean((values - _real_mean(values, is_real)) ** 2, is_real)

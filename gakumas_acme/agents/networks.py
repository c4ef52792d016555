"""The one network of every agent and mode: it rates each candidate action, and values the state."""

import dataclasses
import functools
from collections.abc import Mapping
from typing import Any, NamedTuple

import haiku as hk
import jax
import jax.numpy as jnp
import numpy as np

from gakumas_acme.agents.config import NetworkConfig

Array = Any  # Of NumPy or JAX.
Params = Mapping[str, Mapping[str, Array]]
Observation = Mapping[str, Array]

OBSERVATION_KEYS = ("action_cards", "action_features", "legal_actions", "state")
# Far below any real logit, yet finite: minus infinity would make the entropy NaN.
_ILLEGAL_LOGIT = -1e9


class Prediction(NamedTuple):
    log_probs: Array  # [batch, actions]
    value: Array  # [batch]


@functools.partial(jax.tree_util.register_dataclass, data_fields=["card_features"], meta_fields=["config"])
@dataclasses.dataclass(frozen=True)
class Network:
    """An architecture and the card table that it reads.

    The table is an input and not a parameter, so the same weights serve any game data.
    """

    config: NetworkConfig
    card_features: Array

    @jax.jit
    def init(self, key: Array, observation: Observation) -> Params:
        return hk.transform(_forward).init(key, self, observation)

    @jax.jit
    def apply(self, params: Params, observation: Observation) -> Prediction:
        return hk.transform(_forward).apply(params, None, self, observation)


def blank_observation(observation_spec: Mapping[str, Any]) -> Observation:
    """A batch of one, to tell the network its input sizes."""
    return {key: np.zeros((1, *spec.shape), spec.dtype) for key, spec in observation_spec.items()}


def masked_log_softmax(logits: Array, legal: Array) -> Array:
    return jax.nn.log_softmax(jnp.where(legal, logits, _ILLEGAL_LOGIT))


def log_prob_of(log_probs: Array, action: Array) -> Array:
    return jnp.sum(log_probs * jax.nn.one_hot(action, log_probs.shape[-1]), axis=-1)


def entropy_of(log_probs: Array) -> Array:
    return -jnp.sum(jnp.exp(log_probs) * log_probs, axis=-1)


def _squash(amounts: Array) -> Array:
    """A signed square root. It brings flags and scores to a like scale, and blurs less than a logarithm."""
    amounts = amounts.astype(jnp.float32)
    return amounts * jax.lax.rsqrt(jnp.abs(amounts) + 4) / 3


def _forward(network: Network, observation: Observation) -> Prediction:
    config = network.config
    batch, slots = observation["action_cards"].shape
    small = hk.initializers.VarianceScaling(1e-3)

    cards = hk.Linear(config.action_width, with_bias=False, name="card")(network.card_features)
    previews = _squash(observation["action_features"]).reshape(batch * slots, -1)
    actions = hk.Linear(config.action_width, name="action")(previews).reshape(batch, slots, -1)
    actions += cards[observation["action_cards"].astype(jnp.int32)]

    # What is on offer is part of the situation: the value depends on it, and so does each action's worth.
    on_offer = jnp.mean(jax.nn.relu(actions), axis=1)
    state = hk.Linear(config.width, name="state")(_squash(observation["state"]))
    state += hk.Linear(config.width, with_bias=False, name="on_offer")(on_offer)
    state = jax.nn.relu(hk.LayerNorm(-1, create_scale=True, create_offset=True, name="norm")(state))
    for layer in range(config.depth):
        state += jax.nn.relu(hk.Linear(config.width, name=f"layer_{layer}")(state))

    # The state shifts and weighs each action's units, which costs far less than a layer per action.
    shift = hk.Linear(config.action_width, name="shift")(state)
    weight = hk.Linear(config.action_width, w_init=small, name="weight")(state)
    logits = jnp.sum(jax.nn.relu(actions + shift[:, None]) * weight[:, None], axis=-1)
    logits /= np.sqrt(config.action_width)

    critic = jax.nn.relu(hk.Linear(config.action_width, name="critic")(state))
    value = hk.Linear(1, w_init=small, name="value")(critic)[:, 0]
    return Prediction(masked_log_softmax(logits, observation["legal_actions"]), value)


def sample_actions(log_probs: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Gumbel noise is bounded far below the mask, so an illegal action can never be drawn."""
    return np.argmax(log_probs + rng.gumbel(size=log_probs.shape), axis=-1).astype(np.int32)

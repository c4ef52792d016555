"""Turns any network's logits into choices among the legal actions."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jax.tree_util import Partial

from gakumas_acme.agents.networks.types import Apply, Array, Observation, Params, Policy
from gakumas_acme.errors import GakumasError

# Far below any real logit, yet finite: minus infinity would make the entropy NaN.
_ILLEGAL_LOGIT = -1e9


class Prediction(NamedTuple):
    log_probs: Array  # [batch, actions]
    value: Array  # [batch]


def legal_actions(observation: Observation) -> Any:
    """Also takes the spec of an observation."""
    is_mapping = isinstance(observation, Mapping)
    legal = observation.get("legal_actions") if is_mapping else getattr(observation, "legal_actions", None)
    if legal is None:
        raise GakumasError("the observation needs `legal_actions`, a mask with an entry for each action")
    return legal


@jax.jit
def predict(apply: Apply, params: Params, observation: Observation) -> Prediction:
    logits, value = apply(params, observation)
    if hasattr(logits, "logits"):  # Acme's own heads give a categorical distribution.
        logits = logits.logits
    legal = legal_actions(observation).astype(bool)
    if (logits.shape, value.shape) != (legal.shape, legal.shape[:1]):
        raise GakumasError(
            f"the network must give logits of shape {legal.shape} and values of shape {legal.shape[:1]}, "
            f"not {logits.shape} and {value.shape}"
        )
    return Prediction(masked_log_softmax(logits, legal), value)


def make_policy(networks: Any, evaluation: bool = False) -> Policy:
    """Samples a legal action or, for `evaluation`, takes the likeliest. It reads a batch, as Acme's policies do."""
    return Partial(_take_likeliest if evaluation else _sample, apply_of(networks))


def is_made_here(policy: Policy) -> bool:
    return getattr(policy, "func", None) in (_take_likeliest, _sample)


def feed_forward_of(networks: Any) -> Any:
    """`networks` is Acme's `FeedForwardNetwork`, or its `PPONetworks`, which holds one."""
    return getattr(networks, "network", networks)


def apply_of(networks: Any) -> Apply:
    return as_argument(feed_forward_of(networks).apply)


def as_argument(function: Callable[..., Any]) -> Callable[..., Any]:
    """A form that jitted functions can take. Arrays bound to a `Partial` can change without a new compilation."""
    return function if isinstance(function, Partial) else Partial(function)


def _sample(
    apply: Apply, params: Params, key: Array, observation: Observation
) -> tuple[Array, dict[str, Array]]:
    log_probs, value = predict(apply, params, observation)
    # The noise of this draw is far smaller than the mask, so an illegal action can never be drawn.
    action = jax.random.categorical(key, log_probs)
    return action, {"log_prob": log_prob_of(log_probs, action), "value": value}


def _take_likeliest(
    apply: Apply, params: Params, key: Array, observation: Observation
) -> tuple[Array, dict[str, Array]]:
    return jnp.argmax(predict(apply, params, observation).log_probs, axis=-1), {}


def masked_log_softmax(logits: Array, legal: Array) -> Array:
    return jax.nn.log_softmax(jnp.where(legal, logits, _ILLEGAL_LOGIT))


def log_prob_of(log_probs: Array, action: Array) -> Array:
    return jnp.sum(log_probs * jax.nn.one_hot(action, log_probs.shape[-1]), axis=-1)


def entropy_of(log_probs: Array) -> Array:
    return -jnp.sum(jnp.exp(log_probs) * log_probs, axis=-1)

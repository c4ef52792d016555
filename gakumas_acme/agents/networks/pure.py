"""Turns a Haiku function into the pure functions that make its weights and apply them."""

import dataclasses
from typing import Any

import haiku as hk
import jax
import numpy as np
import tree
from jax.tree_util import Partial

from gakumas_acme.agents.networks.types import Apply, Array, Forward, Observation, Params


@jax.tree_util.register_static
@dataclasses.dataclass(frozen=True)
class _Function:
    """Equal functions share what JAX has compiled, from one phase or player to the next."""

    forward: Forward


def initial_params(forward: Forward, card_features: Array, observation: Observation, key: Array) -> Params:
    return _init(_Function(forward), card_features, observation, key)


def make_apply(forward: Forward, card_features: Array) -> Apply:
    return Partial(_apply, _Function(forward), card_features)


def blank_observation(observation_spec: Any) -> Observation:
    """A batch of one, to tell a network its input sizes."""
    return tree.map_structure(lambda spec: np.zeros((1, *spec.shape), spec.dtype), observation_spec)


def call_own(network: Forward | type, observation: Observation, card_features: Array) -> tuple[Array, Array]:
    """A user's network is a function or, since Haiku makes modules only inside one, the class of a module."""
    return (network() if isinstance(network, type) else network)(observation, card_features)


@jax.jit
def _init(function: _Function, card_features: Array, observation: Observation, key: Array) -> Params:
    return hk.transform(function.forward).init(key, observation, card_features)


def _apply(function: _Function, card_features: Array, params: Params, observation: Observation) -> Any:
    return hk.transform(function.forward).apply(params, None, observation, card_features)

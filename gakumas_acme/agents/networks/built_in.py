"""The built-in networks: one for every mode of this game, and a plain one for any other environment."""

import dataclasses

import haiku as hk
import jax
import jax.numpy as jnp
import numpy as np
import tree

from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.networks.policy import legal_actions
from gakumas_acme.agents.networks.types import Array, Observation

GAME_KEYS = ("action_cards", "action_features", "legal_actions", "state")
_READERS = {"state": "state", "action_features": "action", "card_features": "card"}
_SMALL = hk.initializers.VarianceScaling(1e-3)


def reader_of(key: str) -> str:
    """The layer of `ActionScorer` whose matrix has a row for each column of that array."""
    return _READERS.get(key) or f"added_{key.encode().hex()}"  # Haiku takes only identifiers as names.


@dataclasses.dataclass(frozen=True)
class ActionScorer:
    """Rates each candidate action with one shared scorer, and values the state.

    The table of card features is an input and not a parameter, so the same weights serve any game data.

    Attributes:
        added_keys: What wrappers add to the observation. It is read as a part of the state.
    """

    config: NetworkConfig
    added_keys: tuple[str, ...] = ()

    def __call__(self, observation: Observation, card_features: Array) -> tuple[Array, Array]:
        config = self.config
        batch, slots = observation["action_cards"].shape

        cards = hk.Linear(config.action_width, with_bias=False, name="card")(card_features)
        previews = _squash(observation["action_features"]).reshape(batch * slots, -1)
        actions = hk.Linear(config.action_width, name="action")(previews).reshape(batch, slots, -1)
        actions += cards[observation["action_cards"].astype(jnp.int32)]

        # What is on offer is part of the situation: the value depends on it, and so does each action's worth.
        on_offer = jnp.mean(jax.nn.relu(actions), axis=1)
        state = hk.Linear(config.width, name="state")(_squash(observation["state"]))
        state += hk.Linear(config.width, with_bias=False, name="on_offer")(on_offer)
        for key in self.added_keys:
            state += hk.Linear(config.width, with_bias=False, name=reader_of(key))(
                _squash(_flat(observation[key]))
            )
        state = _deepen(config, state)

        # The state shifts and weighs each action's units, which costs far less than a layer per action.
        shift = hk.Linear(config.action_width, name="shift")(state)
        weight = hk.Linear(config.action_width, w_init=_SMALL, name="weight")(state)
        logits = jnp.sum(jax.nn.relu(actions + shift[:, None]) * weight[:, None], axis=-1)
        return logits / np.sqrt(config.action_width), _value(config, state)


@dataclasses.dataclass(frozen=True)
class Perceptron:
    """Reads every array of an observation as one row of numbers."""

    config: NetworkConfig

    def __call__(self, observation: Observation, card_features: None) -> tuple[Array, Array]:
        state = _deepen(self.config, hk.Linear(self.config.width, name="state")(_flat(observation)))
        logits = hk.Linear(legal_actions(observation).shape[-1], w_init=_SMALL, name="logits")(state)
        return logits, _value(self.config, state)


def _deepen(config: NetworkConfig, state: Array) -> Array:
    state = jax.nn.relu(hk.LayerNorm(-1, create_scale=True, create_offset=True, name="norm")(state))
    for layer in range(config.depth):
        state += jax.nn.relu(hk.Linear(config.width, name=f"layer_{layer}")(state))
    return state


def _value(config: NetworkConfig, state: Array) -> Array:
    critic = jax.nn.relu(hk.Linear(config.action_width, name="critic")(state))
    return hk.Linear(1, w_init=_SMALL, name="value")(critic)[:, 0]


def _flat(nest: Observation) -> Array:
    return jnp.concatenate([array.reshape(len(array), -1) for array in tree.flatten(nest)], 1, jnp.float32)


def _squash(amounts: Array) -> Array:
    """A signed square root. It brings flags and scores to a like scale, and blurs less than a logarithm."""
    amounts = amounts.astype(jnp.float32)
    return amounts * jax.lax.rsqrt(jnp.abs(amounts) + 4) / 3

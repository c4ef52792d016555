"""Where this game needs more exploration than PPO's usual entropy bonus gives."""

import dataclasses

import jax.numpy as jnp

from gakumas_acme.agents.networks.types import Array, Observation
from gakumas_acme.agents.ppo.config import PPOConfig
from gakumas_acme.envs.layout import STATE_COLUMNS

_CHOOSING_TIER = STATE_COLUMNS.index("decision.tier")
# An audition's tier moves the reward far more than other choices do, so the usual bonus would soon let the
# policy settle on the easiest, where a stronger deck earns nothing more.
_TIER_FACTOR = 50


def tier_entropy_weight(observation: Observation) -> Array:
    """PPO's `entropy_weight` for whole runs. It is 1 where a wrapper has removed or resized the state."""
    state = observation.get("state")
    if state is None or state.shape[-1] != len(STATE_COLUMNS):
        return 1
    return jnp.where(state[:, _CHOOSING_TIER] > 0, _TIER_FACTOR, 1)


def for_this_game(config: PPOConfig) -> PPOConfig:
    return dataclasses.replace(config, entropy_weight=config.entropy_weight or tier_entropy_weight)

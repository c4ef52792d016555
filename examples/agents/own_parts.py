"""A network, an optimiser and two wrappers of one's own. docs/own_agent.md shows how to train with them."""

import dm_env
import haiku as hk
import jax
import jax.numpy as jnp
import numpy as np
import optax

from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.layout import ACTION_COLUMNS

_DRINKS = ACTION_COLUMNS.index("drinks")


def network(observation: dict[str, jax.Array], card_features: jax.Array) -> tuple[jax.Array, jax.Array]:
    """Reads the draw pile as a set of cards, so it needs --card_lists, and reads what `count_options` adds."""
    cards = hk.Linear(32, with_bias=False)(card_features)  # Row 0 stands for no card, and stays zero.
    draw_pile = cards[observation["draw_pile_cards"]].sum(axis=1) / 10
    state = jnp.concatenate(
        [jnp.arcsinh(observation["state"]) / 4, draw_pile, observation["options"]], axis=1
    )
    context = hk.nets.MLP([64, 32])(state)
    actions = (
        hk.Linear(32)(jnp.arcsinh(observation["action_features"]) / 4) + cards[observation["action_cards"]]
    )
    logits = hk.nets.MLP([32, 1])(jax.nn.relu(actions + context[:, None]))[..., 0]
    return logits, hk.Linear(1)(jax.nn.relu(context))[:, 0]


def optimizer(learning_rate: jax.Array) -> optax.GradientTransformation:
    return optax.chain(optax.clip_by_global_norm(0.5), optax.adamw(learning_rate))


def count_options(envs: BatchEnvironment, observation: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    return {
        **observation,
        "options": observation["legal_actions"].mean(axis=1, keepdims=True, dtype=np.float32),
    }


def spare_drinks(
    envs: BatchEnvironment, before: dm_env.TimeStep, actions: np.ndarray, after: dm_env.TimeStep
) -> np.ndarray:
    is_drink = before.observation["action_features"][np.arange(envs.size), actions, _DRINKS] > 0
    return after.reward - 0.05 * is_drink

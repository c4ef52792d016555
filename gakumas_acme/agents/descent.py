"""Gradient descent over minibatches: the part of an update that PPO and BC share."""

from collections.abc import Callable
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import optax

from gakumas_acme.agents.networks import Array, Params
from gakumas_acme.agents.soap import in_eigenbasis

Metrics = dict[str, Array]
Loss = Callable[[Params, Any], tuple[Array, Metrics]]

_OPTIMIZER = optax.chain(
    optax.clip_by_global_norm(1.0),
    in_eigenbasis(optax.scale_by_adam(b2=0.99)),
    optax.add_decayed_weights(0.02),
)
# A fresh Adam takes full-sized steps in every weight, which would undo part of the previous phase.
_WARM_UP_STEPS = 16


class TrainingState(NamedTuple):
    params: Params
    optimizer: Any
    updates: Array  # Batches learned from in this phase.


@jax.jit
def initial_state(params: Params) -> TrainingState:
    return TrainingState(params, _OPTIMIZER.init(params), jnp.zeros((), jnp.int32))


def descend(
    loss: Loss, state: TrainingState, examples: Any, minibatches: Array, learning_rate: Array
) -> tuple[TrainingState, Metrics]:
    """Takes one gradient step for each row of `minibatches`, which holds indices into `examples`."""

    def step(state: TrainingState, indices: Array) -> tuple[TrainingState, Metrics]:
        minibatch = jax.tree.map(lambda column: column[indices], examples)
        (total, metrics), gradients = jax.value_and_grad(loss, has_aux=True)(state.params, minibatch)
        direction, optimizer = _OPTIMIZER.update(gradients, state.optimizer, state.params)
        rate = learning_rate * jnp.minimum(1, optax.tree_utils.tree_get(optimizer, "count") / _WARM_UP_STEPS)
        params = optax.apply_updates(state.params, jax.tree.map(lambda x: -rate * x, direction))
        metrics = {**metrics, "loss": total, "gradient_norm": optax.tree_utils.tree_norm(gradients)}
        return state._replace(params=params, optimizer=optimizer), metrics

    state, metrics = jax.lax.scan(step, state, minibatches)
    metrics = {**jax.tree.map(jnp.mean, metrics), "learning_rate": learning_rate}
    return state._replace(updates=state.updates + 1), metrics

"""Gradient descent over minibatches: the part of an update that PPO and BC share."""

import functools
from collections.abc import Callable
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import optax

from gakumas_acme.agents.networks.types import Array, Params
from gakumas_acme.errors import GakumasError

Metrics = dict[str, Array]
Loss = Callable[[Params, Any], tuple[Array, Metrics]]
# Makes the optimiser for a learning rate. Every gradient step calls it, with that step's rate.
Optimizer = Callable[[Array], optax.GradientTransformation]

# A fresh Adam takes full-sized steps in every weight, which would undo part of what the weights have learned.
_WARM_UP_STEPS = 16


class TrainingState(NamedTuple):
    params: Params
    optimizer: Any
    updates: Array  # Batches learned from in this phase.


def check_optimizer(optimizer: Any) -> None:
    wanted = (
        "an optimiser is a function from a learning rate to an optax GradientTransformation, as optax.adam is"
    )
    try:
        made = optimizer(1.0)
    except TypeError as error:
        raise GakumasError(f"{wanted}: {error}") from None
    if not isinstance(made, optax.GradientTransformation):
        raise GakumasError(f"{wanted}, and yours gives a {type(made).__name__}")


@functools.partial(jax.jit, static_argnames=("optimizer", "learning_rate"))
def initial_state(optimizer: Optimizer, learning_rate: float, params: Params) -> TrainingState:
    check_optimizer(optimizer)
    return TrainingState(params, optimizer(learning_rate).init(params), jnp.zeros((), jnp.int32))


def descend(
    loss: Loss,
    optimizer: Optimizer,
    state: TrainingState,
    examples: Any,
    minibatches: Array,
    learning_rate: Array,
) -> tuple[TrainingState, Metrics]:
    """Takes one gradient step for each row of `minibatches`, which holds indices into `examples`."""

    def step(state: TrainingState, row: tuple[Array, Array]) -> tuple[TrainingState, Metrics]:
        indices, rate = row
        minibatch = jax.tree.map(lambda column: column[indices], examples)
        (total, metrics), gradients = jax.value_and_grad(loss, has_aux=True)(state.params, minibatch)
        changes, optimizer_state = optimizer(rate).update(gradients, state.optimizer, state.params)
        metrics = {**metrics, "loss": total, "gradient_norm": optax.tree_utils.tree_norm(gradients)}
        return state._replace(
            params=optax.apply_updates(state.params, changes), optimizer=optimizer_state
        ), metrics

    steps = state.updates * len(minibatches) + jnp.arange(len(minibatches)) + 1
    rates = learning_rate * jnp.minimum(1, steps / _WARM_UP_STEPS)
    state, metrics = jax.lax.scan(step, state, (minibatches, rates))
    metrics = {**jax.tree.map(jnp.mean, metrics), "learning_rate": learning_rate}
    return state._replace(updates=state.updates + 1), metrics

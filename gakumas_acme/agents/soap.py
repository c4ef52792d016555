"""One-sided SOAP (Vyas et al., 2024): an optimiser that works in the eigenbasis of each layer's inputs.

An observation's columns are strongly correlated, and what tells two options apart is often a small difference
between them. Adam, which scales each weight alone, finds such directions slowly. optax has no SOAP.
"""

import functools
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import optax
import scipy.linalg  # noqa: F401  JAX uses SciPy's BLAS, which must be loaded before it can be limited.
import threadpoolctl

_COVARIANCE_DECAY = 0.99
_REFRESH_PERIOD = 20
_OPENING_REFRESHES = 4
# Keeps the basis of inputs that are always zero where it is.
_RIDGE = 1e-12


class SoapState(NamedTuple):
    steps: jax.Array
    covariances: Any  # Of each matrix's gradient, on its input side.
    bases: Any
    inner: Any


def soap(learning_rate: jax.Array) -> optax.GradientTransformation:
    """The built-in optimiser."""
    return optax.chain(
        optax.clip_by_global_norm(1.0),
        in_eigenbasis(optax.scale_by_adam(b2=0.99)),
        optax.add_decayed_weights(0.02),
        optax.scale_by_learning_rate(learning_rate),
    )


def one_blas_thread() -> AbstractContextManager[Any]:
    """Take steps, and wait for their results, within this.

    SOAP factors small matrices. BLAS's threads wait for one another by spinning, which beside an actor or on a busy
    machine makes that many times slower than one thread.
    """
    return _thread_pools().limit(limits=1, user_api="blas")


@functools.cache
def _thread_pools() -> threadpoolctl.ThreadpoolController:
    return threadpoolctl.ThreadpoolController()


def in_eigenbasis(inner: optax.GradientTransformation) -> optax.GradientTransformation:
    """Applies `inner` to the gradients of matrices in their eigenbases, and to other gradients as they are."""

    def init(params: Any) -> SoapState:
        bases = jax.tree.map(lambda weights: jnp.eye(len(weights)) if weights.ndim == 2 else None, params)
        return SoapState(jnp.zeros((), jnp.int32), optax.tree.zeros_like(bases), bases, inner.init(params))

    def update(gradients: Any, state: SoapState, params: Any = None) -> tuple[Any, SoapState]:
        covariances = jax.tree.map(_accumulate, gradients, state.covariances)
        bases = jax.lax.cond(
            (state.steps < _OPENING_REFRESHES) | (state.steps % _REFRESH_PERIOD == 0),
            lambda: jax.tree.map(_refresh, covariances, state.bases),
            lambda: state.bases,
        )
        rotated, inner_state = inner.update(
            _rotate(jax.tree.map(jnp.transpose, bases), gradients), state.inner
        )
        return _rotate(bases, rotated), SoapState(state.steps + 1, covariances, bases, inner_state)

    return optax.GradientTransformation(init, update)


def _accumulate(gradient: jax.Array, covariance: jax.Array | None) -> jax.Array | None:
    return None if covariance is None else _COVARIANCE_DECAY * covariance + gradient @ gradient.T


def _refresh(covariance: jax.Array, basis: jax.Array) -> jax.Array:
    """One step of power iteration. Each axis keeps its sign, so that the inner optimiser's momentum holds."""
    axes, triangle = jnp.linalg.qr(covariance @ basis + _RIDGE * basis)
    return axes * jnp.where(jnp.diag(triangle) < 0, -1, 1)


def _rotate(bases: Any, gradients: Any) -> Any:
    return jax.tree.map(
        lambda gradient, basis: gradient if basis is None else basis @ gradient, gradients, bases
    )

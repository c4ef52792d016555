import jax
import numpy as np
import optax
import pytest

from gakumas_acme.agents.soap import in_eigenbasis


def regression(seed):
    """Inputs that are nearly copies of one another, and one that is always zero."""
    rng = np.random.default_rng(seed)
    inputs = (rng.normal(size=(256, 1)) + 0.03 * rng.normal(size=(256, 12))) * (np.arange(12) > 0)
    targets = inputs @ rng.normal(scale=3, size=(12, 4))
    return lambda params: ((inputs @ params["w"] + params["b"] - targets) ** 2).mean()


def fit(inner, loss, steps=200):
    optimizer = optax.chain(inner, optax.scale_by_learning_rate(optax.linear_schedule(0.3, 0, steps)))

    def step(carry, _):
        params, state = carry
        updates, state = optimizer.update(jax.grad(loss)(params), state)
        return (optax.apply_updates(params, updates), state), None

    params = {"w": np.zeros((12, 4), np.float32), "b": np.zeros(4, np.float32)}
    return jax.lax.scan(step, (params, optimizer.init(params)), length=steps)[0][0]


@pytest.mark.parametrize("seed", range(3))
def test_fits_correlated_inputs_far_sooner_than_adam(seed):
    loss, adam = regression(seed), optax.scale_by_adam(b2=0.99)
    params = fit(in_eigenbasis(adam), loss)
    assert loss(params) < 0.1 * loss(fit(adam, loss))
    # A column that only a later stage fills must not have drifted by then.
    np.testing.assert_allclose(params["w"][0], 0, atol=1e-3)


@pytest.mark.parametrize("seed", range(3))
def test_the_change_of_basis_alone_changes_nothing(seed):
    loss, plain = regression(seed), optax.scale(0.1)
    rotated, expected = fit(in_eigenbasis(plain), loss, 30), fit(plain, loss, 30)
    np.testing.assert_allclose(rotated["w"], expected["w"], atol=1e-4)

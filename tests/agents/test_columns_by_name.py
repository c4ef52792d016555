"""Weights and the optimiser's state outlive a release that adds, moves or drops columns."""

import haiku as hk
import jax
import numpy as np
import optax
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gakumas_acme.agents.checkpoints import Checkpoint, Provenance
from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.networks.design import Design
from gakumas_acme.agents.parts import OwnParts
from gakumas_acme.agents.soap import soap
from gakumas_acme.envs.columns import COLUMNS
from gakumas_acme.errors import GakumasError

KEYS = ("state", "action_features", "card_features")
NAMES = list("abcde")
VALUES = {name: np.random.default_rng(ord(name)).normal(size=(2, 3)).astype(np.float32) for name in NAMES}


def own_network(observation, card_features):
    actions = hk.Linear(1)(observation["action_features"]) + hk.Linear(1)(card_features)
    return actions[..., 0], hk.nets.MLP([2, 1])(observation["state"])[:, 0]


def release(patch, names, zeroed=()):
    """Gives all three arrays these columns, and returns an observation and a card table."""
    for key in KEYS:
        patch.setitem(COLUMNS, key, tuple(names))
    rows = np.stack([VALUES[name] * (name not in zeroed) for name in names], axis=-1)
    cards, legal = np.tile(np.arange(3), (2, 1)), np.ones((2, 3), bool)
    return {
        "state": rows[:, 0],
        "action_features": rows,
        "action_cards": cards,
        "legal_actions": legal,
    }, rows[0]


def new_checkpoint(network, inputs):
    design = Design.new(NetworkConfig(4, 0, 4), OwnParts(network), False, *inputs)
    params = hk.transform(design.forward([own_network], *inputs)).init(jax.random.key(0), *inputs)
    return Checkpoint(design, params, Provenance("", 1, ""))


def outputs(checkpoint, inputs):
    fitted = checkpoint.fitted_to([own_network], *inputs)
    return hk.transform(fitted.design.forward([own_network], *inputs)).apply(fitted.params, None, *inputs)


@pytest.mark.parametrize("network", [None, own_network])
@settings(max_examples=8)
@given(names=st.permutations(NAMES))
def test_a_new_column_changes_nothing_and_a_dropped_one_reads_as_zero(network, names):
    then, now = NAMES[:4], names[:4]
    with pytest.MonkeyPatch.context() as patch:
        inputs = release(patch, then, zeroed=set(then) - set(now))
        checkpoint = new_checkpoint(network, inputs)
        expected = outputs(checkpoint, inputs)
        for found, wanted in zip(outputs(checkpoint, release(patch, now)), expected, strict=True):
            np.testing.assert_allclose(found, wanted, rtol=1e-3, atol=1e-6)


@pytest.mark.parametrize(
    "optimizer", [soap, optax.adam, lambda rate: optax.adam(rate, mu_dtype=jax.numpy.bfloat16)]
)
def test_the_optimiser_takes_the_step_that_it_would_have_taken(optimizer, monkeypatch, tmp_path):
    old = new_checkpoint(None, release(monkeypatch, "abcd"))
    layer = {"state": old.params["state"]}
    gradient = jax.tree.map(lambda weights: np.random.default_rng(0).normal(size=weights.shape), layer)
    update, state = jax.jit(optimizer(0.1).update), optimizer(0.1).init(layer)
    for _ in range(5):
        _, state = update(gradient, state, layer)
    Checkpoint(old.design, old.params, old.provenance, tuple(jax.tree.leaves(state))).save(
        tmp_path / "old.npz"
    )
    expected = update(gradient, state, layer)[0]["state"]["w"]

    saved = Checkpoint.load(tmp_path / "old.npz")
    new = saved.fitted_to((), *release(monkeypatch, "deabc"))
    layer = {"state": new.params["state"]}
    state = saved.optimizer_state(optimizer(0.1).init(layer), new.design)

    def moved(rows):
        return np.insert(np.asarray(rows)[[3, 0, 1, 2]], 1, 0, axis=0)

    gradient["state"]["w"] = moved(gradient["state"]["w"])
    np.testing.assert_allclose(update(gradient, state, layer)[0]["state"]["w"], moved(expected), atol=2e-3)
    gradient["state"]["w"][1] = 1
    assert update(gradient, state, layer)[0]["state"]["w"][1].all()  # The new column learns.


def test_columns_without_names_are_never_matched_by_guess(monkeypatch):
    observation, cards = release(monkeypatch, "abcd")
    checkpoint = new_checkpoint(None, ({**observation, "mine": np.ones((2, 3))}, cards))
    with pytest.raises(GakumasError, match="3 columns of 'mine'"):
        checkpoint.fitted_to((), {**observation, "mine": np.ones((2, 4))}, cards)

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from fake_games import PickTheLargest

from gakumas_acme.agents import networks
from gakumas_acme.agents.config import NetworkConfig


@pytest.mark.parametrize("legal", [[0, 0, 0], [0, 1, 0], [1, 1, 1]])
def test_extreme_logits_give_finite_probabilities_entropy_and_gradients(legal):
    def objective(logits):
        log_probs = networks.masked_log_softmax(logits, np.array(legal, bool))
        return networks.entropy_of(log_probs) + networks.log_prob_of(log_probs, 1)

    value, gradient = jax.value_and_grad(objective)(jnp.array([1e4, -1e4, 0.0]))
    assert np.isfinite(value) and np.isfinite(gradient).all()


def test_a_million_sampled_actions_are_legal():
    rng = np.random.default_rng(0)
    legal = rng.random((1_000_000, 4)) < 0.5
    legal[:, 2] = True
    log_probs = networks.masked_log_softmax(np.where(legal, -1e4, 1e4).astype(np.float32), legal)
    actions = networks.sample_actions(np.asarray(log_probs), rng)
    assert legal[np.arange(len(legal)), actions].all()


def test_sampling_follows_the_probabilities():
    probabilities = np.array([0.1, 0.6, 0.3])
    actions = networks.sample_actions(np.log(np.tile(probabilities, (50_000, 1))), np.random.default_rng(0))
    np.testing.assert_allclose(np.bincount(actions) / len(actions), probabilities, atol=0.01)


def test_weights_depend_on_neither_the_order_of_actions_nor_the_numbering_of_cards():
    rng = np.random.default_rng(0)
    cards = rng.random((3, 2), np.float32)
    observation = PickTheLargest([None], 8).reset(range(8)).observation
    observation["action_cards"][:] = rng.integers(0, 3, (8, 4))
    observation["action_features"][0, 0] = -32768, 32767
    network = networks.Network(NetworkConfig(16, 1, 8), cards)
    params = jax.tree.map(lambda x: rng.normal(size=x.shape), network.init(jax.random.key(0), observation))
    expected = network.apply(params, observation)

    longer_table = networks.Network(network.config, np.concatenate([rng.random((5, 2), np.float32), cards]))
    reordered = {key: value if key == "state" else value[:, ::-1] for key, value in observation.items()}
    found = longer_table.apply(params, {**reordered, "action_cards": reordered["action_cards"] + 5})
    assert np.isfinite(expected.log_probs).all()
    np.testing.assert_allclose(found.log_probs[:, ::-1], expected.log_probs, rtol=1e-3, atol=1e-3)
    np.testing.assert_allclose(found.value, expected.value, rtol=1e-3)

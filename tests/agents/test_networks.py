import types

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from fake_games import PickTheLargest

import gakumas_acme as ga
from gakumas_acme.agents.checkpoints import Checkpoint
from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.networks import policy
from gakumas_acme.agents.networks.built_in import ActionScorer
from gakumas_acme.agents.networks.pure import initial_params, make_apply
from gakumas_acme.agents.networks.widening import widen
from gakumas_acme.players.checkpoint_names import PRETRAINED


@pytest.mark.parametrize("legal", [[0, 0, 0], [0, 1, 0], [1, 1, 1]])
def test_extreme_logits_give_finite_probabilities_entropy_and_gradients(legal):
    def objective(logits):
        log_probs = policy.masked_log_softmax(logits, np.array(legal, bool))
        return policy.entropy_of(log_probs) + policy.log_prob_of(log_probs, 1)

    value, gradient = jax.value_and_grad(objective)(jnp.array([1e4, -1e4, 0.0]))
    assert np.isfinite(value) and np.isfinite(gradient).all()


def sample(logits, legal):
    networks = types.SimpleNamespace(apply=lambda own, _: (own, own[:, 0]))
    return np.asarray(policy.make_policy(networks)(logits, jax.random.key(0), {"legal_actions": legal})[0])


def test_a_million_sampled_actions_are_legal():
    rng = np.random.default_rng(0)
    legal = rng.random((1_000_000, 4)) < 0.5
    legal[:, 2] = True
    actions = sample(np.where(legal, -1e4, 1e4), legal)
    assert legal[np.arange(len(legal)), actions].all()


def test_sampling_follows_the_probabilities():
    probabilities = np.array([0.1, 0.6, 0.3])
    actions = sample(np.log(np.tile(probabilities, (50_000, 1))), np.ones((50_000, 3), bool))
    np.testing.assert_allclose(np.bincount(actions) / len(actions), probabilities, atol=0.01)


def test_weights_depend_on_neither_the_order_of_actions_nor_the_numbering_of_cards():
    rng = np.random.default_rng(0)
    cards = rng.random((3, 2), np.float32)
    observation = PickTheLargest([None], 8).reset(range(8)).observation
    observation["action_cards"][:] = rng.integers(0, 3, (8, 4))
    observation["action_features"][0, 0] = -32768, 32767
    network = ActionScorer(NetworkConfig(16, 1, 8))
    params = jax.tree.map(
        lambda x: rng.normal(size=x.shape), initial_params(network, cards, observation, jax.random.key(0))
    )
    expected = policy.predict(make_apply(network, cards), params, observation)

    longer_table = make_apply(network, np.concatenate([rng.random((5, 2), np.float32), cards]))
    reordered = {key: value if key == "state" else value[:, ::-1] for key, value in observation.items()}
    found = policy.predict(longer_table, params, {**reordered, "action_cards": reordered["action_cards"] + 5})
    assert np.isfinite(expected.log_probs).all()
    np.testing.assert_allclose(found.log_probs[:, ::-1], expected.log_probs, rtol=1e-3, atol=1e-3)
    np.testing.assert_allclose(found.value, expected.value, rtol=1e-3)


def test_a_widened_network_plays_as_before_and_its_twin_units_can_part():
    envs = ga.make_batch(16, data="builtin")
    observation = envs.reset().observation
    narrow = Checkpoint.load(PRETRAINED).fitted_to((), observation, envs.card_features)
    wide = widen(narrow, seed=0)
    before, after = (
        policy.predict(
            make_apply(ActionScorer(own.design.network), envs.card_features), own.params, observation
        )
        for own in (narrow, wide)
    )
    np.testing.assert_allclose(np.exp(after.log_probs), np.exp(before.log_probs), atol=1e-3)
    np.testing.assert_allclose(after.value, before.value, atol=1e-3)
    assert not np.allclose(*np.split(wide.params["critic"]["w"], 2))

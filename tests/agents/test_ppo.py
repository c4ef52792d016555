import dataclasses
import types

import jax
import numpy as np
import pytest
from fake_factory import SMALL_PPO, FakeFactory, small_config
from fake_games import Endless, Investment, PickTheLargest

from gakumas_acme.agents import acme_compat
from gakumas_acme.agents.descent import initial_state
from gakumas_acme.agents.ppo import learning
from gakumas_acme.agents.ppo.builder import PPOBuilder
from gakumas_acme.agents.soap import soap
from gakumas_acme.envs.layout import STATE_COLUMNS
from gakumas_acme.envs.task import Task
from gakumas_acme.training.curriculum import local_workers
from gakumas_acme.training.exploration import for_this_game
from gakumas_acme.training.weights import Weights

needs_acme = pytest.mark.skipif(not acme_compat.INSTALLED, reason=acme_compat.WHY_MISSING)


def train(game, updates, ppo=SMALL_PPO, transport="memory"):
    """Returns the network with its trained weights, and one more unroll."""
    config, factory = small_config(ppo=ppo), FakeFactory(game=game)
    weights = Weights(config, factory)
    start = weights.new()
    networks = weights.networks(start)
    with local_workers(config, factory, transport) as workers:
        unrolls = workers.unrolls()
        learner = PPOBuilder(ppo, updates).make_learner(jax.random.key(0), networks, unrolls)
        workers.assign(learner, ppo, start.design, [Task()], seed=0)
        for _ in range(updates):
            learner.step()
        if transport == "reverb":  # Unrolls that stayed behind would make a long run grow.
            assert workers.replay_client.server_info()[PPOBuilder.table].current_size <= 1
        return types.SimpleNamespace(apply=networks.apply, params=learner.save().params), next(unrolls)


def mean_reward(unroll):
    return unroll.reward.sum() / unroll.is_last[1:].sum()


def test_learns_to_take_the_largest_legal_amount():
    # Random play collects 0.5, and the best play 0.77.
    assert mean_reward(train(PickTheLargest, 60)[1]) > 0.72


def test_gives_up_a_reward_now_for_a_larger_one_later():
    assert mean_reward(train(Investment, 60)[1]) > 0.95


def test_a_truncated_game_is_valued_as_if_it_went_on():
    _, unroll = train(Endless, 80, dataclasses.replace(SMALL_PPO, discount=0.75))
    # An endless 1 is worth 4. Stopping at the cut would give under 2, and counting the filler about 2.7.
    np.testing.assert_allclose(unroll.value, 4, atol=0.15)


def test_junk_in_filler_steps_changes_nothing():
    networks, unroll = train(PickTheLargest, 2)
    filler = unroll.is_last[:-1]
    assert filler.any()

    def spoil(column, junk):
        column = column.copy()
        column[: len(filler)][filler] = junk
        return column

    junk = unroll._replace(
        observation={key: spoil(value, key != "legal_actions") for key, value in unroll.observation.items()},
        **{name: spoil(getattr(unroll, name), 3) for name in ("action", "reward", "discount", "value")},
        log_prob=spoil(unroll.log_prob, -500),
    )
    state, key = initial_state(soap, 0.01, networks.params), jax.random.key(0)
    clean, spoilt = (
        learning.update(SMALL_PPO, soap, networks.apply, state, u, key, np.float32(1)) for u in (unroll, junk)
    )
    jax.tree.map(np.testing.assert_array_equal, clean, spoilt)


@pytest.mark.parametrize("seed", range(3))
def test_advantages_match_a_plain_sum_over_each_game(seed):
    rng = np.random.default_rng(seed)
    steps, games, gamma, lam = 12, 6, 0.9, 0.7
    is_last = rng.random((steps + 1, games)) < 0.3
    is_last[1:] &= ~is_last[:-1]
    value, reward = rng.normal(size=(steps + 1, games)), rng.normal(size=(steps, games))
    discount = np.where(is_last[1:], rng.integers(0, 2, (steps, games)), 1.0)
    expected = np.zeros((steps, games))
    for start, game in zip(*np.nonzero(~is_last[:-1]), strict=True):
        for t in range(start, steps):
            error = reward[t, game] + gamma * discount[t, game] * value[t + 1, game] - value[t, game]
            expected[start, game] += (gamma * lam) ** (t - start) * error
            if is_last[t + 1, game]:
                break
    config = dataclasses.replace(SMALL_PPO, discount=gamma, gae_lambda=lam)
    unroll = learning.Unroll(None, is_last, None, None, value[:-1], reward, discount, None, None)
    np.testing.assert_allclose(learning.estimate_advantages(config, unroll, value[-1]), expected, atol=1e-5)


def test_each_task_of_a_mixture_has_advantages_of_the_same_scale():
    task = np.array([0, 1, 0, 1])
    advantages = np.random.default_rng(0).normal(5, [1, 100, 1, 100], (50, 4))
    scaled = learning.standardize_by_task(advantages, np.ones((50, 4), bool), task)
    for own in (scaled[:, task == 0], scaled[:, task == 1]):
        np.testing.assert_allclose([own.mean(), own.std()], [0, 1], atol=1e-4)


def exploration_gradient(config, logits, state=(0,)):
    """Of the loss by three logits, the last illegal, where no action has any advantage."""
    legal = np.array([[True, True, False]])
    network = jax.tree_util.Partial(lambda own, _: (own, np.zeros(1)))
    observation, zero = {"legal_actions": legal, "state": np.array([state])}, np.zeros(1, np.int32)
    examples = learning.Examples(
        observation, zero, zero, 0.0 * zero, 0.0 * zero, 1.0 + zero, np.ones(1, bool)
    )
    return jax.grad(lambda own: learning.loss(config, network, 1.0, own, examples)[0])(np.array([logits]))[0]


def test_the_barrier_pulls_back_a_legal_action_that_entropy_has_let_go():
    logits = [0.0, -20.0, 0.0]
    with_barrier, without = (
        exploration_gradient(dataclasses.replace(SMALL_PPO, barrier_cost=cost), logits) for cost in (0.02, 0)
    )
    np.testing.assert_allclose(with_barrier, [0.01, -0.01, 0], atol=1e-6)
    np.testing.assert_allclose(without, 0, atol=1e-6)


def test_only_the_choice_of_a_tier_has_a_larger_entropy_bonus():
    config = for_this_game(dataclasses.replace(SMALL_PPO, barrier_cost=0))
    week, tier, battle = (
        exploration_gradient(config, [1.0, 0.0, 0.0], [6 * (column == flag) for column in STATE_COLUMNS])[1]
        for flag in ("decision.week", "decision.tier", "mode.exam")
    )
    assert tier < 10 * week < 0 and week == battle


@needs_acme
@pytest.mark.parametrize("sizes", [(1, 1, 512), (7, 3, 5)])
def test_odd_batch_sizes_finish_through_reverb(sizes):
    num_envs, unroll_length, minibatch_size = sizes
    ppo = dataclasses.replace(
        SMALL_PPO, num_envs=num_envs, unroll_length=unroll_length, minibatch_size=minibatch_size
    )
    _, unroll = train(PickTheLargest, 5, ppo, "reverb")
    assert unroll.action.shape == (unroll_length, num_envs)
    assert unroll.version == 4  # It was played during the fifth update.


@needs_acme
def test_reverb_and_the_in_memory_queue_train_the_same_weights(capfd):
    through_reverb, in_memory = (
        train(PickTheLargest, 3, transport=t)[0].params for t in ("reverb", "memory")
    )
    jax.tree.map(np.testing.assert_array_equal, through_reverb, in_memory)
    assert capfd.readouterr().err == ""


def test_only_a_value_far_above_its_own_task_s_has_its_errors_scaled_down():
    value = np.array([[8.0, 8.0, 1.0, 1.0, 1.0, 17.0, 1e9]])
    scale = learning.error_scale(value, value < 1e9, np.array([0, 0, 1, 1, 1, 1, 1]))
    np.testing.assert_allclose(scale, [[1, 1, 1, 1, 1, 1.7, 1]], rtol=1e-6)

"""Both builders in Acme's own layout and loop, through a real Reverb server."""

import collections
import gc
import re
import runpy
from pathlib import Path

import dm_env
import haiku as hk
import jax
import numpy as np
import pytest
from dm_env import specs

import gakumas_acme as ga
from gakumas_acme.agents import (
    BCBuilder,
    BCConfig,
    NetworkConfig,
    PPOBuilder,
    PPOConfig,
    acme_compat,
    make_networks,
    make_policy,
    replay,
    save_checkpoint,
    sockets,
)
from gakumas_acme.players.greedy import GreedyPlayer

acme = pytest.importorskip("acme", reason=acme_compat.WHY_MISSING)

from acme.agents.jax import ppo  # noqa: E402
from acme.jax import networks as acme_networks  # noqa: E402
from acme.jax.layouts.local_layout import LocalLayout  # noqa: E402
from acme.utils import counting, loggers  # noqa: E402

SMALL = NetworkConfig(width=32, action_width=16)
QUICK_PPO = PPOConfig(batch_size=8, unroll_length=16, minibatch_size=32, epochs=2, learning_rate=0.01)
Board = collections.namedtuple("Board", "cue legal_actions")


class FollowTheCue(dm_env.Environment):
    """Episodes of one or two steps. The cued action pays 1, and another is illegal. It reuses its arrays."""

    def __init__(self, pack=Board._asdict):
        self._rng, self._pack = np.random.default_rng(0), pack
        self._board = Board({"lamps": np.zeros(4)}, np.zeros(4, bool))

    def reset(self):
        self._left = self._rng.integers(1, 3)
        return dm_env.restart(self._deal())

    def step(self, action):
        assert self._board.legal_actions[action]
        self._left -= 1
        reward = float(self._board.cue["lamps"][action])
        return (dm_env.transition if self._left else dm_env.termination)(reward, self._deal())

    def _deal(self):
        cued, banned = self._rng.permutation(4)[:2]
        self._board.cue["lamps"][:], self._board.legal_actions[:] = (
            np.arange(4) == cued,
            np.arange(4) != banned,
        )
        return self._pack(self._board)

    def observation_spec(self):
        return self._pack(Board({"lamps": specs.Array((4,), float)}, specs.Array((4,), bool)))

    def action_spec(self):
        return specs.DiscreteArray(4)


def make_agent(env, builder, networks, policy, **options):
    """Unless told otherwise, LocalLayout keeps its own defaults, such as a `batch_size` of 256."""
    options = {"checkpoint": False, **options}
    agent = LocalLayout(0, acme.make_environment_spec(env), builder, networks, policy, **options)
    sockets.confine(agent._replay_server.port)
    return agent


def play(env, actor, episodes):
    """The mean reward of an episode."""
    loop = acme.EnvironmentLoop(env, actor, logger=loggers.NoOpLogger())
    return np.mean([loop.run_episode()["episode_return"] for _ in range(episodes)])


def evaluate(env, builder, networks, agent, episodes=100):
    return play(
        env, builder.make_actor(jax.random.key(0), make_policy(networks, True), None, agent), episodes
    )


def test_ppo_learns_another_game_from_short_episodes_and_logs_and_counts_its_updates(tmp_path):
    env, counter, logger = FollowTheCue(), counting.Counter(), loggers.InMemoryLogger()
    builder, networks = PPOBuilder(QUICK_PPO, logger_fn=lambda: logger), make_networks(env, SMALL)
    saving = {"checkpoint": True, "workdir": str(tmp_path), "counter": counter}
    agent = make_agent(env, builder, networks, make_policy(networks), **saving)
    play(env, agent, 400)
    assert evaluate(env, builder, networks, agent) > 1.3  # Random play collects 0.5, and the best play 1.5.
    assert logger.data[-1]["learner_steps"] == counter.get_counts()["learner_steps"] == len(logger.data) > 5

    agent.save()
    restored = make_agent(env, builder, networks, make_policy(networks), **saving)
    jax.tree.map(np.testing.assert_array_equal, *(own.get_variables(["policy"]) for own in (agent, restored)))


def test_ppo_takes_acme_s_own_networks_and_policy_and_an_observation_with_fields():
    @hk.without_apply_rng
    @hk.transform
    def network(board):
        distribution, value = acme_networks.CategoricalValueHead(4)(hk.Linear(16)(board.cue["lamps"]))
        return type(distribution)(
            logits=jax.numpy.where(board.legal_actions, distribution.logits, -1e9)
        ), value

    env, blank = FollowTheCue(lambda board: board), Board({"lamps": np.zeros((1, 4))}, np.ones((1, 4), bool))
    networks = ppo.make_ppo_networks(
        acme_networks.FeedForwardNetwork(lambda key: network.init(key, blank), network.apply)
    )
    agent = make_agent(env, PPOBuilder(QUICK_PPO), networks, ppo.make_inference_fn(networks), batch_size=1)
    play(env, agent, 400)
    assert evaluate(env, PPOBuilder(), networks, agent) > 1.3


def test_bc_learns_an_exam_from_a_teacher_and_its_checkpoint_plays(tmp_path):
    env, builder = ga.make(data="builtin"), BCBuilder(BCConfig(64, 4, 0.01))
    agent = make_agent(
        env, builder, make_networks(env, SMALL), lambda *_: GreedyPlayer().act(env.batch, env.batch.observe())
    )
    play(env, agent, 60)
    save_checkpoint(tmp_path / "cloned.npz", env, agent.get_variables(["policy"])[0], SMALL)
    random, cloned = ga.evaluate(["random", str(tmp_path / "cloned.npz")], episodes=256, data="builtin")
    assert cloned["mean"] > 1.2 * random["mean"]


def test_ppo_learns_an_exam_in_the_example(capsys):
    runpy.run_path(
        str(Path(__file__).parents[2] / "examples/agents/acme_local_layout.py"), run_name="__main__"
    )
    before, after = map(int, re.findall(r"\d+", capsys.readouterr().out.splitlines()[-1]))
    assert after > 1.2 * before


def test_a_run_too_short_for_one_update_says_so():
    env = FollowTheCue()
    networks = make_networks(env, SMALL)
    agent = make_agent(env, PPOBuilder(), networks, make_policy(networks))
    play(env, agent, 5)
    with pytest.warns(UserWarning, match="learned nothing.*needs about 512"):
        del agent
        gc.collect()


@pytest.mark.parametrize(
    ("builder", "evaluation", "message"),
    [(PPOBuilder(), True, "log_prob"), (BCBuilder(), False, "a teacher")],
)
def test_a_policy_that_would_teach_nothing_is_refused(builder, evaluation, message):
    env = FollowTheCue()
    networks = make_networks(env, SMALL)
    with pytest.raises(ga.GakumasError, match=message):
        play(env, make_agent(env, builder, networks, make_policy(networks, evaluation)), 1)


def test_reverb_s_own_dataset_reads_a_table_by_its_signature():
    env, builder = FollowTheCue(), BCBuilder(BCConfig(minibatch_size=4, epochs=1))
    with replay.serve(builder.make_replay_tables(acme.make_environment_spec(env))) as server:
        client = server.localhost_client()
        teacher = builder.make_actor(
            jax.random.key(0), lambda _, __, seen: seen["cue"]["lamps"].argmax(-1), builder.make_adder(client)
        )
        play(env, teacher, 4)
        dataset = acme_compat.reverb.TimestepDataset.from_table_signature(
            client.server_address, builder.table, 1
        )
        (sample,) = dataset.take(1).as_numpy_iterator()
    np.testing.assert_array_equal(sample.data.action, sample.data.observation["cue"]["lamps"].argmax(-1))
    assert set(sample.data.value_target) <= {1, 2}

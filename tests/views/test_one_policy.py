"""A checkpoint must be the same policy wherever it plays."""

import jax
import numpy as np

from gakumas_acme.agents.checkpoints import Checkpoint
from gakumas_acme.agents.networks.policy import predict
from gakumas_acme.agents.ppo.builder import PPOBuilder
from gakumas_acme.agents.ppo.config import PPOConfig
from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import play
from gakumas_acme.players import checkpoint_names, registry
from gakumas_acme.server.simulation import simulate
from gakumas_acme.training.config import TrainingConfig
from gakumas_acme.training.curriculum import local_workers
from gakumas_acme.training.stages import CurriculumStage
from gakumas_acme.training.weights import Weights
from gakumas_acme.views.recorder import record

SEED, TASK = 7, Task(scenario="nia_master")


def test_training_evaluation_replay_and_serving_give_the_same_probabilities(tmp_path, monkeypatch):
    factory, ppo = GameFactory("builtin"), PPOConfig(num_envs=1, unroll_length=1)
    config = TrainingConfig((CurriculumStage("one", (TASK,)),))
    weights = Weights(config, factory)
    fresh, rng = weights.new(), np.random.default_rng(0)
    # A fresh network is near uniform in every state, which would hide a difference between encoders.
    params = jax.tree.map(lambda x: x + rng.normal(0, 0.05, x.shape).astype(x.dtype), fresh.params)
    monkeypatch.setattr(checkpoint_names, "PRETRAINED", tmp_path / "shipped.npz")
    Checkpoint(fresh.design, params, factory.provenance).save(checkpoint_names.PRETRAINED)
    player = registry.make_player("pretrained", factory.data)

    (moves,) = play(factory, factory.make_player("pretrained"), TASK, np.array([SEED])).moves.tolist()
    trace = record(factory.data, TASK, SEED, player, "pretrained")
    assert trace["actions"] == moves

    networks, served = weights.networks(weights.load(checkpoint_names.PRETRAINED)), []
    for count, step in enumerate(trace["battles"][0]["steps"][:5]):
        game = simulate(factory.data, TASK, SEED, moves[:count], player)
        assert game["suggestion"] == moves[count]
        observation = {name: np.array([values]) for name, values in game["observation"].items()}
        served.append(np.exp(predict(networks.apply, params, observation).log_probs[0]))
        shown = {option["option"]: option["rating"]["probability"] for option in step["options"]}
        expected = {offer["option"]: served[-1][offer["action"]] for offer in game["actions"]}
        np.testing.assert_allclose([shown[option] for option in expected], [*expected.values()], atol=1e-4)
    assert np.ptp(served[0][served[0] > 0]) > 0.01

    monkeypatch.setattr("gakumas_acme.evaluation.seeds.for_training", lambda *_: np.array([SEED]))
    with local_workers(config, factory, "memory") as workers:
        learner = PPOBuilder(ppo).make_learner(jax.random.key(0), networks, iter(()))
        workers.assign(learner, ppo, fresh.design, [TASK], seed=0)
        unroll = next(workers.unrolls())
    np.testing.assert_allclose(np.exp(unroll.log_prob), served[0][unroll.action], atol=1e-5)

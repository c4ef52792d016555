"""Training on the real simulator, with the built-in pack."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np

from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import play
from gakumas_acme.players.network import NetworkPlayer
from gakumas_acme.training.demonstrations import demonstrations
from gakumas_acme.training.stages import BUILT_IN_CURRICULUM, read_stages

EXPERIMENTS = Path(__file__).parents[2] / "experiments"


def test_a_short_run_beats_random_play_and_leaves_a_checkpoint_that_plays(tmp_path):
    flags = [
        f"--flagfile={EXPERIMENTS / 'flags/quick.flags'}",
        "--scenario=nia_master",
        "--rl_timesteps=131072",
        "--data=builtin",
        "--json",
    ]
    output = subprocess.check_output([sys.executable, EXPERIMENTS / "run_bootstrap.py", *flags], cwd=tmp_path)
    summary, task = json.loads(output), Task(scenario="nia_master")
    (stage,) = summary["stages"]
    result = stage["results"][task.name]
    assert result["mean"] > 1.5 * stage["baselines"]["random"][task.name]["mean"]

    factory = GameFactory("builtin")
    player = NetworkPlayer.load(tmp_path / summary["run_dir"] / summary["recommended_checkpoint"])
    assert (
        play(factory, player, task, np.arange(result["episodes"])).outcomes["score"].mean() == result["mean"]
    )
    envs = factory.make_envs([task], 256)
    timestep = envs.reset()
    probabilities = player.probabilities(envs, timestep)
    assert not probabilities[~timestep.observation["legal_actions"]].any()
    np.testing.assert_allclose(probabilities.sum(axis=1), 1, atol=1e-5)


def test_every_built_in_stage_replays_from_its_seeds_and_moves():
    factory = GameFactory("builtin")
    for stage in read_stages(BUILT_IN_CURRICULUM, {}):
        games = play(factory, factory.make_player("random"), stage.tasks[0], np.arange(20))
        assert len(demonstrations(factory, [games], discount=1.0).action) == (games.moves >= 0).sum()

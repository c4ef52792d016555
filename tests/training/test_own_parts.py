"""Users' networks, optimisers and wrappers, through training, checkpoints and play."""

import dataclasses
import json
import shutil
import subprocess
import sys
from pathlib import Path

import haiku as hk
import numpy as np
import optax
import pytest
from fake_factory import FakeFactory, small_config, wait_for
from fake_games import PickTheLargest

import gakumas_acme as ga
from gakumas_acme.agents import OwnParts, acme_compat
from gakumas_acme.agents.checkpoints import Checkpoint
from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation.games import play
from gakumas_acme.training import curriculum
from gakumas_acme.training.inputs import check_inputs
from gakumas_acme.training.outputs.metrics import read_metrics
from gakumas_acme.training.weights import Weights

ROOT = Path(__file__).parents[2]


def only_amounts(observation, card_features):
    amounts = observation["added"]["amounts"] / 9
    return hk.nets.MLP([8, 1])(amounts[..., None])[..., 0], hk.Linear(1)(amounts)[:, 0]


def add_amounts(envs, observation):
    return {**observation, "added": {"amounts": envs.amounts}}


def reverse(envs, before, actions, after):
    return -after.reward


def train(folder, factory, **changes):
    config = small_config(stages=small_config().stages[1:], **changes)
    with curriculum.local_workers(config, factory, "memory") as workers:
        return curriculum.train(config, factory, workers, folder)


def test_a_network_learns_a_wrapped_reward_from_an_added_key_and_plays_only_when_named(tmp_path):
    factory = FakeFactory(parts=OwnParts(only_amounts, optax.adam, [add_amounts], [reverse]))
    train(tmp_path, factory, recipe="ppo", rl_timesteps=16384, final_rl_timesteps=0)
    path = tmp_path / "stage_1_two/ppo_1/final.npz"
    (recent,) = read_metrics(tmp_path)[-1]["tasks"].values()
    assert recent["reward"] == pytest.approx(-recent["objective"])
    saved = Checkpoint.load(path)
    assert len(saved.optimizer) == 1 + 2 * 6  # Adam's count, and two moments of each array.

    player = FakeFactory(code=[add_amounts, only_amounts]).make_player(str(path))
    # Random play collects 0.5, and the worst play 0.23.
    assert play(factory, player, Task(), np.arange(64)).outcomes["objective"].mean() < 0.3
    with pytest.raises(
        ga.GakumasError, match=r"--network=\S*:only_amounts --observation_wrapper=\S*:add_amounts"
    ):
        FakeFactory(code=[only_amounts]).make_player(str(path))

    def edited(observation, card_features):
        return hk.Linear(4)(observation["added"]["amounts"] / 9), observation["state"][:, 0]

    edited.__qualname__ = "only_amounts"
    with pytest.raises(ga.GakumasError, match="not the one that was trained"):
        play(factory, FakeFactory(code=[edited, add_amounts]).make_player(str(path)), Task(), np.arange(64))


def test_the_built_in_network_starts_an_added_key_at_zero_and_bc_learns_from_it(tmp_path):
    class Blind(PickTheLargest):
        def _timestep(self, reward):
            timestep = super()._timestep(reward)
            timestep.observation["action_features"][:] = np.eye(4, 2) * 9 - np.eye(4, 2, -2) * 9
            return timestep

    Weights(small_config(), FakeFactory(game=Blind)).new().save(start := tmp_path / "start.npz")
    factory = FakeFactory(game=Blind, parts=OwnParts(observation_wrappers=add_amounts))
    (added,) = (
        own["w"]
        for name, own in Weights(small_config(), factory).load(start).params.items()
        if "added" in name
    )
    assert added.shape == (4, 16) and not added.any()
    bc = dataclasses.replace(small_config().bc, epochs=40, learning_rate=0.02)
    train(tmp_path, factory, recipe="bc", teacher="greedy", bc=bc, initial_checkpoint=start)
    assert read_metrics(tmp_path)[-1]["bc"]["accuracy"] > 0.75  # Without the amounts, it is under a half.


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (OwnParts(network=lambda seen, _: (seen["state"], seen["state"][:, :1])), r"values of shape \(1,\)"),
        (OwnParts(optimizer=lambda: optax.adam(0.1)), "a function from a learning rate"),
        (OwnParts(observation_wrappers=lambda envs, seen: None), "must return a dict"),
        (OwnParts(observation_wrappers=lambda envs, seen: {**seen, "one": 1}), "a row for each"),
        (OwnParts(observation_wrappers=lambda envs, seen: {"legal_actions": envs.legal}), "leaves out"),
        (OwnParts(reward_wrappers=lambda *_: 1.0), "one reward for each"),
        (OwnParts(network="no_such_module:net"), "cannot import"),
    ],
)
def test_a_part_of_the_wrong_form_is_refused_before_training(parts, message):
    with pytest.raises(ga.GakumasError, match=message):
        check_inputs(small_config(), FakeFactory(parts=parts))


@pytest.mark.skipif(not acme_compat.INSTALLED, reason=acme_compat.WHY_MISSING)
def test_on_the_real_games_a_killed_run_resumes_under_launchpad_from_another_folder(tmp_path):
    home, elsewhere = tmp_path / "home", tmp_path / "elsewhere"
    shutil.copytree(ROOT / "tests/specimens/0.1.0/files", home / "files")
    elsewhere.mkdir()
    for folder in (home, elsewhere):
        shutil.copy(ROOT / "examples/agents/own_parts.py", folder / "mine.py")
    playing = ["--network=mine:network", "--observation-wrapper=mine:count_options"]
    code = [*playing, "--optimizer", "mine:optimizer", "--reward-wrapper=mine:spare_drinks"]
    flags = (
        "--no-curriculum --pack=files/pack.yaml --data=builtin --card-lists --run-dir=run --recipe=ppo "
        "--iterations=1 --rl-timesteps 32768 --final-rl-timesteps=0 --num-envs=64 --unroll-length=16 "
        "--checkpoints-per-phase=8 --selection-episodes=256 --report-episodes=256 "
        "--baselines=random --minibatch-size=128"
    )
    program = Path(sys.executable).with_name("gakumas-acme")
    with subprocess.Popen(
        [program, "train", *flags.split(), *code], cwd=home, stderr=subprocess.DEVNULL
    ) as first:
        wait_for(lambda: any(home.glob("run/stage_1_*/ppo_1/*.npz")), first)
        first.kill()

    def run(*command):
        return subprocess.run(command, cwd=elsewhere, capture_output=True, encoding="utf-8", timeout=600)

    resume = [
        sys.executable,
        ROOT / "launchpad_programs/run_distributed.py",
        "--resume",
        "--run_dir=../home/run",
    ]
    refused = run(program, "train", *resume[2:], *playing)
    assert "name it again: --optimizer=mine:optimizer --reward_wrapper=mine:spare_drinks" in refused.stderr
    resumed = run(*resume, *code, "--num_actors=1", "--json")
    assert resumed.returncode == 0 and "resuming after update" in resumed.stderr, resumed.stderr
    assert "no replay" not in resumed.stderr
    summary = json.loads(resumed.stdout)
    (result,), (baseline,) = (
        own.values() for own in (summary["stages"][0]["results"], summary["stages"][0]["baselines"]["random"])
    )
    assert result["mean"] > 1.1 * baseline["mean"]

    replayed = run(program, "replay", "--player=../home/run", "--data=builtin", *playing)
    assert replayed.returncode == 0, replayed.stderr

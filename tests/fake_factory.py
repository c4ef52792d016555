"""A factory of the tiny games. As a script, it runs a command on them: fake_factory.py train --seed=1"""

import os
import sys
import time
import types

import numpy as np
from fake_games import PickTheLargest

from gakumas_acme.agents.bc.config import BCConfig
from gakumas_acme.agents.checkpoints import Provenance
from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.parts import OwnParts
from gakumas_acme.agents.ppo.config import PPOConfig
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import unknown_name
from gakumas_acme.evaluation import factory
from gakumas_acme.training.config import TrainingConfig
from gakumas_acme.training.stages import CurriculumStage


class FakeFactory(factory.GameFactory):
    def __init__(self, source=None, packs=(), code=(), parts=None, game=PickTheLargest):
        self.parts, self.packs = parts or OwnParts(), packs
        self.code = (*self.parts.for_playing, *code)
        self.data, self.description = None, "tiny games"
        self.provenance = Provenance("tiny-1", 1, source or "tiny")
        self.grades = ("F",)
        self._game = game

    def make_envs(self, tasks, size):
        return self._game(tasks, size)

    def _named_player(self, name, seed):
        rng = np.random.default_rng(seed)
        ratings = {"random": lambda envs: rng.random(envs.legal.shape), "greedy": lambda envs: envs.amounts}
        if name not in ratings:
            raise unknown_name("player", name, ratings)
        return types.SimpleNamespace(
            act=lambda envs, _: np.where(envs.legal, ratings[name](envs), -1).argmax(1)
        )


SMALL_NETWORK = NetworkConfig(width=16, action_width=16)
SMALL_PPO = PPOConfig(num_envs=64, unroll_length=8, minibatch_size=128, learning_rate=0.01)


def small_config(**changes):
    """Two stages of four updates a phase. Tests share these shapes, so that JAX compiles them once."""
    settings = {
        "stages": (CurriculumStage("one", (Task(stage="mid"),)), CurriculumStage("two", (Task(),))),
        "recipe": "bootstrap",
        "iterations": 1,
        "rl_timesteps": 2048,
        "final_rl_timesteps": 2048,
        "checkpoints_per_phase": 2,
        "teacher_episodes": 64,
        "selection_episodes": 64,
        "report_episodes": 64,
        "network": SMALL_NETWORK,
        "ppo": SMALL_PPO,
        "bc": BCConfig(minibatch_size=16),
    }
    return TrainingConfig(**{**settings, **changes})


SMALL_FLAGS = [
    "--curriculum_end_stage=2",
    "--recipe=bootstrap",
    "--iterations=1",
    "--rl_timesteps=8192",
    "--final_rl_timesteps=2048",
    "--teacher_episodes=64",
    "--selection_episodes=64",
    "--report_episodes=64",
    "--network_width=16",
    "--network_action_width=16",
    "--num_envs=64",
    "--unroll_length=8",
    "--minibatch_size=128",
    "--learning_rate=0.01",
    "--bc_minibatch_size=16",
]


def command(name, *flags):
    return [sys.executable, __file__, name, *map(str, flags)]


def wait_for(condition, process):
    deadline = time.monotonic() + 300
    while not condition():
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.01)


if __name__ == "__main__":
    os.environ["PYTHONPATH"] = os.pathsep.join(
        filter(None, [os.path.dirname(__file__), os.getenv("PYTHONPATH")])
    )
    import fake_factory  # By name, so that other processes can unpickle its class.

    from gakumas_acme.cli.main import run_command

    factory.GameFactory = fake_factory.FakeFactory
    sys.exit(run_command(sys.argv[1], sys.argv[2:]))

import functools
import subprocess
import sys
from pathlib import Path

import pytest

from gakumas_acme.envs.task import Task
from gakumas_acme.players.registry import make_player
from gakumas_acme.views.recorder import record


@pytest.fixture(scope="session")
def traced(starter):
    """Records a game, once. Tests must not change the trace."""

    @functools.cache
    def trace(player="greedy", seed=0, **fields):
        return record(starter, Task(**fields), seed, make_player(player, starter, seed), player)

    return trace


@pytest.fixture(scope="session")
def command():
    def run(*arguments, typed="", cwd=None):
        program = [Path(sys.executable).with_name("gakumas-acme"), *map(str, arguments)]
        return subprocess.run(program, input=typed, capture_output=True, text=True, cwd=cwd, timeout=900)

    return run


@pytest.fixture(scope="session")
def trained_run(command, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    budget = ["--iterations=1", "--rl_timesteps=24576", "--final_rl_timesteps=0", "--recipe=ppo"]
    games = ["--num_envs=64", "--unroll_length=128", "--selection_episodes=8", "--report_episodes=8"]
    trained = command("train", "--mode=planning", "--replay=memory", *budget, *games, f"--run_dir={folder}")
    assert trained.returncode == 0, trained.stderr
    return folder

"""Who opens a GPU, and whether they reserve its memory."""

import subprocess
import sys
from pathlib import Path


def test_a_command_that_only_plays_opens_no_gpu(gpu_openers, tmp_path):
    program = Path(sys.executable).with_name("gakumas-acme")
    subprocess.run([program, "replay", "--player=pretrained"], cwd=tmp_path, check=True)
    assert not gpu_openers()


def test_a_player_in_a_users_program_reserves_no_memory(gpu_openers):
    program = (
        "import gakumas_acme as ga; from gakumas_acme.players.registry import make_player;"
        "envs = ga.make_batch(1); make_player('pretrained', envs.data).act(envs, envs.reset())"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
    (options,) = gpu_openers().values()
    assert options["preallocate"] is False

"""Flags as gakumas-rl's users type them."""

import subprocess
import sys

import pytest

from gakumas_acme.agents.devices import check_device
from gakumas_acme.errors import GakumasError


def test_hyphens_work_on_the_command_line_and_in_flagfiles_and_the_observation_has_names(tmp_path):
    (tmp_path / "my-own.flags").write_text("--final-rl-timesteps=7\n--no-curriculum\n")
    program = "import sys; from gakumas_acme.cli.main import main; sys.exit(main())"
    flags = "train --dry-run --rl-timesteps 5 --flagfile=my-own.flags --print-observation --data=builtin"
    printed = subprocess.check_output(
        [sys.executable, "-c", program, *flags.split()], cwd=tmp_path, encoding="utf-8"
    )
    for expected in (
        "--rl_timesteps=5\n",
        "--final_rl_timesteps=7\n",
        "--nocurriculum\n",
        "mode.exam=6",
        "skips=6",
    ):
        assert expected in printed


def test_devices_go_by_pytorch_s_names_too():
    assert check_device("cuda") == check_device("cuda:0") == "gpu"
    for name, answer in (("mps", "does not run on Apple's GPUs"), ("cuda:1", "CUDA_VISIBLE_DEVICES=1")):
        with pytest.raises(GakumasError, match=answer):
            check_device(name)


def test_help_and_the_agents_settings_load_no_jax():
    program = (
        "import sys; from gakumas_acme.cli.main import run_command; run_command('train', ['--help']);"
        "from gakumas_acme.agents import OwnParts, PPOConfig; sys.exit('jax' in sys.modules)"
    )
    assert "--reward_wrapper" in subprocess.check_output([sys.executable, "-c", program], encoding="utf-8")

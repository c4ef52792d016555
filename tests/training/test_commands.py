"""The commands as users run them, in their own processes, on the tiny games."""

import csv
import io
import json
import subprocess
import sys

import pytest
from fake_simulator import SMALL_FLAGS, command, wait_for

from gakumas_acme.training.metrics import read_metrics


def run(name, *flags, cwd=None):
    return subprocess.run(command(name, *flags), capture_output=True, text=True, cwd=cwd, timeout=300)


def test_a_killed_run_resumes_from_its_own_flags_and_another_process_repeats_its_result(tmp_path):
    folder = tmp_path / "runs/001"
    with subprocess.Popen(command("train", *SMALL_FLAGS), cwd=tmp_path, stderr=subprocess.DEVNULL) as first:
        wait_for(lambda: any(folder.glob("stage_1_*/ppo_1/*.npz")), first)
        first.kill()
    resumed = run("train", "--resume", "--json", cwd=tmp_path)
    assert resumed.returncode == 0, resumed.stderr
    assert all(
        line.startswith(("Data", "Device", "Run", "Experience", "Stage", "  "))
        for line in resumed.stderr.splitlines()
    )
    assert [path.name for path in tmp_path.iterdir()] == ["runs"]
    assert read_metrics(folder)[-1]["step"] == 2 * (8192 + 2048)

    summary = json.loads(resumed.stdout)
    checkpoint = folder / summary["recommended_checkpoint"]
    evaluated = run("evaluate", "--player=random", f"--player={checkpoint}", "--episodes=64", "--csv")
    _, row = csv.DictReader(io.StringIO(evaluated.stdout))
    assert float(row["mean"]) == summary["stages"][-1]["results"][row["name"]]["mean"]
    assert float(row["difference_ci95_low"]) > 0

    again = run("train", f"--flagfile={folder / 'resolved.flags'}", "--dry_run", "--json", cwd=tmp_path)
    assert json.loads(again.stdout)["flags"] == json.loads((folder / "run.json").read_text())["flags"]
    assert [path.name for path in folder.parent.iterdir()] == ["001"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--num_envs=0", "num_envs must be at least 1"),
        ("--learning_rate=nan", "learning_rate must be"),
        ("--curriculum_start_stage=99", "start_stage must be between 1 and"),
        ("--curriculum --mode=exam", "does not go with --curriculum"),
        ("--recipe=bc", "needs a player as --teacher"),
        ("--resume", "no run under runs/"),
        ("--resume --run_dir=typo", "typo holds no run"),
        ("--rl_timestep=1", "rl_timesteps"),
    ],
)
def test_bad_flags_get_one_line_and_leave_nothing(tmp_path, flags, message):
    program = "import sys; from gakumas_acme.cli.main import main; sys.exit(main())"
    arguments = [sys.executable, "-c", program, "train", *flags.split()]
    result = subprocess.run(arguments, capture_output=True, text=True, cwd=tmp_path)
    assert result.returncode == 2
    assert message in result.stderr and result.stderr.count("\n") == 1
    assert not any(tmp_path.iterdir())

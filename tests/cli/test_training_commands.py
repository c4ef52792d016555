"""The commands as users run them, in their own processes, on the tiny games."""

import csv
import io
import json
import subprocess
import sys

import pytest
from fake_factory import SMALL_FLAGS, command, wait_for

from gakumas_acme.training.outputs.metrics import read_metrics


def run(name, *flags, cwd=None):
    return subprocess.run(command(name, *flags), capture_output=True, text=True, cwd=cwd, timeout=300)


def test_a_killed_run_resumes_from_its_own_flags_and_another_process_repeats_its_result(tmp_path):
    folder = tmp_path / "runs/001"
    rewards = tmp_path / "runs/rewards.json"
    rewards.parent.mkdir()
    rewards.write_text('{"exam": 1}')
    with subprocess.Popen(
        command("train", *SMALL_FLAGS, f"--produce_reward_config={rewards}"),
        cwd=tmp_path,
        stderr=subprocess.DEVNULL,
    ) as first:
        wait_for(lambda: any(folder.glob("stage_1_*/ppo_1/*.npz")), first)
        first.kill()
    rewards.write_text('{"exam": 2}')
    assert f"the digest of {rewards} was" in run("train", "--resume", cwd=tmp_path).stderr
    rewards.write_text('{"exam": 1}')
    resumed = run("train", "--resume", "--json", cwd=tmp_path)
    assert resumed.returncode == 0, resumed.stderr
    warning, *progress = resumed.stderr.splitlines()
    assert warning == "warning: ignoring --produce_reward_config for single battles"
    assert all(line.startswith(("Data", "Device", "Run", "Experience", "Stage", "  ")) for line in progress)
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
    assert set(folder.parent.iterdir()) == {folder, rewards}


def test_training_does_not_start_where_its_report_would_replace_a_page_of_the_users(tmp_path):
    (tmp_path / "report.html").write_text("mine")
    result = run("train", "--recipe=bc", "--teacher=greedy", "--epochs=3", f"--run_dir={tmp_path}")
    assert result.returncode == 2 and "report.html exists" in result.stderr
    assert "ignoring --epochs for BC alone" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["report.html"]


def test_a_loadout_s_name_is_neither_a_formula_in_csv_nor_a_command_to_the_terminal():
    program = (
        "from gakumas_acme.cli.evaluate import print_csv, print_table;"
        "print_csv([{'name': '=1+1', 'gain': -2.5}]); print_table([{'name': '\\x1b[2Jdeck'}])"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], encoding="utf-8")
    assert "\n'=1+1,-2.5\n" in printed and "[2Jdeck" in printed and "\x1b" not in printed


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


@pytest.mark.parametrize(
    ("flags", "recipe", "iterations", "factor"),
    [
        ("", "ppo", 1, 224),
        ("--final_rl_timesteps=9000", "ppo", 3, 1),
        ("--teacher=greedy", "bootstrap", 3, 1),
    ],
)
def test_only_a_run_that_sets_no_length_gets_the_long_last_pass(flags, recipe, iterations, factor):
    program = (
        "import sys, json; from gakumas_acme.cli.flags import training_flags as own; own.FLAGS(sys.argv);"
        "own.config(); print(json.dumps(own.resolved()))"
    )
    recorded = json.loads(subprocess.check_output([sys.executable, "-c", program, *flags.split()]))
    assert [recorded[name] for name in ("recipe", "iterations", "last_pass_factor")] == [
        recipe,
        iterations,
        factor,
    ]

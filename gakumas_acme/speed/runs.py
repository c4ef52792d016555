"""Whole training runs of one stage, as users start them: PPO, BC, the choice of a checkpoint, and the report."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from gakumas_acme.agents.bc.config import BCConfig
from gakumas_acme.speed.processes import Usage, command, run
from gakumas_acme.speed.timing import EXAM, STEPS, Bench, Figure
from gakumas_acme.training.config import TrainingConfig
from gakumas_acme.training.outputs.metrics import read_metrics

_ONE_ROUND = (f"--scenario={EXAM.scenario}", "--recipe=bootstrap", "--iterations=1", "--final_rl_timesteps=0")
_TENFOLD = {
    "PPO steps": "rl_timesteps",
    "BC games": "teacher_episodes",
    "selection games": "selection_episodes",
}


def _train(bench: Bench, program: str, *flags: str) -> tuple[Usage, Path]:
    folder = Path(tempfile.mkdtemp(dir=bench.folder))
    return run(command(bench, program, *_ONE_ROUND, f"--run_dir={folder}", *flags)), folder


def _bc_rate(folder: Path) -> float:
    """The first update is left out, since it compiles."""
    spent = [sum(row["cpu_seconds"].values()) for row in read_metrics(folder) if "bc" in row][1:]
    return BCConfig().steps_per_update * len(spent) / sum(spent)


def measure(bench: Bench) -> Iterator[Figure]:
    cases = {"one round": ""}
    if bench.thorough:
        cases |= {f"ten times the {name}": flag for name, flag in _TENFOLD.items()}
    for case, flag in cases.items():
        larger = [f"--{flag}={10 * getattr(TrainingConfig, flag)}"] if flag else []
        usage, folder = _train(bench, "train", *larger)
        yield usage.figure(case)
        if flag in ("", "teacher_episodes"):
            yield Figure(f"{case}: BC", _bc_rate(folder), STEPS, memory=usage.memory)
        if flag in ("", "rl_timesteps"):
            yield run(command(bench, "report", str(folder))).figure(f"{case}: report")


def measure_launchpad(bench: Bench) -> Iterator[Figure]:
    for steps in bench.sizes(TrainingConfig.rl_timesteps):
        usage, _ = _train(bench, "train_distributed", "--num_actors=1", f"--rl_timesteps={steps}")
        case = f"one round of {steps:,} steps"
        yield usage.figure(case)
        yield Figure(case, usage.wall_seconds, "wall seconds", memory=usage.memory)

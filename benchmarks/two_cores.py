"""Measures how much faster one process trains PPO on two cores than on one. Run it on an idle Linux machine.

usage: two_cores.py [--data=FOLDER] [--cpu_seconds=10]
"""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

from absl import app, flags

DATA = flags.DEFINE_string("data", None, "A folder of master data, or a pack.")
CPU_SECONDS = flags.DEFINE_float("cpu_seconds", 10, "Of training, for each measurement.", lower_bound=0)


def wall_rate(cores: list[int], data: str | None, cpu_seconds: float) -> float:
    """Runs in a new process, since libraries count the cores when they are imported."""
    os.sched_setaffinity(0, cores)
    from gakumas_acme.agents.devices import use_device
    from gakumas_acme.evaluation.factory import GameFactory
    from gakumas_acme.speed.throughput import measure_ppo
    from gakumas_acme.training.config import TrainingConfig
    from gakumas_acme.training.stages import BUILT_IN_CURRICULUM, mix_tasks, read_stages

    use_device()
    config = TrainingConfig(read_stages(BUILT_IN_CURRICULUM, {}))
    tasks = mix_tasks(config.stages, config.rehearsal, config.ppo.num_envs)
    return measure_ppo(GameFactory(data), tasks, cpu_seconds).steps_per_second


def main(arguments: list[str]) -> None:
    cores = sorted(os.sched_getaffinity(0))
    if len(cores) < 2:
        raise app.UsageError("this needs two cores")
    rates = []
    for count in (1, 2):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            rates.append(process.submit(wall_rate, cores[:count], DATA.value, CPU_SECONDS.value).result())
    print(
        f"one core {rates[0]:,.0f} steps a second, two cores {rates[1]:,.0f}: {rates[1] / rates[0]:.2f} times"
    )


if __name__ == "__main__":
    app.run(main)

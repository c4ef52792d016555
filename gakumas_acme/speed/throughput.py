"""Measures PPO end to end, with the same collector, queue and learner as a run."""

import dataclasses
import time
from collections.abc import Sequence

import jax

from gakumas_acme.agents.ppo.builder import PPOBuilder
from gakumas_acme.agents.ppo.learning import Unroll
from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.training.config import TrainingConfig
from gakumas_acme.training.curriculum import local_workers
from gakumas_acme.training.exploration import for_this_game
from gakumas_acme.training.stages import CurriculumStage
from gakumas_acme.training.weights import Weights


@dataclasses.dataclass(frozen=True)
class Throughput:
    """Attributes:
    steps_per_cpu_second: Decisions learned from. The filler steps that restart games do not count.
    steps_per_second: The same by the wall clock.
    shares: Of the CPU time, for `simulator`, `policy`, `replay` and `learner`.
    replay: What carried the unrolls.
    """

    steps_per_cpu_second: float
    steps_per_second: float
    shares: dict[str, float]
    replay: str


def measure_ppo(
    factory: GameFactory, tasks: Sequence[Task], cpu_seconds: float = 5.0, transport: str = "auto"
) -> Throughput:
    """Trains with the default settings for about `cpu_seconds`, after one update that compiles."""
    config = TrainingConfig((CurriculumStage("benchmark", tuple(tasks)),))
    decisions = []
    with local_workers(config, factory, transport) as workers:

        def counted(unroll: Unroll) -> Unroll:
            decisions.append(int((~unroll.is_last[:-1]).sum()))
            return unroll

        weights = Weights(config, factory)
        start = weights.new()
        builder = PPOBuilder(for_this_game(config.ppo), total_updates=1000)
        learner = builder.make_learner(
            jax.random.key(0), weights.networks(start), map(counted, workers.unrolls())
        )
        workers.assign(learner, config.ppo, start.design, tasks, seed=0)
        learner.step()
        workers.stopwatch.take()
        decisions.clear()
        started, deadline = time.perf_counter(), time.process_time() + cpu_seconds
        while not decisions or time.process_time() < deadline:
            with workers.stopwatch.section("learner"):
                learner.step()
        elapsed, seconds = time.perf_counter() - started, workers.stopwatch.take()
    total = sum(seconds.values())
    shares = {part: seconds[part] / total for part in ("simulator", "policy", "replay", "learner")}
    return Throughput(sum(decisions) / total, sum(decisions) / elapsed, shares, workers.description)

"""Training, with the same collector, queue and learner as a run."""

from collections.abc import Iterator

from gakumas_acme.speed.timing import EXAM, PLANNING, STEPS, Bench, Figure
from gakumas_acme.training.simulator import Simulator
from gakumas_acme.training.throughput import measure_ppo


def measure(bench: Bench) -> Iterator[Figure]:
    simulator = Simulator(bench.source, bench.packs)
    for name, task, target in (("exams", EXAM, 20_000), ("full runs", PLANNING, 8_000)):
        throughput = measure_ppo(simulator, [task], 4 * bench.seconds)
        yield Figure(f"{name}, {throughput.replay}", throughput.steps_per_cpu_second, STEPS, target)
        for part, share in throughput.shares.items():
            yield Figure(f"{name}: {part}", 100 * share, "% of CPU time", 15 if part == "replay" else None)

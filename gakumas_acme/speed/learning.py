"""Training, with the same collector, queue and learner as a run."""

from collections.abc import Iterator

from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.speed.throughput import measure_ppo
from gakumas_acme.speed.timing import EXAM, PLANNING, STEPS, Bench, Figure


def measure(bench: Bench) -> Iterator[Figure]:
    factory = GameFactory(bench.source, bench.packs)
    for name, task, target in (("exams", EXAM, 20_000), ("full runs", PLANNING, 8_000)):
        throughput = measure_ppo(factory, [task], 4 * bench.seconds)
        yield Figure(f"{name}, {throughput.replay}", throughput.steps_per_cpu_second, STEPS, target)
        for part, share in throughput.shares.items():
            yield Figure(f"{name}: {part}", 100 * share, "% of CPU time", 15 if part == "replay" else None)

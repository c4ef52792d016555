"""The list of measures. Each runs in a new process, so that its peak memory is its own."""

import concurrent.futures
import multiprocessing
import pkgutil
import resource
import sys

from gakumas_acme.speed.timing import Bench, Figure

MEASURES = {
    "engine": "engine:measure",
    "batch": "environments:measure_batch",
    "single": "environments:measure_single",
    "gym": "environments:measure_gym",
    "players": "players:measure",
    "ppo": "learning:measure",
}
HEADLINES = ("engine", "batch", "single", "ppo")


def _measure(name: str, bench: Bench) -> list[Figure]:
    figures = list(pkgutil.resolve_name(f"{__package__}.{MEASURES[name]}")(bench))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return [*figures, Figure("peak memory", peak, "MB")]


def run_measure(name: str, bench: Bench) -> list[Figure]:
    with concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, name, bench).result()

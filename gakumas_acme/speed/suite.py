"""The list of measures. Each runs in a new process, so that its peak memory is its own."""

import dataclasses
import importlib.util
import pkgutil

from gakumas_acme.speed.processes import call_apart
from gakumas_acme.speed.timing import Bench, Figure
from gakumas_acme.speed.usage import own_peak_megabytes

MEASURES = {
    "engine": "engine:measure",
    "batch": "environments:measure_batch",
    "single": "environments:measure_single",
    "gym": "environments:measure_gym",
    "state": "states:measure",
    "players": "players:measure",
    "ppo": "learning:measure",
    "evaluation": "evaluation:measure",
    "advice": "views:measure_advice",
    "replay": "views:measure_replay",
    "api": "api:measure",
    "training": "runs:measure",
    "launchpad": "runs:measure_launchpad",
    # After the others, which leave every cache filled.
    "startup": "startup:measure",
    "help": "startup:measure_help",
    "compile": "startup:measure_compile",
}
_NEEDS = {"api": "uvicorn", "launchpad": "launchpad"}
HEADLINES = ("engine", "batch", "single", "ppo")


def missing_package(name: str) -> str | None:
    """The optional package without which this measure cannot run here."""
    return _NEEDS[name] if name in _NEEDS and not importlib.util.find_spec(_NEEDS[name]) else None


def _measure(name: str, bench: Bench) -> list[Figure]:
    return [
        dataclasses.replace(figure, memory=figure.memory or own_peak_megabytes())
        for figure in pkgutil.resolve_name(f"{__package__}.{MEASURES[name]}")(bench)
    ]


def run_measure(name: str, bench: Bench) -> list[Figure]:
    return call_apart(_measure, name, bench)


def _identify(bench: Bench) -> dict[str, str]:
    return {"data": bench.data.description, "digest": bench.data.digest}


def identify_data(bench: Bench) -> dict[str, str]:
    return call_apart(_identify, bench)

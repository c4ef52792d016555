"""How long a user waits for the first result."""

from collections.abc import Iterator

from gakumas_acme.speed.processes import call_apart, command, run
from gakumas_acme.speed.timing import Bench, Figure, deck_question

# Each subcommand's smallest job. `report` needs a run and `serve` a client, so their own measures time them.
SMALLEST_JOBS = {
    "train": "--dry_run",
    "evaluate": "--episodes=1",
    "replay": "--output={folder}/started.html",
    "advise": "{question} --games=100",
    "optimise": None,
    "play": "--output={folder}/started.html",
    "report": None,
    "serve": None,
    "bench": None,
    "data": "check",
}
_FIRST_STEP = (
    "import gakumas_acme as ga; env = ga.make(data={source!r}, packs={packs!r}); "
    "env.step(env.reset().observation['legal_actions'].argmax())"
)


def _first_step(bench: Bench) -> list[str]:
    return ["-c", _FIRST_STEP.format(source=bench.source, packs=bench.packs)]


def measure_help(bench: Bench) -> Iterator[Figure]:
    for name in SMALLEST_JOBS:
        yield run(command(bench, name, "--help")).figure(f"{name} --help", 0.3)


def _smallest_jobs(bench: Bench) -> dict[str, list[str]]:
    paths = {"folder": bench.folder, "question": bench.write(call_apart(deck_question, bench, 20))}
    return {
        name: command(bench, name, *(word.format(**paths) for word in job.split()))
        for name, job in SMALLEST_JOBS.items()
        if job
    }


def measure(bench: Bench) -> Iterator[Figure]:
    programs = {"import gakumas_acme": ["-c", "import gakumas_acme"], "the first step": _first_step(bench)}
    for case, arguments in (programs | _smallest_jobs(bench)).items():
        yield run(arguments).figure(case)


def measure_compile(bench: Bench) -> Iterator[Figure]:
    """Starts from an empty cache, and compiles each layer in turn."""
    cache, jobs = {"GAKUMAS_CACHE_DIR": str(bench.folder / "cache")}, _smallest_jobs(bench)
    yield run(_first_step(bench), **cache).figure("data and rules, to the first step", 120)
    yield run([*jobs["evaluate"], "--player=greedy", "--player=search"], **cache).figure("then the players")
    yield run(jobs["advise"], **cache).figure("then advice")

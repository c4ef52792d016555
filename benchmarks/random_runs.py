"""Plays whole runs at random in every scenario, checks that each ends properly, and times the engine.

usage: random_runs.py [--data=FOLDER] [--runs=100000]

Random play fails most exams, so a second pass of as many runs weakens the rivals to nothing: those runs see
every week of the calendar. Set NUMBA_BOUNDSCHECK=1 to check every index too.
"""

import time

from absl import app, flags

from gakumas_acme.catalog.model.run import RUN_SCENARIOS, SCENARIOS
from gakumas_acme.catalog.sources import load_data
from gakumas_acme.produce.random_play import play_random_runs
from gakumas_acme.produce.state import Run

DATA = flags.DEFINE_string("data", None, "A folder of master data, or a pack.")
RUNS = flags.DEFINE_integer("runs", 100_000, "For each scenario and pass.", lower_bound=1)


def main(arguments: list[str]) -> None:
    data, run = load_data(DATA.value), Run.new()
    print(
        f"{'scenario':20}{'rivals':>8}{'completed':>11}{'decisions a run':>17}{'decisions a CPU-second':>24}"
    )
    for scenario in RUN_SCENARIOS:
        number = SCENARIOS.index(scenario)
        for has_rivals in (True, False):
            start = time.process_time()
            decisions, completed = play_random_runs(
                run, data.rules, data.run_rules, number, RUNS.value, has_rivals
            )
            rate = decisions / (time.process_time() - start)
            print(
                f"{scenario:20}{'real' if has_rivals else 'none':>8}{completed / RUNS.value:11.1%}"
                f"{decisions / RUNS.value:17.0f}{rate:24,.0f}"
            )


if __name__ == "__main__":
    app.run(main)

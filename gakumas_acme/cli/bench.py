"""Measures speed and peak memory on this machine.

usage: gakumas-acme bench [MEASURE ...|all] [--thorough]
Without a name, it measures the engine, a batch, one environment and PPO.

Measures: engine, batch, single, gym, state, players, ppo, evaluation, advice, replay, api, training,
launchpad, startup, help, compile.
"""

import json
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from absl import flags

from gakumas_acme.cli.flags import shared_flags
from gakumas_acme.errors import choose

SECONDS = flags.DEFINE_float(
    "seconds", 1.0, "About how long to time each case.", lower_bound=0.001, upper_bound=600
)
THOROUGH = flags.DEFINE_bool("thorough", False, "Add the small and the large cases.")


def _number(value: float) -> str:
    return f"{float(f'{value:.3g}'):,.0f}" if value >= 100 else f"{value:.3g}"


def _cells(
    measure: str, case: str, value: float, unit: str, target: float | None, memory: float
) -> dict[str, str]:
    return {
        "measure": measure,
        "case": case,
        "value": _number(value),
        "unit": unit,
        "target": _number(target) if target else "",
        "peak MB": f"{memory:,.0f}",
    }


def run(arguments: Sequence[str]) -> None:
    from gakumas_acme.cli.result_tables import print_table
    from gakumas_acme.speed.suite import HEADLINES, MEASURES, identify_data, missing_package, run_measure
    from gakumas_acme.speed.timing import Bench

    names = [choose("measure", name, [*MEASURES, "all"]) for name in arguments] or list(HEADLINES)
    results = []
    with tempfile.TemporaryDirectory() as folder:
        source, packs = shared_flags.DATA.value, tuple(shared_flags.PACKS.value)
        bench = Bench(source, packs, SECONDS.value, THOROUGH.value, Path(folder))
        identity = identify_data(bench)
        for name in MEASURES if "all" in names else names:
            if "all" in names and (package := missing_package(name)):
                print(f"Leaving out {name}, since {package} is not installed", file=sys.stderr)
                continue
            print(f"Measuring {name}...", file=sys.stderr)
            results += [{"measure": name, **vars(figure)} for figure in run_measure(name, bench)]
    if shared_flags.JSON.value:
        print(json.dumps({**identity, "results": results}, indent=2))
    else:
        print_table([_cells(**result) for result in results], f"On {identity['data']}")

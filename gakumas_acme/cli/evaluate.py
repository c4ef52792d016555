"""Plays one or more players on the same seeds, and compares each with the first.

usage: gakumas-acme evaluate --player=greedy --player=CHECKPOINT [--loadouts=FILE] [--json | --csv]
"""

import csv
import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from absl import flags

from gakumas_acme import MOST_EPISODES, MOST_SEED
from gakumas_acme.cli.flags import code_flags, shared_flags, task_flags
from gakumas_acme.cli.result_tables import print_table, result_cells
from gakumas_acme.errors import GakumasError, printable

_PLAYERS = flags.DEFINE_multi_string("player", ["greedy"], f"{shared_flags.PLAYERS_HELP} May be repeated.")
_EPISODES = flags.DEFINE_integer("episodes", 1000, "Games for each player and loadout.", 1, MOST_EPISODES)
_SEED = flags.DEFINE_integer("seed", 0, "The first game's seed; the others count up from it.", 0, MOST_SEED)
_CSV = flags.DEFINE_bool("csv", False, "Print the results as CSV.")
_SAVE_GAMES = flags.DEFINE_string("save_games", None, "Save each seed's best game here, for `train --games`.")
_SAVE_TRANSITIONS = flags.DEFINE_string(
    "save_transitions", None, "Export every game to this new folder as NumPy arrays, for offline RL."
)


def run(arguments: Sequence[str]) -> None:
    if arguments:
        raise GakumasError(f"unexpected argument {arguments[0]!r}; name players with --player")
    if _CSV.value and shared_flags.JSON.value:
        raise GakumasError("give --json or --csv, not both")
    games_file = Path(_SAVE_GAMES.value).expanduser() if _SAVE_GAMES.value else None
    if games_file and games_file.exists():
        raise GakumasError(f"{games_file} exists already")
    task = task_flags.task()
    task_flags.warn_of_unused_by([task])

    import numpy as np

    from gakumas_acme.agents.devices import use_device
    from gakumas_acme.evaluation.compare import evaluate
    from gakumas_acme.evaluation.factory import GameFactory
    from gakumas_acme.evaluation.saved_games import save_games

    use_device()
    factory = GameFactory(shared_flags.DATA.value, shared_flags.PACKS.value, code_flags.named())
    print(f"Data: {factory.description}", file=sys.stderr)
    seeds = _SEED.value + np.arange(_EPISODES.value, dtype=np.int64)
    transitions = Path(_SAVE_TRANSITIONS.value).expanduser() if _SAVE_TRANSITIONS.value else None
    results, best = evaluate(factory, _PLAYERS.value, factory.named_tasks(task), seeds, transitions)
    if shared_flags.JSON.value:
        print(json.dumps({"data": factory.description, "seed": _SEED.value, "results": results}, indent=2))
    elif _CSV.value:
        print_csv(results)
    else:
        print_table([{"name": r["name"], "player": r["player"], **result_cells(r)} for r in results])
    if games_file:
        save_games(games_file, best, factory.provenance)


def print_csv(results: Sequence[Mapping[str, Any]]) -> None:
    rows = [dict(_columns(result)) for result in results]
    writer = csv.DictWriter(
        sys.stdout, list(dict.fromkeys(key for row in rows for key in row)), lineterminator="\n"
    )
    writer.writeheader()
    writer.writerows(rows)


def _columns(fields: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in fields.items():
        if isinstance(value, list):
            value = dict(zip(("low", "high"), value, strict=True))
        if isinstance(value, Mapping):
            yield from _columns(value, f"{prefix}{key}_")
        else:
            yield prefix + key, _as_text(value) if isinstance(value, str) else value


def _as_text(name: str) -> str:
    """Loadouts are shared, and a spreadsheet would run a name that starts like a formula."""
    return "'" * name.lstrip().startswith(("=", "+", "-", "@")) + printable(name)

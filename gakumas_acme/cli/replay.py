"""Plays one lesson, exam or whole run, and writes a page that replays it, with the trace beside it as JSON.

usage: gakumas-acme replay [--player=search] [--mode=planning --scenario=nia_pro] [--output=replay.html]
       gakumas-acme replay --trace=replay.json [--output=replay.html]
"""

import dataclasses
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from absl import flags

from gakumas_acme.cli import shared_flags, task_flags, view_flags
from gakumas_acme.errors import GakumasError

_PLAYER = flags.DEFINE_string(
    "player", "greedy", "random, greedy, search, pretrained or a checkpoint's path."
)
_SEED = flags.DEFINE_integer("seed", 0, "Fixes the set-up and the draws.", 0, 2**62)
_LOADOUT = flags.DEFINE_string("loadout", None, "The name of the one of --loadouts to play.")
_OUTPUT = flags.DEFINE_string("output", "replay.html", "The page to write.")
_TRACE = flags.DEFINE_string("trace", None, "Rebuild the page from this trace instead of playing.")


def run(arguments: Sequence[str]) -> None:
    if arguments:
        raise GakumasError(f"unexpected argument {arguments[0]!r}; name the page with --output")

    from gakumas_acme.views.pages import check_replay_path, write_replay
    from gakumas_acme.views.trace import outcome_of, read_trace

    page, language = Path(_OUTPUT.value).expanduser(), view_flags.language()
    check_replay_path(page)
    game_flags = (*task_flags.FIELDS, _PLAYER, _SEED, _LOADOUT, shared_flags.DATA, shared_flags.PACKS)
    if _TRACE.value and (given := [flag.name for flag in game_flags if flag.present]):
        raise GakumasError(f"a trace already fixes the game, so --{given[0]} cannot go with --trace")
    trace = read_trace(_TRACE.value) if _TRACE.value else _play()
    write_replay(page, trace, language)
    outcome = outcome_of(trace)
    if shared_flags.JSON.value:
        print(json.dumps({"page": str(page), "trace": str(page.with_suffix(".json")), **outcome}, indent=2))
    else:
        print(f"Score {outcome['score'] or 0:,}. Open {page}; its trace is {page.with_suffix('.json')}")


def _play() -> Any:
    from gakumas_acme.catalog.sources import load_data

    task = dataclasses.replace(task_flags.task(), loadout=_LOADOUT.value)
    data = load_data(shared_flags.DATA.value, shared_flags.PACKS.value)
    print(f"Data: {data.description}", file=sys.stderr)

    from gakumas_acme.players.registry import make_player
    from gakumas_acme.views.recorder import record

    return record(data, task, _SEED.value, make_player(_PLAYER.value, data, _SEED.value), _PLAYER.value)

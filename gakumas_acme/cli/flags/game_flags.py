"""Flags of the subcommands that play one game and write its replay."""

import dataclasses
import json
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from absl import flags

from gakumas_acme.cli.flags import shared_flags, task_flags, view_flags
from gakumas_acme.envs.limits import MOST_DECISIONS
from gakumas_acme.envs.task import Task

if TYPE_CHECKING:
    from gakumas_acme.catalog.game_data import GameData
    from gakumas_acme.views.trace import Trace

SEED = flags.DEFINE_integer("seed", 0, "Fixes the set-up and the draws.", 0, 2**62)
_LOADOUT = flags.DEFINE_string("loadout", None, "The name of the one of --loadouts to play.")
_OUTPUT = flags.DEFINE_string(
    "output", "replay.html", "The page to write. Its trace goes beside it, as .json."
)

_DATA_ORIGINS = "^(the built-in pack|the master data (in|imported from))"
FIELDS = (*task_flags.FIELDS, SEED, _LOADOUT, shared_flags.DATA, shared_flags.PACKS)


def say(key: str) -> str:
    """A label in the language of `--language`."""
    from gakumas_acme.views.labels import labels

    return labels(view_flags.language() or "en").get(key, key)


def page() -> Path:
    """Checked before the game is played, so that none is played in vain."""
    from gakumas_acme.views.pages import check_replay_path

    path = Path(_OUTPUT.value).expanduser()
    check_replay_path(path)
    return path


def load() -> tuple["GameData", Task]:
    from gakumas_acme.catalog.sources import load_data

    task = dataclasses.replace(task_flags.task(), loadout=_LOADOUT.value)
    task_flags.warn_of_unused_by([task])
    data = load_data(shared_flags.DATA.value, shared_flags.PACKS.value)
    description = re.sub(_DATA_ORIGINS, lambda origin: say(origin[0]), data.description)
    print(f"{say('data')}: {description}", file=sys.stderr)
    return data, task


def save(path: Path, trace: "Trace") -> None:
    from gakumas_acme.views.pages import write_replay
    from gakumas_acme.views.trace import outcome_of

    write_replay(path, trace, view_flags.language())
    outcome, beside = outcome_of(trace), path.with_suffix(".json")
    if outcome["cut_short"]:
        print(
            f"warning: the limit of {MOST_DECISIONS} decisions in a battle cut this game short",
            file=sys.stderr,
        )
    if shared_flags.JSON.value:
        print(json.dumps({"page": str(path), "trace": str(beside), **outcome}, indent=2))
        return
    if outcome.get("grade"):
        print(f"{say('evaluation')} {outcome['score']:,}{say('with_grade').format(outcome['grade'])}")
    elif outcome["score"] is not None:
        print(f"{say('score')} {outcome['score']:,}")
    print(f"{say('replay')}: {path}\n{say('trace')}: {beside}")

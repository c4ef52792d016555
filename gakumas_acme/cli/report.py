"""Writes the page that sums up a training run: curves, checkpoints, grades, throughput and a replay.

usage: gakumas-acme report [RUN_DIR] [--output=FILE.html]
"""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from absl import flags

from gakumas_acme.cli.flags import code_flags, shared_flags, view_flags
from gakumas_acme.errors import GakumasError

if TYPE_CHECKING:
    from gakumas_acme.catalog.game_data import GameData

_RUN_DIR = flags.DEFINE_string("run_dir", None, "The run's folder. Default: the latest in runs/.")
_OUTPUT = flags.DEFINE_string("output", None, "The page to write. Default: report.html in the run's folder.")


def run(arguments: Sequence[str]) -> None:
    from gakumas_acme.training.outputs import run_folder

    named = [*arguments, *filter(None, [_RUN_DIR.value])]
    if len(named) > 1:
        raise GakumasError(f"name one run, not {len(named)}: {', '.join(named)}")
    folder = Path(named[0]).expanduser() if named else run_folder.latest_run()
    language = view_flags.language()
    if (recorded := run_folder.recorded_flags(folder)) is None:
        raise GakumasError(f"{folder} holds no training run")

    from gakumas_acme.agents.devices import use_device
    from gakumas_acme.views.report import write_report

    use_device("cpu")
    data = _data_for_replay(recorded)
    if data and data.digest != run_folder.recorded_inputs(folder)["data digest"]:
        print(
            f"warning: the replay uses {data.description}, which differs from the run's data", file=sys.stderr
        )
    page = write_report(
        folder,
        data,
        Path(_OUTPUT.value).expanduser() if _OUTPUT.value else None,
        language,
        code_flags.named(),
    )
    print(json.dumps({"page": str(page)}) if shared_flags.JSON.value else f"Report: {page}")


def _data_for_replay(recorded: Mapping[str, Any]) -> "GameData | None":
    """None if the run's own data is gone, since the rest of the report does without it."""
    from gakumas_acme.catalog.sources import load_data

    folder, packs = shared_flags.DATA.value, shared_flags.PACKS.value
    try:
        return load_data(folder or recorded["data"], packs or recorded["pack"])
    except GakumasError as error:
        if folder or packs:
            raise
        print(f"warning: the report has no replay: {error}. Give --data if it has moved", file=sys.stderr)
        return None

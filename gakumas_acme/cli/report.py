"""Writes the page that sums up a training run: curves, checkpoints, grades, throughput and a replay.

usage: gakumas-acme report [RUN_DIR] [--output=FILE.html]
"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from absl import flags

from gakumas_acme.cli.flags import code_flags, shared_flags, view_flags
from gakumas_acme.errors import GakumasError
from gakumas_acme.training.outputs import run_folder

_RUN_DIR = flags.DEFINE_string("run_dir", None, "The run's folder. Default: the latest in runs/.")
_OUTPUT = flags.DEFINE_string("output", None, "The page to write. Default: report.html in the run's folder.")


def run(arguments: Sequence[str]) -> None:
    named = [*arguments, *filter(None, [_RUN_DIR.value])]
    if len(named) > 1:
        raise GakumasError(f"name one run, not {len(named)}: {', '.join(named)}")
    folder = Path(named[0]).expanduser() if named else run_folder.latest_run()
    language = view_flags.language()
    if (recorded := run_folder.recorded_flags(folder)) is None:
        raise GakumasError(f"{folder} holds no training run")

    from gakumas_acme.agents.devices import use_device
    from gakumas_acme.catalog.sources import load_data
    from gakumas_acme.views.report import write_report

    use_device("cpu")
    data = load_data(
        shared_flags.DATA.value or recorded["data"], shared_flags.PACKS.value or recorded["pack"]
    )
    if data.digest != run_folder.recorded_inputs(folder)["data digest"]:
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

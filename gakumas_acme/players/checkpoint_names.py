"""Finds the checkpoint that a user means by a file, a run's folder or a summary."""

import functools
import sys
from pathlib import Path

from gakumas_acme.errors import GakumasError, fold, printable
from gakumas_acme.files.run_records import CURRICULUM_SUMMARY, RUNS, STAGE_SUMMARY, recommended_checkpoint
from gakumas_acme.files.storage import ASSETS

PRETRAINED = ASSETS / "players" / "pretrained.npz"


def checkpoint_path(name: str) -> Path:
    """Wherever a checkpoint is asked for, `pretrained` names the one that ships."""
    return PRETRAINED if fold(name) == "pretrained" else Path(name).expanduser()


def find_checkpoint(name: str) -> Path | None:
    """A summary, or the folder of a run or a stage, stands for what it recommends. None if `name` is no path."""
    path = checkpoint_path(name)
    if name and path.is_dir():
        for summary in (path / CURRICULUM_SUMMARY, path / STAGE_SUMMARY):
            if summary.exists():
                return recommended_checkpoint(summary)
        raise GakumasError(f"{path} recommends no checkpoint: it is not a run with a finished stage")
    if path.is_file():
        return recommended_checkpoint(path) if path.suffix == ".json" else path
    return _recommended_nearby(path) if path.suffix == ".npz" else None


def _recommended_nearby(path: Path) -> Path:
    """A stage's entry in a summary, like all summaries of 0.1.0, gives its checkpoint without the run's folder."""
    summaries = [
        summary
        for run in ("", "*/", f"{RUNS}/*/")
        for summary in sorted(Path().glob(f"{run}stage_*/{STAGE_SUMMARY}"))
    ]
    found = [
        file
        for file in map(recommended_checkpoint, summaries)
        if file.parts[-len(path.parts) :] == path.parts
    ]
    if not found:
        raise GakumasError(f"there is no checkpoint at {path}; a run's folder or its summary also names one")
    if len(found) > 1:
        raise GakumasError(f"{path} could be any of {', '.join(map(str, found))}; give one of those")
    _say_once(f"{path} is taken for {found[0]}")
    return found[0]


@functools.cache
def _say_once(message: str) -> None:
    print(printable(message), file=sys.stderr)

"""The paths in a run's record. They are as the user wrote them, so many lead from where the run was started."""

import contextlib
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from gakumas_acme.errors import fold

DIGEST_OF = "digest of "
_TASK_FIELDS = ("loadouts", "produce_reward_config")
_FILE_FLAGS = ("data", "pack", "stages", "initial_checkpoint", "games", *_TASK_FIELDS)
_PLAYER_FLAGS = ("teacher", "baselines")
# These mean what they say even beside a file of the same name.
_WORDS = ("builtin", "drawn", "best_game", "random", "greedy", "search", "pretrained")

Record = dict[str, Any]  # The content of run.json.


def where_started(run_dir: Path) -> list[str]:
    """The current folder, as seen from the run's and in full. The first still holds when both are moved."""
    ways = [os.getcwd()]
    with contextlib.suppress(ValueError):  # On Windows, no path leads from one drive to another.
        ways.insert(0, os.path.relpath(os.getcwd(), run_dir.resolve()))
    return ways


def seen_from_here(record: Record, run_dir: Path) -> Record:
    """The record, with paths that lead to the run's own files from the current folder."""
    here, run_dir = Path.cwd(), run_dir.resolve()
    # Release 0.1.0 did not record the folder, which is most often one that holds the run.
    guesses = [*[here] * (here in run_dir.parents), *run_dir.parents, here]
    folders = [*((run_dir / way).resolve() for way in record.get("started_in", ())), *guesses]
    written = _paths_of(record)
    start = max(folders, key=lambda folder: sum(os.path.exists(folder / path) for path in written))
    if start == here:
        return record
    return _with_paths(record, lambda path: str(start / path) if os.path.exists(start / path) else path)


def in_full(record: Record) -> Record:
    """The record, with one spelling for each file, so that two records can be compared."""
    return _with_paths(record, lambda path: os.path.realpath(path) if os.path.exists(path) else path)


def lost_files(flags: Mapping[str, Any]) -> list[str]:
    paths = _paths_of({"flags": {name: flags.get(name) for name in _FILE_FLAGS}, "inputs": {}})
    return [path for path in paths if not os.path.exists(os.path.expanduser(path))]


def _paths_of(record: Record) -> list[str]:
    found: list[str] = []

    def note(path: str) -> str:
        found.append(path)
        return path

    _with_paths(record, note)
    return found


def _with_paths(record: Record, change: Callable[[str], str]) -> Record:
    def changed(value: Any) -> Any:
        if isinstance(value, list):
            return [changed(item) for item in value]
        if not isinstance(value, str):
            return value
        path = re.sub("^(coached:)+", "", value)
        return (
            value if not path or fold(path) in map(fold, _WORDS) else value.removesuffix(path) + change(path)
        )

    def with_fields(mapping: Mapping[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
        return {name: changed(value) if name in names else value for name, value in mapping.items()}

    inputs = {
        DIGEST_OF + changed(name.removeprefix(DIGEST_OF)) if name.startswith(DIGEST_OF) else name: value
        for name, value in record["inputs"].items()
    }
    if "curriculum" in inputs:
        inputs["curriculum"] = [
            {**stage, "tasks": [with_fields(task, _TASK_FIELDS) for task in stage["tasks"]]}
            for stage in inputs["curriculum"]
        ]
    return {**record, "flags": with_fields(record["flags"], (*_FILE_FLAGS, *_PLAYER_FLAGS)), "inputs": inputs}

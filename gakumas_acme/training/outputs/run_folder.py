"""The folder of a run: claiming it, recording how the run was started, and refusing to spoil another."""

import contextlib
import dataclasses
import itertools
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from gakumas_acme.errors import GakumasError, printable
from gakumas_acme.files.run_records import CURRICULUM_SUMMARY, RUNS, read_json, write_json
from gakumas_acme.files.storage import write_atomically
from gakumas_acme.training.outputs import changes
from gakumas_acme.training.outputs.recorded_paths import Record, seen_from_here, where_started

_RECORD = "run.json"
_FLAGFILE = "resolved.flags"
_COMMAND = "command.txt"
_LOCK = ".lock"


@dataclasses.dataclass(frozen=True)
class RunRecord:
    """How a run was started.

    Attributes:
        flags: The value of every flag that bears on the result.
        inputs: Whatever else bears on it, such as the digest of the data, by a name fit for messages.
        flagfile: None if it was started from Python.
        defaults: Of the flags, for resuming a run that is older than some of them.
    """

    flags: Mapping[str, Any]
    inputs: Mapping[str, Any]
    flagfile: str | None
    command: str
    defaults: Mapping[str, Any] = dataclasses.field(default_factory=dict)


def stage_folder(run_dir: Path, number: int, name: str) -> Path:
    return run_dir / f"stage_{number}_{name}"


def latest_run() -> Path:
    if not (numbers := _numbered_runs()):
        raise GakumasError(f"there is no run under {RUNS}/; name one with --run_dir")
    return numbers[max(numbers)]


def new_run() -> Path:
    for number in itertools.count(max(_numbered_runs(), default=0) + 1):
        with contextlib.suppress(FileExistsError):  # Another run, started at the same moment, got it.
            (folder := RUNS / f"{number:03}").mkdir(parents=True)
            break
    return folder


def _numbered_runs() -> dict[int, Path]:
    return {int(path.name): path for path in RUNS.glob("*") if path.name.isdecimal()}


def _read_record(run_dir: Path) -> Record | None:
    record = read_json(run_dir / _RECORD)
    if record is not None and not all(isinstance(record.get(part), dict) for part in ("flags", "inputs")):
        raise GakumasError(f"{run_dir / _RECORD} is damaged: it lacks its flags or inputs")
    return record and seen_from_here(record, run_dir)


def recorded_flags(run_dir: Path) -> dict[str, Any] | None:
    record = _read_record(run_dir)
    return record and record["flags"]


def recorded_inputs(run_dir: Path) -> dict[str, Any]:
    return (_read_record(run_dir) or {}).get("inputs", {})


@contextlib.contextmanager
def claim(run_dir: Path, record: RunRecord, resume: bool, start_stage: int) -> Iterator[None]:
    """Holds `run_dir` for one run, having checked that the run will overwrite nothing."""
    import filelock  # Here, because it is a fifth of the time that `--help` takes.

    if not (run_dir / _RECORD).exists() and any(run_dir.glob("stage_*")):
        raise GakumasError(f"{run_dir} holds stages but no {_RECORD}; choose another --run_dir")
    run_dir.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(run_dir / _LOCK, blocking=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise GakumasError(f"{run_dir} is in use by another run") from None
    try:
        earlier = _read_record(run_dir)
        now = {"flags": record.flags, "inputs": record.inputs, "started_in": where_started(run_dir)}
        if earlier and resume:
            _resume(run_dir, earlier, now, record.defaults)
        else:
            _make_room(run_dir, start_stage, has_run=earlier is not None)
            write_json(run_dir / _RECORD, now)
        if record.flagfile is not None and not (resume and (run_dir / _FLAGFILE).exists()):
            write_atomically(run_dir / _FLAGFILE, record.flagfile.encode())
        with (run_dir / _COMMAND).open("a", encoding="utf-8") as commands:
            print(record.command, file=commands)
        yield
    finally:
        lock.release()


def _resume(run_dir: Path, earlier: Record, now: Record, defaults: Mapping[str, Any]) -> None:
    if edits := changes.by_user(earlier, now, defaults):
        raise GakumasError(
            f"cannot resume {run_dir}: {'; '.join(edits)}. "
            "To go on with other settings, start a new run with --initial_checkpoint"
        )
    if news := changes.by_release(earlier, now):
        heading = f"{run_dir} was started by another release, and goes on under this one:"
        print(printable("\n  ".join([heading, *news])), file=sys.stderr)
        # From here on, the run is held to this release's inputs.
        write_json(run_dir / _RECORD, {**now, "changes": [*earlier.get("changes", ()), *news]})


def _make_room(run_dir: Path, start_stage: int, has_run: bool) -> None:
    """A new run may follow earlier stages in the same folder, whose flags are kept under another name."""
    checkpoints = run_dir.glob("stage_[0-9]*_*/*/*.npz")
    begun = {int(path.parents[1].name.split("_")[1]) for path in checkpoints}
    if max(begun, default=0) >= start_stage:
        raise GakumasError(
            f"{run_dir} already holds a run that reached stage {max(begun)}. Continue it with --resume, "
            f"or choose another --run_dir (--initial_checkpoint={run_dir} takes its weights along)"
        )
    if begun:
        # If it exists, the present flags are those of a later run that stopped before its first checkpoint.
        kept = run_dir / f"up_to_stage_{max(begun)}.flags"
        if (run_dir / _FLAGFILE).exists() and not kept.exists():
            (run_dir / _FLAGFILE).replace(kept)
    elif not has_run:
        for name in (_FLAGFILE, _COMMAND, "metrics.jsonl", CURRICULUM_SUMMARY):
            if (run_dir / name).exists():
                raise GakumasError(f"{run_dir} already holds a {name}; choose another --run_dir")

"""The folder of a run: claiming it, recording how the run was started, and refusing to spoil another."""

import contextlib
import dataclasses
import itertools
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from gakumas_acme.errors import GakumasError
from gakumas_acme.files.run_records import CURRICULUM_SUMMARY, RUNS, read_json, write_json
from gakumas_acme.files.storage import write_atomically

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
    """

    flags: Mapping[str, Any]
    inputs: Mapping[str, Any]
    flagfile: str
    command: str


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


def recorded_flags(run_dir: Path) -> dict[str, Any] | None:
    record = read_json(run_dir / _RECORD)
    return record and record["flags"]


def recorded_inputs(run_dir: Path) -> dict[str, Any]:
    return (read_json(run_dir / _RECORD) or {}).get("inputs", {})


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
        earlier = read_json(run_dir / _RECORD)
        if earlier and resume:
            _check_unchanged(run_dir, earlier, record)
        else:
            _make_room(run_dir, start_stage, has_run=earlier is not None)
            write_json(run_dir / _RECORD, {"flags": record.flags, "inputs": record.inputs})
        if not (resume and (run_dir / _FLAGFILE).exists()):
            write_atomically(run_dir / _FLAGFILE, record.flagfile.encode())
        with (run_dir / _COMMAND).open("a", encoding="utf-8") as commands:
            print(record.command, file=commands)
        yield
    finally:
        lock.release()


def _check_unchanged(run_dir: Path, earlier: Mapping[str, Any], record: RunRecord) -> None:
    changes = [
        f"{prefix}{name} was {earlier[group].get(name)} and is now {value}"
        for group, prefix in (("flags", "--"), ("inputs", "the "))
        for name, value in getattr(record, group).items()
        if earlier[group].get(name) != value
    ]
    if changes:
        raise GakumasError(
            f"cannot resume {run_dir}: {'; '.join(changes)}. "
            "To go on with other settings, start a new run with --initial_checkpoint"
        )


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
        if not (kept := run_dir / f"up_to_stage_{max(begun)}.flags").exists():
            (run_dir / _FLAGFILE).replace(kept)
    elif not has_run:
        for name in (_FLAGFILE, _COMMAND, "metrics.jsonl", CURRICULUM_SUMMARY):
            if (run_dir / name).exists():
                raise GakumasError(f"{run_dir} already holds a {name}; choose another --run_dir")

"""A run's metrics, as JSON lines and for TensorBoard."""

import collections
import json
import time
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from tensorboardX.event_file_writer import EventsWriter
from tensorboardX.proto import event_pb2, summary_pb2

from gakumas_acme.files.versions import check_version

FORMAT_VERSION = 2
_FILE = "metrics.jsonl"


class MetricsLog:
    """Writes in the caller's thread, so that a full disk is an ordinary error."""

    def __init__(self, run_dir: Path) -> None:
        self._lines = (run_dir / _FILE).open("a+b")
        self._lines.seek(0)
        self._lines.truncate(self._lines.read().rfind(b"\n") + 1)  # A killed run may have left half a line.
        (run_dir / "tensorboard").mkdir(exist_ok=True)
        self._events = EventsWriter(str(run_dir / "tensorboard" / "events"))

    def write(self, row: Mapping[str, Any]) -> None:
        """`row` has `stage`, `phase`, `update` and `step`, and groups of numbers in nested mappings."""
        self._lines.write(json.dumps({"format_version": FORMAT_VERSION, **row}).encode() + b"\n")
        self._lines.flush()
        values = [
            summary_pb2.Summary.Value(tag=tag, simple_value=number)
            for name, group in row.items()
            if isinstance(group, Mapping)
            for tag, number in _flatten(name, group)
        ]
        summary = summary_pb2.Summary(value=values)
        self._events.write_event(event_pb2.Event(wall_time=time.time(), step=row["step"], summary=summary))
        self._events.flush()

    def close(self) -> None:
        self._lines.close()
        self._events.close()


def _flatten(prefix: str, group: Mapping[str, Any]) -> Iterator[tuple[str, float]]:
    for name, value in group.items():
        if isinstance(value, Mapping):
            yield from _flatten(f"{prefix}/{name}", value)
        else:
            yield f"{prefix}/{name}", value


def read_metrics(run_dir: Path) -> list[dict[str, Any]]:
    """One row for each update. Where a resumed run repeated an update, the repeat counts."""
    rows = map(_read_row, (run_dir / _FILE).read_bytes().split(b"\n")[:-1])
    return list({(row["stage"], row["phase"], row["update"]): row for row in rows}.values())


def _read_row(line: bytes) -> dict[str, Any]:
    row = json.loads(line)
    check_version(_FILE, row.get("format_version"), FORMAT_VERSION)
    if row["format_version"] == 1:
        for label, recent in row.get("tasks", {}).items():
            if (
                "_planning" in label
            ):  # A whole run's objective was on a scale of its own. It now equals its reward.
                recent["objective"] = recent["reward"]
    return row


def ppo_cpu_seconds(rows: Iterable[Mapping[str, Any]]) -> dict[str, float]:
    """Where PPO's time went. Each phase's first update is left out, since it compiles."""
    total: collections.Counter = collections.Counter()
    for row in rows:
        if "ppo" in row and row["update"] > 1:
            total.update(row["cpu_seconds"])
    return dict(total)

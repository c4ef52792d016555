"""Turns the rows of a run's metrics into curves that show nothing that did not happen."""

import itertools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

_MOST_POINTS = 240
# A point needs this many games. Where a task's phases never get so far, half of their most will do, down to 30.
_ENOUGH_GAMES, _FEWEST_GAMES = 100, 30
_Row = Mapping[str, Any]


def well_sampled(updates: Sequence[_Row]) -> dict[str, list[_Row]]:
    """By task, its recent results at each `step`, but for those at a phase's start that rest on few games."""
    points: dict[str, list[_Row]] = {}
    for row in updates:
        for label, recent in row["tasks"].items():
            own = points.setdefault(label, [])
            point = {**recent, **{name: row[name] for name in ("stage", "phase", "step")}}
            own.append(point | {"games": _games_behind(point, own[-1] if own else None)})
    return {label: _with_enough_games(own) for label, own in points.items()}


def _games_behind(point: _Row, previous: _Row | None) -> int:
    """`episodes` counts from the stage's start or from a resume, and a mean from the phase's start."""
    if not previous or previous["stage"] != point["stage"] or point["episodes"] < previous["episodes"]:
        return point["episodes"]
    earlier = previous["games"] if previous["phase"] == point["phase"] else 0
    return earlier + point["episodes"] - previous["episodes"]


def _with_enough_games(points: Sequence[_Row]) -> list[_Row]:
    enough = max(_FEWEST_GAMES, min(_ENOUGH_GAMES, max(point["games"] for point in points) // 2))
    return [point for point in points if point["games"] >= enough]


def curve(points: Sequence[_Row], figure: str) -> list[list[float]]:
    return _thin([(point["step"], point[figure]) for point in points if figure in point])


def unbroken_pairs(updates: Sequence[_Row], run_dir: Path) -> list[tuple[_Row, _Row]]:
    """Consecutive updates of one phase, between which the run was not stopped and resumed."""
    # Each start or resume opens a file for TensorBoard, named events.out.tfevents.SECOND.HOST.
    starts = [
        int(file.name.split(".")[3]) for file in run_dir.glob("tensorboard/events.out.tfevents.[0-9]*.*")
    ]
    return [
        (earlier, row)
        for earlier, row in itertools.pairwise(updates)
        if row["update"] == earlier["update"] + 1
        and row["time"] > earlier["time"]
        and not any(earlier["time"] < start <= row["time"] for start in starts)
    ]


def throughput(pairs: Sequence[tuple[_Row, _Row]]) -> list[list[float]]:
    """Steps a second."""
    return _thin(
        [
            (row["step"], (row["step"] - earlier["step"]) / (row["time"] - earlier["time"]))
            for earlier, row in pairs
        ]
    )


def _thin(points: Sequence[tuple[float, float]]) -> list[list[float]]:
    """Averages neighbours, so that a long run's page stays small."""
    parts = np.array_split(np.array(points), min(len(points), _MOST_POINTS)) if points else []
    return [part.mean(axis=0).round(4).tolist() for part in parts]

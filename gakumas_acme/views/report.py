"""The page that sums up a training run, finished or not."""

import itertools
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from gakumas_acme.agents.parts import Code
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import GRADES
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation import seeds
from gakumas_acme.evaluation.progress import Display
from gakumas_acme.files.run_records import CURRICULUM_SUMMARY, STAGE_SUMMARY, read_json
from gakumas_acme.files.storage import write_atomically
from gakumas_acme.players.network import NetworkPlayer
from gakumas_acme.training.outputs import run_folder
from gakumas_acme.training.outputs.metrics import ppo_cpu_seconds, read_metrics
from gakumas_acme.views.pages import REPLAY_PARTS, build_page, check_page_path
from gakumas_acme.views.trace import Trace

REPORT_PAGE = "report.html"
_MOST_POINTS = 240
_Rows = Sequence[Mapping[str, Any]]


def write_report(
    run_dir: Path,
    data: GameData | None,
    page: Path | None = None,
    language: str | None = None,
    code: Sequence[Code] = (),
) -> Path:
    """`data` is for the replay of the recommended checkpoint, which is left out without it. Returns the page's path."""
    page = page or run_dir / REPORT_PAGE
    check_page_path(page)
    try:
        summary = read_json(run_dir / CURRICULUM_SUMMARY) or {}
        content = {"report": summarise_run(run_dir, summary), "trace": _replay(run_dir, summary, data, code)}
    except (KeyError, TypeError, json.JSONDecodeError) as error:
        raise GakumasError(f"the records in {run_dir} are damaged: {error!r}") from None
    write_atomically(page, build_page((*REPLAY_PARTS, "report"), content, language).encode())
    return page


def summarise_run(run_dir: Path, summary: Mapping[str, Any]) -> dict[str, Any]:
    rows, stages = read_metrics(run_dir), summary.get("stages", [])
    updates = [row for row in rows if "ppo" in row]
    return {
        "name": run_dir.resolve().name,
        "recommended_checkpoint": summary.get("recommended_checkpoint"),
        "is_finished": "final_results" in summary,
        "steps": max((row["step"] for row in rows), default=0),
        "grades": GRADES,
        "spans": _spans(updates),
        "tasks": _tasks(updates, summary),
        "comparisons": [_comparison(run_dir, stage) for stage in stages],
        "throughput": _thin(_throughput(updates)),
        "cpu_seconds": ppo_cpu_seconds(rows),
        "warnings": [warning for row in updates for warning in row["warnings"]],
    }


def _spans(updates: _Rows) -> list[dict[str, Any]]:
    """The steps of each stage."""
    ends = {row["stage"]: row["step"] for row in updates}
    starts = [0, *ends.values()]
    return [
        {"name": name, "from": start, "to": end}
        for (name, end), start in zip(ends.items(), starts, strict=False)
    ]


def _tasks(updates: _Rows, summary: Mapping[str, Any]) -> list[dict[str, Any]]:
    """For each task, its curves and the results of the baselines, of its own stage, and of the last stage."""
    curves: dict[str, list[tuple[float, ...]]] = {}
    pass_curves: dict[str, list[tuple[float, ...]]] = {}
    for row in updates:
        for label, recent in row["tasks"].items():
            curves.setdefault(label, []).append((row["step"], recent["score"]))
            if "pass_rate" in recent:
                pass_curves.setdefault(label, []).append((row["step"], recent["pass_rate"]))
    baselines: dict[str, dict[str, Any]] = {}
    trained: dict[str, dict[str, Any]] = {}
    for stage in summary.get("stages", []):
        for label, result in stage["results"].items():
            baselines[label] = {player: results[label] for player, results in stage["baselines"].items()}
            trained.setdefault(label, {"after_stage": result})
    for results in summary.get("final_results", {}).values():
        for label, result in results.items():
            trained.setdefault(label, {})["at_end"] = result
    return [
        {
            "name": label,
            "curve": _thin(curves.get(label, [])),
            "pass_curve": _thin(pass_curves.get(label, [])),
            "baselines": _without_folders(baselines.get(label, {})),
            "trained": trained.get(label, {}),
        }
        for label in dict.fromkeys([*trained, *curves])
    ]


def _without_folders(by_player: Mapping[str, Any]) -> dict[str, Any]:
    """A page is made to be shared, so it shows no paths. Checkpoints with one file name are numbered."""
    names = [Path(player).name for player in by_player]
    return {
        name if names.count(name) == 1 else f"{name} ({names[: place + 1].count(name)})": result
        for place, (name, result) in enumerate(zip(names, by_player.values(), strict=True))
    }


def _comparison(run_dir: Path, stage: Mapping[str, Any]) -> dict[str, Any]:
    folder = run_folder.stage_folder(run_dir, stage["number"], stage["name"])
    own = read_json(folder / STAGE_SUMMARY) or {"candidates": []}
    return {
        "name": stage["name"],
        "candidates": [
            {**candidate, "is_recommended": candidate["checkpoint"] == own["recommended_checkpoint"]}
            for candidate in own["candidates"]
        ],
    }


def _throughput(updates: _Rows) -> list[tuple[float, ...]]:
    """Steps a second between consecutive updates of one phase."""
    return [
        (row["step"], (row["step"] - earlier["step"]) / (row["time"] - earlier["time"]))
        for earlier, row in itertools.pairwise(updates)
        if row["update"] == earlier["update"] + 1 and row["time"] > earlier["time"]
    ]


def _thin(points: Sequence[tuple[float, ...]]) -> list[list[float]]:
    """Averages neighbours, so that a long run's page stays small."""
    parts = np.array_split(np.array(points), min(len(points), _MOST_POINTS)) if points else []
    return [part.mean(axis=0).round(4).tolist() for part in parts]


def _replay(
    run_dir: Path, summary: Mapping[str, Any], data: GameData | None, code: Sequence[Code]
) -> Trace | None:
    """The recommended checkpoint's first reported game, on the first task of the last finished stage."""
    if not summary or data is None:
        return None
    from gakumas_acme.views.recorder import record  # Here, because importing it loads the compiled rules.

    plan = {stage["name"]: stage for stage in run_folder.recorded_inputs(run_dir)["curriculum"]}
    if (stage := plan.get(summary["stages"][-1]["name"])) is None:
        return None  # That stage is an earlier run's, and this run has yet to finish one.
    checkpoint = summary["recommended_checkpoint"]
    try:
        player = NetworkPlayer.load(run_dir / checkpoint, code)
        trace = record(data, Task(**stage["tasks"][0]), seeds.REPORT[0], player, checkpoint)
    except GakumasError as error:  # The curves are still good after a file of loadouts has moved.
        Display().warn(f"the report has no replay: {error}")
        return None
    return {**trace, "player": checkpoint}

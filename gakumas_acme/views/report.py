"""The page that sums up a training run, finished or not."""

import json
import math
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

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
from gakumas_acme.views import report_curves
from gakumas_acme.views.pages import REPLAY_PARTS, build_page, check_page_path
from gakumas_acme.views.trace import Trace

REPORT_PAGE = "report.html"
_NORMAL_95 = 1.96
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
    write_atomically(
        page, build_page((*REPLAY_PARTS, "tables", "verdicts", "report"), content, language).encode()
    )
    return page


def summarise_run(run_dir: Path, summary: Mapping[str, Any]) -> dict[str, Any]:
    rows, stages = read_metrics(run_dir), summary.get("stages", [])
    updates = [row for row in rows if "ppo" in row]
    unbroken = report_curves.unbroken_pairs(updates, run_dir)
    return {
        "name": run_dir.resolve().name,
        "recommended_checkpoint": summary.get("recommended_checkpoint"),
        "stop": None if "final_results" in summary else _stop(run_dir, rows, len(stages)),
        "steps": max((row["step"] for row in rows), default=0),
        "grades": GRADES,
        "spans": _spans(updates),
        "tasks": _tasks(updates, summary),
        "comparisons": [_comparison(run_dir, stage) for stage in stages],
        "throughput": report_curves.throughput(unbroken),
        "cpu_seconds": ppo_cpu_seconds(row for _, row in unbroken),
        "warnings": [warning for row in updates for warning in row["warnings"]],
    }


def _stop(run_dir: Path, rows: _Rows, finished_stages: int) -> dict[str, Any]:
    """Where an unfinished run has got to, and the command that goes on from the folder that holds it."""
    is_from_python = "curriculum" not in (run_folder.recorded_flags(run_dir) or {})
    command = f"gakumas-acme train --resume --run_dir={shlex.quote(run_dir.resolve().name)}"
    return {
        "last_update": {name: rows[-1][name] for name in ("stage", "phase", "update")} if rows else None,
        "finished_stages": finished_stages,
        "command": None if is_from_python else command,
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
    recent = report_curves.well_sampled(updates)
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
            "is_run": "_planning" in label,
            "curve": report_curves.curve(recent.get(label, []), "score"),
            "pass_curve": report_curves.curve(recent.get(label, []), "pass_rate"),
            "baselines": _without_folders(baselines.get(label, {})),
            "trained": trained.get(label, {}),
            "versus_greedy": _versus_greedy(trained.get(label, {}), baselines.get(label, {}).get("greedy")),
        }
        for label in dict.fromkeys([*trained, *recent])
    ]


def _versus_greedy(trained: Mapping[str, Any], greedy: Mapping[str, Any] | None) -> dict[str, Any] | None:
    """The latest policy's lead. A run that kept no paired interval gets one from the two standard errors."""
    if not trained or not greedy:
        return None
    when = "at_end" if "at_end" in trained else "after_stage"
    result = trained[when]
    if paired := result.get("versus_greedy"):
        return {"when": when, "mean": paired["mean"], "ci95": paired["ci95"], "is_paired": True}
    lead, interval = result["mean"] - greedy["mean"], None
    if result["se"] is not None and greedy["se"] is not None:
        margin = _NORMAL_95 * math.hypot(result["se"], greedy["se"])
        interval = [lead - margin, lead + margin]
    return {"when": when, "mean": lead, "ci95": interval, "is_paired": False}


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

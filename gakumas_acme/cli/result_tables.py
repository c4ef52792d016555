"""Results as tables for the terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from gakumas_acme.envs.limits import MOST_DECISIONS
from gakumas_acme.errors import printable

_AT_LEAST = "≥"
_NAME_COLUMNS = ("name", "player", "stage", "task", "grades", "measure", "case", "unit", "verdict")


def result_cells(result: Mapping[str, Any]) -> dict[str, str]:
    quantiles = result["quantiles"]
    cells = {
        "score": _score(result),
        "5% / 50% / 95%": " / ".join(f"{quantiles[name]:,.0f}" for name in ("p5", "p50", "p95")),
        "passed": pass_cell(result, ".1%"),
        "stamina": f"{result['stamina']:.1f}",
    }
    if difference := result.get("difference"):
        interval = " [{:+,.0f}, {:+,.0f}]".format(*difference["ci95"]) if difference["ci95"] else ""
        cells["gain [95% interval]"] = f"{difference['mean']:+,.0f}{interval}"
    if "grades" in result:
        cells["grades"] = " ".join(f"{grade} {share:.0%}" for grade, share in result["grades"].items())
    return cells


def print_closing_table(summary: Mapping[str, Any], episodes: int) -> None:
    rows = closing_rows(summary)
    print_table(rows, f"Mean score and pass rate on {episodes} unseen seeds")
    if any(_AT_LEAST in cell for row in rows for cell in row.values()):
        print(f"{_AT_LEAST} marks results with games that the limit of {MOST_DECISIONS} decisions cut short.")


def closing_rows(summary: Mapping[str, Any]) -> list[dict[str, str]]:
    """Each task's score and pass rate: the baselines', its own stage's, and the run's last checkpoint's."""
    trained = {stage["name"]: stage for stage in summary["stages"]}
    rows, shown = [], set[str]()
    for name, all_finals in summary["final_results"].items():
        stage = trained.get(name)
        # A task that a later stage keeps up has its row already.
        finals = {task: final for task, final in all_finals.items() if task not in shown} or all_finals
        shown.update(finals)
        for task, final in finals.items():
            players = {**stage["baselines"], "after its stage": stage["results"]} if stage else {}
            results = {player: by_task[task] for player, by_task in players.items() if task in by_task}
            cells = {player: f"{_mean(r)} {pass_cell(r):>4}" for player, r in results.items()}
            title = name if len(finals) == 1 else f"{name}: {task}"
            rows.append({"stage": title, **cells, "at the end": f"{_score(final)} {pass_cell(final):>4}"})
    return rows


def bound(result: Mapping[str, Any]) -> str:
    """Marks a figure that games cut short have lowered. Results stored by 0.1.0 do not count those."""
    return _AT_LEAST if result.get("cut_short") else ""


def _mean(result: Mapping[str, Any]) -> str:
    return f"{bound(result)}{result['mean']:,.0f}"


def pass_cell(result: Mapping[str, Any], form: str = ".0%", key: str = "pass_rate") -> str:
    rate = result[key]
    return "-" if rate is None else f"{bound(result) * (rate < 1)}{rate:{form}}"


def _score(result: Mapping[str, Any]) -> str:
    return _mean(result) + ("" if result["se"] is None else f" ± {result['se']:,.0f}")


def print_table(rows: Sequence[Mapping[str, str]], title: str | None = None) -> None:
    from rich import box  # Here, so that `--help` does not wait for it.
    from rich.console import Console
    from rich.table import Table

    columns = list(dict.fromkeys(column for row in sorted(rows, key=len, reverse=True) for column in row))
    table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in columns:
        table.add_column(column, justify="left" if column in _NAME_COLUMNS else "right", overflow="fold")
    for row in rows:
        table.add_row(*(printable(row.get(column, "")) for column in columns))
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 1000  # A file or a pipe gets whole lines.
    console.print(table)

"""Results as tables for the terminal."""

from collections.abc import Mapping, Sequence
from typing import Any

from gakumas_acme.envs.limits import MOST_DECISIONS
from gakumas_acme.errors import printable

_AT_LEAST = "≥"
_NAME_COLUMNS = ("name", "player", "stage", "task", "grade", "grades", "measure", "case", "unit", "verdict")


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
    if verdict := closing_verdict(summary):
        print(verdict)


def closing_verdict(summary: Mapping[str, Any]) -> str:
    """Names the tasks on which the last checkpoint does not beat `greedy`. Empty if that was no baseline."""
    intervals = {
        task: result["versus_greedy"]["ci95"]
        for results in summary["final_results"].values()
        for task, result in results.items()
        if "versus_greedy" in result
    }
    behind = [task for task, (_, high) in intervals.items() if high < 0]
    level = [task for task, (low, high) in intervals.items() if low <= 0 <= high]
    lines = [f"The policy is BEHIND greedy on {', '.join(behind)}."] * bool(behind)
    lines += [f"The policy cannot be told from greedy on {', '.join(level)}."] * bool(level)
    return "\n".join(lines) or ("The policy is ahead of greedy on every task." if intervals else "")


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
            if "versus_greedy" in final:
                rows[-1]["over greedy [95% interval]"] = _gain_over_greedy(final)
    return rows


def _gain_over_greedy(result: Mapping[str, Any]) -> str:
    """As a share of that player's mean score or, if it scores nothing, in points."""
    gain = result["versus_greedy"]
    greedy = result["mean"] - gain["mean"]
    unit, form = (greedy, "+.1%") if greedy >= 1 else (1, "+,.0f")
    mean, low, high = (format(points / unit, form) for points in (gain["mean"], *gain["ci95"]))
    return f"{mean} [{low}, {high}]"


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


def print_table(
    rows: Sequence[Mapping[str, str]], title: str | None = None, headings: Mapping[str, str] | None = None
) -> None:
    """A column is headed by its key, unless `headings` has other words for it."""
    from rich import box  # Here, so that `--help` does not wait for it.
    from rich.console import Console
    from rich.table import Table

    columns = list(dict.fromkeys(column for row in sorted(rows, key=len, reverse=True) for column in row))
    table = Table(title=title, title_justify="left", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column in columns:
        heading = (headings or {}).get(column, column)
        table.add_column(heading, justify="left" if column in _NAME_COLUMNS else "right", overflow="fold")
    for row in rows:
        table.add_row(*(printable(row.get(column, "")) for column in columns))
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 1000  # A file or a pipe gets whole lines.
    console.print(table)

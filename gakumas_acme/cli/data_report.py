"""What `data import` and `data check` report: first as JSON, and then as lines made from that."""

import collections
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gakumas_acme.catalog.changes import changes_between
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.gaps import by_cause, gaps_in, some_of
from gakumas_acme.catalog.model.catalog import SECTIONS
from gakumas_acme.catalog.readers.master.census import take_census
from gakumas_acme.catalog.readers.master.rows import Tables

Report = dict[str, Any]

_MOST_CAUSES_IN_BRIEF = 10
_MOST_CHANGES_NAMED = 12
# The other sections have ids for names, so their changes are only counted.
_NAMED_SECTIONS = ("cards", "items", "drinks", "idols", "supports", "scenarios", "settings")


def contents(data: GameData, losses: list[str]) -> Report:
    gaps = gaps_in(data)
    return {
        "counts": {section: len(getattr(data.catalog, section)) for section in SECTIONS},
        "left_out": [vars(gap) for gap in gaps],
        "causes": [
            {"cause": cause.text, "fields": cause.fields, "left_out": [vars(gap) for gap in cause.gaps]}
            for cause in by_cause(gaps)
        ],
        "unplayable": [
            {"idol": idol, "scenario": scenario, "reason": reason}
            for (idol, scenario), reason in data.run_index.lost.items()
        ],
        "losses": losses,
    }


def changes(previous: GameData | None, data: GameData) -> Report:
    if previous is None:
        return {}
    return {"changes": [vars(change) for change in changes_between(previous.catalog, data.catalog)]}


def coverage(folder: Path | None) -> Report:
    census = take_census(Tables(folder)) if folder else {}
    return {"coverage": {what: vars(kinds) for what, kinds in census.items()}}


def brief_lines(report: Report) -> Iterator[str]:
    yield _counts(report)
    if "changes" in report:
        yield from _change_lines(report["changes"])
    for cause in report["causes"][:_MOST_CAUSES_IN_BRIEF]:
        yield f"{_heading(cause)} {some_of(gap['name'] for gap in cause['left_out'])}"
    if (more := len(report["causes"]) - _MOST_CAUSES_IN_BRIEF) > 0:
        yield f"and {more} more causes, which `gakumas-acme data check` or --json lists"
    yield from _closing_lines(report)


def full_lines(report: Report) -> Iterator[str]:
    yield _counts(report)
    for what, kinds in report["coverage"].items():
        unknown = kinds["unknown"]
        known = f"{kinds['kinds'] - len(unknown)} of {kinds['kinds']} {what} are known"
        yield known + (f"; not {', '.join(unknown)}" if unknown else "")
    for cause in report["causes"]:
        yield _heading(cause)
        for gap in cause["left_out"]:
            yield f"  left out of the {gap['section']}: {gap['name']}: {gap['reason']}"
    yield from _closing_lines(report)


def _counts(report: Report) -> str:
    return ", ".join(f"{count} {section}" for section, count in report["counts"].items() if count > 1)


def _heading(cause: Report) -> str:
    kinds = collections.Counter(
        f"parts of {gap['section']}" if _is_part(gap) else gap["section"] for gap in cause["left_out"]
    )
    costs = ", ".join(f"{kind}: {count}" for kind, count in kinds.most_common())
    return f"{len(cause['left_out'])} left out ({costs}) for {cause['cause']}:"


def _is_part(gap: Report) -> bool:
    return "/" in gap["id"] and gap["section"] != "exams"  # The id of every series of exams has a slash.


def _closing_lines(report: Report) -> Iterator[str]:
    idols = collections.defaultdict(list)
    for pair in report["unplayable"]:
        idols[pair["scenario"], pair["reason"]].append(pair["idol"])
    for (scenario, reason), ids in itertools.islice(idols.items(), _MOST_CAUSES_IN_BRIEF):
        yield f"{some_of(ids)} cannot play {scenario}: {reason}"
    if len(idols) > _MOST_CAUSES_IN_BRIEF:
        yield "--json lists the other idols that cannot play a scenario"
    if fields := dict.fromkeys(field for cause in report["causes"] for field in cause["fields"]):
        yield "If one of these fields does not bear on the rules, accept it by adding its flag to `data import`:"
        yield from (f"  --accept_field={field}" for field in fields)
    if not report["left_out"]:
        yield "Nothing is left out."


def _change_lines(all_changes: list[Report]) -> Iterator[str]:
    names = collections.defaultdict(list)
    for change in all_changes:
        names[change["kind"], change["section"]].append(change["name"])
    yield "Since the previous import:" if names else "Nothing has changed since the previous import."
    for (kind, section), its_names in names.items():
        listed = f": {some_of(its_names, _MOST_CHANGES_NAMED)}" if section in _NAMED_SECTIONS else ""
        yield f"  {kind} {section} ({len(its_names)}){listed}"

"""Brings a trace of version 1 up to date, with as much as can be worked out from what it holds."""

import collections
from typing import Any

_RUN_FIGURES = ("stamina", "max_stamina", "points", "votes")


def upgrade_first_version(trace: dict[str, Any]) -> None:
    """Adds to the trace in place. Its `is_idle` marks stay, though some are wrong: pages do not show them."""
    trace["version"], trace["upgraded_from"] = 2, 1
    for battle in trace.get("battles", ()):
        for step in battle["steps"]:
            _rank(step)
        for event in battle["opening"] + [event for step in battle["steps"] for event in step["events"]]:
            if "hit" in event:
                event["hit"] = count_hits(event["hit"], event["changes"]["score"])
    if run := trace.get("run"):
        run["opening"] = []
        for step, following in zip(run["steps"], [*run["steps"], run["end"]][1:], strict=True):
            _rank(step)
            step["events"] = _run_events(step["state"], following["state"], trace["glossary"])


def count_hits(hit: dict[str, int], score: int) -> dict[str, int]:
    """Adds what `each` hit scored after the multiplier, and how many `hits` made up the score."""
    each = -(-hit["points"] * hit["multiplier"] // 1000)
    return hit | {"each": each, "hits": -(-score // each)}


def _rank(step: dict[str, Any]) -> None:
    """The player's order was not kept, but the option that it took came first."""

    def merit(option: dict[str, Any]) -> tuple[bool, float]:
        rating = option["rating"]
        return option["option"] == step["chosen"], rating.get("probability", rating.get("score", 0))

    rated = [option for option in step["options"] if "rating" in option]
    for rank, option in enumerate(sorted(rated, key=merit, reverse=True)):
        option["rank"] = rank


def _run_events(before: dict[str, Any], after: dict[str, Any], glossary: Any) -> list[dict[str, Any]]:
    """One event for all that changed between two steps, since no causes were kept."""
    old, new = (
        state["parameters"] | {name: state[name] for name in _RUN_FIGURES} for state in (before, after)
    )
    changes = {name: new.get(name, 0) - old.get(name, 0) for name in new | old}
    changes = {name: change for name, change in changes.items() if change}
    had, has = (
        collections.Counter(state["deck"] + state["drinks"] + state["items"]) for state in (before, after)
    )
    holdings = _holding_changes(list((had - has).elements()), list((has - had).elements()), glossary)
    event = {"week": before["week"], "cause": "unrecorded", "changes": changes, "holdings": holdings}
    return [event] if changes or holdings else []


def _holding_changes(gone: list[str], come: list[str], glossary: Any) -> list[dict[str, str]]:
    """Only its name tells that a card is a new form of one that has gone."""
    names = {key: glossary[key]["name"] for key in (*gone, *come)}
    arrivals = []
    for key in come:
        if was := next((old for old in gone if names[old].rstrip("+") == names[key].rstrip("+")), None):
            gone.remove(was)
            change = "customised" if names[was] == names[key] else "upgraded"
            arrivals.append({"change": change, "subject": key, "was": was})
        else:
            arrivals.append({"change": "gained", "subject": key})
    return [{"change": "removed", "subject": key} for key in gone] + arrivals

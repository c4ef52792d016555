"""Answers of `advise` and `optimise` as text for the terminal, in the language that is being spoken."""

from collections.abc import Mapping, Sequence
from typing import Any

from gakumas_acme.advice.accounts.results import AccountAdvice, RatedSet
from gakumas_acme.advice.results import DeckAdvice, JudgedChange, PositionAdvice, Step
from gakumas_acme.advice.runs.results import GradeNeed, Prospects, RatedOption, RunAdvice
from gakumas_acme.cli.result_tables import bound, pass_cell, print_table
from gakumas_acme.errors import printable
from gakumas_acme.files.wording import current_language, say
from gakumas_acme.views.labels import labels

_BAR_WIDTH = 40
_LEAST_SHARE_SHOWN = 0.005


def print_position(answer: PositionAdvice) -> None:
    rows = []
    for place, move in enumerate(answer["moves"]):
        tie = say("answers.scores_as_much" if move["exact"] else "answers.score_ties_best")
        verdict = tie * move["within_noise"] if place else say("answers.best")
        rows.append({"name": _step(move), **_score_cells(move), "verdict": verdict})
    is_solved = all(move["exact"] for move in answer["moves"])
    _print(rows, say("answers.solved") if is_solved else say("answers.estimated", answer["simulations"]))
    line = say("runs.comma").join(map(_step, answer["moves"][0]["steps"]))
    print("", printable(say("answers.best_line", line)), sep="\n")


def print_deck(answer: DeckAdvice) -> None:
    deck, cells = answer["deck"], _score_cells(answer["deck"])
    print(say("answers.deck_score", cells["score"], answer["games"]))
    if "pass" in cells:
        print(say("answers.deck_pass", cells["pass"], answer["line"]))
    print("  ".join(f"{name[1:]}%: {score:,.0f}" for name, score in deck["quantiles"].items()), end="\n\n")
    counts = deck["histogram"]["counts"]
    for edge, count in zip(deck["histogram"]["edges"], counts, strict=False):
        bar = "#" * round(_BAR_WIDTH * count / max(counts))
        print(f"{edge:>11,.0f}+ {bar:{_BAR_WIDTH}} {count / answer['games']:4.0%}")
    for kind in dict.fromkeys(change["change"] for change in answer["changes"]):
        changes = [change for change in answer["changes"] if change["change"] == kind]
        rows = [
            {
                "name": change["name"],
                **_score_cells(change),
                "gain": _gain(change),
                **({"evaluation_gain": _gain(change["run"])} if change["run"] else {}),
                "verdict": _change_verdict(change, answer, is_best=not place),
            }
            for place, change in enumerate(changes)
        ]
        print()
        _print(rows, say(f"answers.{kind}"))
    _print_needs(answer["needs"])


def print_run(answer: RunAdvice) -> None:
    has_prices = any(option["price"] for option in answer["options"])
    rows = [
        {
            "name": _option(option),
            **({"price": str(option["price"] or "")} if has_prices else {}),
            **_run_cells(option, _gain(option) if place else ""),
            "verdict": _verdict(place, option["ties_best"]),
        }
        for place, option in enumerate(answer["options"])
    ]
    _print(rows, say("answers.options", answer["runs"]))
    _print_needs(answer["needs"])


def print_sets(answer: AccountAdvice) -> None:
    named: dict[str, RatedSet] = {}
    rows = []
    for place, found in enumerate(answer["best"]):
        named[name := say("accounts.set", place + 1)] = found
        rows.append(
            {"name": name, **_run_cells(found, _gain(found)), "verdict": _verdict(place, found["ties_best"])}
        )
    named[name := say("accounts.rarest")] = answer["rarest"]
    rows.append({"name": name, **_run_cells(answer["rarest"], "")})
    _print(rows, say("accounts.title", answer["search_runs"], answer["runs"]))
    for name, members in named.items():
        print(f"\n{name}", *map(printable, _members(members)), sep="\n  ")


def print_notes(notes: Sequence[str]) -> None:
    if notes:
        print(f"\n{say('answers.assumed')}", *map(printable, notes), sep="\n  ")


def _print(rows: Sequence[Mapping[str, str]], title: str) -> None:
    print_table(rows, title, {column: say(f"answers.{column}") for row in rows for column in row})


def _label(key: str) -> str:
    return labels(current_language())[key]


def _error(error: float) -> str:
    """A sample without spread is still only a sample, so it never shows "± 0"."""
    return f"± {error:,.0f}" if error >= 1 else "± <1"


def _gain(result: Mapping[str, Any]) -> str:
    return f"{round(result['gain']):+,} ± {result['gain_error']:,.0f}"


def _score_cells(result: Mapping[str, Any]) -> dict[str, str]:
    score = f"{bound(result)}{result['score']:,.0f}"
    chance = {} if result["pass_chance"] is None else {"pass": pass_cell(result, ".1%", "pass_chance")}
    shown = say("answers.exactly", score) if result.get("exact") else f"{score} {_error(result['error'])}"
    return {"score": shown, **chance}


def _run_cells(result: Prospects, gain: str) -> dict[str, str]:
    shares = [(grade, share) for grade, share in result["grades"].items() if share >= _LEAST_SHARE_SHOWN]
    return {
        "evaluation": f"{bound(result)}{result['evaluation']:,.0f} {_error(result['error'])}",
        "gain": gain,
        "pass": pass_cell(result, ".1%", "pass_chance"),
        "grades": "  ".join(f"{grade} {share:.0%}" for grade, share in reversed(shares)),
    }


def _step(step: Step) -> str:
    return f"{_label(step['move'])} {step['name'] or ''}".strip()


def _option(option: RatedOption) -> str:
    words, detail = labels(current_language()), option["detail"] or ""
    detail = words.get(f"colour.{detail}") or words.get(detail, detail)
    return " ".join(filter(None, (words[option["move"]], option["name"], detail)))


def _verdict(place: int, ties_best: bool) -> str:
    return say("answers.ties_best") * ties_best if place else say("answers.best")


def _change_verdict(change: JudgedChange, answer: DeckAdvice, is_best: bool) -> str:
    if change["within_noise"]:
        return say("answers.no_change")
    gains = {
        "evaluation": change["run"]["gain"] if change["run"] else 0,
        "pass_chance": (change["pass_chance"] or 0) - (answer["deck"]["pass_chance"] or 0),
        "score": change["gain"],
    }
    if gains[answer["ranked_by"]] < 0:
        return say("answers.worse")
    return say(
        "answers.best" if is_best else "answers.ties_best" if change["ties_best"] else "answers.better"
    )


def _print_needs(needs: Sequence[GradeNeed]) -> None:
    def shown(score: int | None) -> str:
        return (
            say("answers.out_of_reach")
            if score is None
            else f"{score:,}"
            if score
            else say("answers.any_score")
        )

    rows = []
    for need in needs:
        scores = [need["score"], *need["lower_places"]]
        columns = [f"place{place + 1}" for place in range(len(scores))] if need["lower_places"] else ["score"]
        cells = dict(zip(columns, map(shown, scores), strict=True))
        rows.append(
            {
                "grade": need["grade"],
                "evaluation": f"{need['evaluation']:,}",
                **cells,
                "chance": f"{need['chance']:.1%}",
            }
        )
    if rows:
        print()
        _print(rows, say("answers.needs"))


def _members(found: RatedSet) -> list[str]:
    lines = []
    for support in found["supports"]:
        colour = _label(f"colour.{support['colour']}") if support["colour"] else say("accounts.assist")
        line = say("accounts.support", support["name"], support["level"], colour)
        lines.append(say("accounts.rental", line) if support["is_rental"] else line)
    for memory in found["memories"]:
        parts = filter(None, (memory["card"], *memory["abilities"]))
        lines.append(say("accounts.memory", memory["number"], say("runs.comma").join(parts)))
    return lines

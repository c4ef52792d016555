"""Ranks the moves of a position or, for a deck, gives its scores and compares changes to it.

usage: gakumas-acme advise FILE [--json]

FILE is YAML or JSON, such as:

  deck: [アピールの基本 x2, ポーズの基本, 表現の基本+, 振る舞いの基本, 意識の基本]
  max_stamina: 30
  multipliers: {vocal: 900, dance: 1400, visual: 1200}
  turns: [dance, visual, dance, vocal, visual, dance]
  clear: 620
  position: {turn: 1, hand: [アピールの基本, 振る舞いの基本, 表現の基本+]}

Without `position`, ask `rewards: [CARD, ...]`, `upgrade: all` or `remove: all`.
"""

import json
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from absl import flags

from gakumas_acme.advice.budget import Budget
from gakumas_acme.cli.flags import shared_flags
from gakumas_acme.cli.flags.unused_flags import warn_of_unused
from gakumas_acme.cli.result_tables import bound, pass_cell, print_table
from gakumas_acme.errors import GakumasError, printable

_SIMULATIONS = flags.DEFINE_integer("simulations", Budget.simulations, "Rollouts for a position.")
_GAMES = flags.DEFINE_integer("games", Budget.games, "Games for a deck, and for each change to it.")
_SEED = flags.DEFINE_integer("seed", 0, "Fixes the simulations.", 0, 2**62)
_BAR_WIDTH = 40
_TITLES = {
    "take": "Which reward to take",
    "upgrade": "Which card to upgrade",
    "remove": "Which card to remove",
}


def run(arguments: Sequence[str]) -> None:
    if len(arguments) != 1:
        raise GakumasError("name one file: gakumas-acme advise FILE. --help shows an example")

    from gakumas_acme.advice.question import read_question
    from gakumas_acme.catalog.sources import load_data
    from gakumas_acme.files.documents import read_document

    budget = Budget(_SIMULATIONS.value, _GAMES.value)
    question = read_question(read_document(arguments[0]), arguments[0])
    if question.position:
        warn_of_unused([_GAMES.name], "for a position, whose budget is --simulations")
    else:
        warn_of_unused([_SIMULATIONS.name], "for a deck, whose budget is --games")
    data = load_data(shared_flags.DATA.value, shared_flags.PACKS.value)
    print(f"Data: {data.description}", file=sys.stderr)

    from gakumas_acme.advice.answer import advise

    try:
        answer = advise(question, data, budget, _SEED.value)
    except GakumasError as error:
        raise GakumasError(f"{arguments[0]}: {error}") from None
    if shared_flags.JSON.value:
        print(json.dumps(answer, indent=2, ensure_ascii=False))
        return
    if "moves" in answer:
        _print_moves(answer)
    else:
        _print_deck(answer)
        _print_changes(answer)
    if answer["notes"]:
        print("\nAssumed:", *(printable(note) for note in answer["notes"]), sep="\n  ")


def _cells(result: Mapping[str, Any]) -> dict[str, str]:
    chance = {} if result["pass_chance"] is None else {"pass": pass_cell(result, ".1%", "pass_chance")}
    # A sample without spread is still only a sample, so it never shows "± 0".
    error = "exactly" if result.get("exact") else f"± {max(1, result['error']):,.0f}"
    return {"score": f"{bound(result)}{result['score']:,.0f} {error}", **chance}


def _step(step: Mapping[str, Any]) -> str:
    return f"{step['move']} {step['name'] or ''}".strip()


def _tie(move: Mapping[str, Any]) -> str:
    return "scores as much" if move["exact"] else "score within noise of the best"


def _print_moves(answer: Mapping[str, Any]) -> None:
    rows = [
        {
            "name": _step(move),
            **_cells(move),
            "verdict": "best" if not place else _tie(move) * move["within_noise"],
        }
        for place, move in enumerate(answer["moves"])
    ]
    is_solved = all(move["exact"] for move in answer["moves"])
    estimated = f"Expected final score, from {answer['simulations']:,} simulations"
    print_table(rows, "Final score, from trying every order" if is_solved else estimated)
    print("\nBest line:", ", ".join(printable(_step(step)) for step in answer["moves"][0]["steps"]))


def _print_deck(answer: Mapping[str, Any]) -> None:
    deck, cells = answer["deck"], _cells(answer["deck"])
    print(f"Score {cells['score']} over {answer['games']:,} games")
    if "pass" in cells:
        print(f"Chance to pass {cells['pass']}; the line is {answer['line']:,}")
    print("  ".join(f"{name[1:]}%: {score:,.0f}" for name, score in deck["quantiles"].items()), end="\n\n")
    counts = deck["histogram"]["counts"]
    for edge, count in zip(deck["histogram"]["edges"], counts, strict=False):
        bar = "#" * round(_BAR_WIDTH * count / max(counts))
        print(f"{edge:>11,.0f}+ {bar:{_BAR_WIDTH}} {count / answer['games']:4.0%}")


def _print_changes(answer: Mapping[str, Any]) -> None:
    for kind, title in _TITLES.items():
        changes = [change for change in answer["changes"] if change["change"] == kind]
        rows = [
            {
                "name": change["name"],
                **_cells(change),
                "gain": f"{change['gain']:+,.0f} ± {change['gain_error']:,.0f}",
                "verdict": _verdict(change, answer, is_best=not place),
            }
            for place, change in enumerate(changes)
        ]
        if rows:
            print()
            print_table(rows, title)


def _verdict(change: Mapping[str, Any], answer: Mapping[str, Any], is_best: bool) -> str:
    measure = "pass_chance" if answer["goal"] == "clear" else "score"
    if change["within_noise"]:
        return "within noise of no change"
    if (change[measure] or 0) < (answer["deck"][measure] or 0):
        return "worse than no change"
    return (
        "best" if is_best else "within noise of the best" if change["ties_best"] else "better than no change"
    )

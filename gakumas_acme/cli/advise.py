"""Ranks the moves of a position, the changes to a deck, or the options at a decision in a run.

usage: gakumas-acme advise FILE [--json]

FILE is YAML or JSON, such as:

  deck: [アピールの基本 x2, ポーズの基本, 表現の基本+, 振る舞いの基本, 意識の基本]
  max_stamina: 30
  multipliers: {vocal: 900, dance: 1400, visual: 1200}
  turns: [dance, visual, dance, vocal, visual, dance]
  clear: 620
  position: {turn: 1, hand: [アピールの基本, 振る舞いの基本, 表現の基本+]}

In place of `position`, `history` can list the cards drawn and the moves made.
With neither, ask `rewards: [CARD, ...]`, `upgrade: all` or `remove: all`.
With `week`, the file describes a run; examples/advice/week.yaml shows one.
"""

import json
import sys
from collections.abc import Sequence
from typing import Any

from absl import flags

from gakumas_acme.advice.budget import Budget
from gakumas_acme.cli.flags import shared_flags, view_flags
from gakumas_acme.cli.flags.unused_flags import warn_of_unused
from gakumas_acme.errors import GakumasError

_SIMULATIONS = flags.DEFINE_integer("simulations", Budget.simulations, "Rollouts for a position.")
_GAMES = flags.DEFINE_integer("games", Budget.games, "Games for a deck, and for each change to it.")
_RUNS = flags.DEFINE_integer("runs", Budget.runs, "Runs for a decision in a run, shared among its options.")
_SEED = flags.DEFINE_integer("seed", 0, "Fixes the simulations.", 0, 2**62)
_BUDGETS = {"position": _SIMULATIONS.name, "deck": _GAMES.name, "run": _RUNS.name}


def run(arguments: Sequence[str]) -> None:
    if len(arguments) != 1:
        raise GakumasError("name one file: gakumas-acme advise FILE. --help shows an example")

    from gakumas_acme.advice.asking import kind_of, read_any_question
    from gakumas_acme.catalog.readers.name_lists import under
    from gakumas_acme.catalog.sources import load_data
    from gakumas_acme.files.documents import read_document

    budget, language = (
        Budget(_SIMULATIONS.value, _GAMES.value, runs=_RUNS.value),
        view_flags.language() or "en",
    )
    question = read_any_question(read_document(arguments[0]), arguments[0])
    kind = kind_of(question)
    unused = [name for other, name in _BUDGETS.items() if other != kind]
    warn_of_unused(unused, f"for a {kind}, whose budget is --{_BUDGETS[kind]}")
    data = load_data(shared_flags.DATA.value, shared_flags.PACKS.value)
    print(f"Data: {data.description}", file=sys.stderr)

    from gakumas_acme.advice.answer import advise

    with under(arguments[0]):
        answer = advise(question, data, budget, _SEED.value, language)
    if shared_flags.JSON.value:
        print(json.dumps(answer, indent=2, ensure_ascii=False))
    else:
        _print(answer, kind, language)


def _print(answer: Any, kind: str, language: str) -> None:
    from gakumas_acme.cli import advice_tables as tables
    from gakumas_acme.files.wording import speaking

    with speaking(language):
        {"position": tables.print_position, "deck": tables.print_deck, "run": tables.print_run}[kind](answer)
        tables.print_notes(answer["notes"])

"""Picks six support cards and the memories for an idol and a scenario, by playing whole runs.

usage: gakumas-acme optimise FILE [--json]

FILE is YAML or JSON, and lists what you own:

  scenario: first_star_master
  idol: Fighting My Way 花海咲季
  supports: [s_card-3-0007, {support: s_card-3-0003, level: 50}, ...]
  memories:
    - {card: 天賦の才+, abilities: [visual_growth 35, vocal 25]}
  rental: all
"""

import json
import sys
from collections.abc import Sequence

from absl import flags

from gakumas_acme.advice.budget import SEARCH_RUNS, check_search_runs
from gakumas_acme.cli.flags import shared_flags, view_flags
from gakumas_acme.errors import GakumasError

_RUNS = flags.DEFINE_integer("runs", SEARCH_RUNS, "The most runs to play in all.")
_SEED = flags.DEFINE_integer("seed", 0, "Fixes the runs.", 0, 2**62)


def run(arguments: Sequence[str]) -> None:
    if len(arguments) != 1:
        raise GakumasError("name one file: gakumas-acme optimise FILE. --help shows an example")
    check_search_runs(_RUNS.value)

    from gakumas_acme.advice.accounts.question import read_collection
    from gakumas_acme.advice.accounts.search import optimise
    from gakumas_acme.catalog.readers.name_lists import under
    from gakumas_acme.catalog.sources import load_data
    from gakumas_acme.cli import advice_tables
    from gakumas_acme.evaluation.progress import Display
    from gakumas_acme.files.documents import read_document
    from gakumas_acme.files.wording import say, speaking

    collection = read_collection(read_document(arguments[0]), arguments[0])
    language, data = (
        view_flags.language() or "en",
        load_data(shared_flags.DATA.value, shared_flags.PACKS.value),
    )
    print(f"Data: {data.description}", file=sys.stderr)
    with speaking(language):
        with under(arguments[0]), Display().bar(say("accounts.playing"), _RUNS.value) as advance:
            shown = 0

            def show_progress(played: int, total: int) -> None:
                nonlocal shown
                advance(played - shown)
                shown = played

            answer = optimise(collection, data, _RUNS.value, _SEED.value, language, show_progress)
        if shared_flags.JSON.value:
            print(json.dumps(answer, indent=2, ensure_ascii=False))
        else:
            advice_tables.print_sets(answer)
            advice_tables.print_notes(answer["notes"])

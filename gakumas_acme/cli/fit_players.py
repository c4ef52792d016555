"""Fits the weights of the compiled players again, as after a change of rules.

usage: fit_players.py greedy|scripted|leaf_value --output=FILE
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from absl import flags

from gakumas_acme.cli.flags import shared_flags
from gakumas_acme.errors import choose
from gakumas_acme.files.storage import write_atomically

OUTPUT = flags.DEFINE_string("output", None, "Where to write the weights.", required=True)
ROUNDS = flags.DEFINE_integer("rounds", 100, "Generations of tuning, or rounds of self-play.", 1, 100_000)
SEED = flags.DEFINE_integer("seed", 0, "Fixes the set-ups and the fit.", 0, 2**62)


def _report(line: str) -> None:
    print(line, file=sys.stderr)


def run(arguments: Sequence[str]) -> None:
    player = choose("player to fit", " ".join(arguments), ["greedy", "scripted", "leaf_value"])
    from gakumas_acme.catalog.sources import load_data

    output = Path(OUTPUT.value)
    data = load_data(shared_flags.DATA.value, shared_flags.PACKS.value)
    if player == "greedy":
        from gakumas_acme.players.fitting.greedy import tune_greedy

        write_atomically(output, tune_greedy(data, ROUNDS.value, SEED.value, _report).encode())
    elif player == "scripted":
        from gakumas_acme.players.fitting.scripted import tune_scripted

        write_atomically(output, tune_scripted(data, ROUNDS.value, SEED.value, _report).encode())
    else:
        from gakumas_acme.players.fitting.leaf_value import train_leaf_value
        from gakumas_acme.players.leaf_value import save_weights

        save_weights(output, train_leaf_value(data, ROUNDS.value, SEED.value, _report))

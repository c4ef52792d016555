"""Fits the weights of the compiled players again, as after a change of rules.

usage: fit_players.py greedy|scripted|leaf_value|decks|wider|playable --output=FILE

The last three serve `pretrained`: `decks` evolves loadouts to train on, `wider` doubles the width of a
checkpoint's network, and `playable` copies a checkpoint without its optimiser's state.
"""

import dataclasses
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from absl import flags

from gakumas_acme.cli.flags import shared_flags
from gakumas_acme.errors import choose
from gakumas_acme.files.storage import write_atomically

if TYPE_CHECKING:
    from gakumas_acme.agents.checkpoints import Checkpoint

OUTPUT = flags.DEFINE_string("output", None, "Where to write the weights.", required=True)
ROUNDS = flags.DEFINE_integer("rounds", 100, "Generations of tuning, or rounds of self-play.", 1, 100_000)
DECKS = flags.DEFINE_integer("decks", 3000, "How many decks to evolve.", 1, 5000)
IDOL = flags.DEFINE_string("idol", "training", "Whose decks to evolve: an idol, `training` or `held_out`.")
CHECKPOINT = flags.DEFINE_string("checkpoint", "pretrained", "A checkpoint, or the run that recommends one.")
LOADOUTS = flags.DEFINE_string("loadouts", None, "Evolved decks, for half of the leaf value's games.")
SEED = flags.DEFINE_integer("seed", 0, "Fixes the set-ups and the fit.", 0, 2**62)

_JOBS = ("greedy", "scripted", "leaf_value", "decks", "wider", "playable")


def _report(line: str) -> None:
    print(line, file=sys.stderr)


def _checkpoint() -> "Checkpoint":
    from gakumas_acme.agents.checkpoints import Checkpoint
    from gakumas_acme.players.checkpoint_names import checkpoint_path, find_checkpoint

    return Checkpoint.load(find_checkpoint(CHECKPOINT.value) or checkpoint_path(CHECKPOINT.value))


def run(arguments: Sequence[str]) -> None:
    player = choose("player to fit", " ".join(arguments), _JOBS)
    from gakumas_acme.catalog.sources import load_data

    output = Path(OUTPUT.value)
    data = load_data(shared_flags.DATA.value, shared_flags.PACKS.value)
    if player == "greedy":
        from gakumas_acme.players.fitting.greedy import tune_greedy

        write_atomically(output, tune_greedy(data, ROUNDS.value, SEED.value, _report).encode())
    elif player == "scripted":
        from gakumas_acme.players.fitting.scripted import tune_scripted

        write_atomically(output, tune_scripted(data, ROUNDS.value, SEED.value, _report).encode())
    elif player == "decks":
        from gakumas_acme.evaluation import seeds
        from gakumas_acme.players.fitting.decks import evolve_decks

        first_game = int(seeds.for_training(SEED.value, 1)[0])
        decks = evolve_decks(data, DECKS.value, IDOL.value, first_game, SEED.value, _report)
        write_atomically(output, decks.encode())
    elif player == "wider":
        from gakumas_acme.agents.networks.widening import widen

        widen(_checkpoint(), SEED.value).save(output)
    elif player == "playable":
        dataclasses.replace(_checkpoint(), optimizer=(), updates=0).save(output)
    elif player == "leaf_value":
        from gakumas_acme.players.fitting.leaf_value import train_leaf_value
        from gakumas_acme.players.leaf_value import save_weights

        save_weights(output, train_leaf_value(data, ROUNDS.value, SEED.value, _report, LOADOUTS.value))
    else:
        raise ValueError(player)

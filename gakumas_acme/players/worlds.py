"""Copies of a game in which all that the player cannot see is drawn anew. They are what keeps search fair."""

from gakumas_acme.battle.setup import seed_battle
from gakumas_acme.battle.state import Battle, copy_battle
from gakumas_acme.catalog.model.terms import Pile
from gakumas_acme.compiled.chance import below, derive, seed_stream
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.compiled.memory import copy_bytes
from gakumas_acme.compiled.records import offset_of
from gakumas_acme.produce.state import Decision, Run

_RUN_BYTES = offset_of(Run, "battle")
_UNDEALT = len(Pile)


@compiled
def copy_run(target: Run, source: Run) -> None:
    copy_bytes(target, source, _RUN_BYTES)
    if source.decision <= Decision.BATTLE:
        copy_battle(target.battle, source.battle)


@compiled
def _deal_again(battle: Battle) -> None:
    """Shuffles the unknown part of the draw pile, starting from the order of instance and not the true one."""
    order, first = battle.draw_pile, battle.known_bottom
    for index in range(first, battle.pile_sizes[Pile.DRAW] - battle.known_top):
        battle.cards[order[index]].pile = _UNDEALT
    place = first
    for card in range(battle.card_count):
        if battle.cards[card].pile == _UNDEALT:
            battle.cards[card].pile = Pile.DRAW
            other = first + below(battle.chance, place - first + 1)
            order[place] = order[other]
            order[other] = card
            place += 1


@compiled
def sample_world(sample: Run, run: Run, seed: int) -> None:
    copy_run(sample, run)
    seed_stream(sample.luck, seed, 0)
    seed_stream(sample.schedule, seed, 1)
    seed_stream(sample.judges, seed, 2)
    if run.decision <= Decision.BATTLE:
        seed_battle(sample.battle, derive(seed, 3))
        _deal_again(sample.battle)

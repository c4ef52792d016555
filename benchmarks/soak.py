"""Plays random battles over a whole catalogue with bounds checks on, and checks every state.

NUMBA_BOUNDSCHECK=1 python benchmarks/soak.py --data=FOLDER --steps=10000000
"""

import collections
import time
from collections.abc import Sequence
from typing import Annotated

import numba
import numpy as np
from absl import app, flags

from gakumas_acme.battle import flow, setup
from gakumas_acme.battle.state import DRINK_CAPACITY, FIRST_DRINK, SKIP, Battle, CapacityError, is_over
from gakumas_acme.catalog.model.terms import Colour, Pile, Plan, Stat
from gakumas_acme.catalog.sources import load_data
from gakumas_acme.catalog.tables.rules import HAND_CAPACITY, Rules
from gakumas_acme.cli.flags.shared_flags import DATA, PACKS
from gakumas_acme.compiled.chance import Stream, below, next_seed
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.compiled.records import Array, Record, UInt8

STEPS = flags.DEFINE_integer("steps", 10_000_000, "How many decisions to take.", lower_bound=1)
SEED = flags.DEFINE_integer("seed", 0, "Seeds the decks and the play.", lower_bound=0)

LARGEST_DECK = 99
_LONGEST_BATTLE = 2_000
_CARD_ROWS = Rules.dtype["cards"].shape[0]
_PILES, _COLOURS, _PLANS, _STATS = len(Pile), len(Colour), len(Plan), len(Stat)


class Soak(Record):
    """The sizes of the tables count row 0."""

    chance: Stream
    cards: int
    items: int
    drinks: int
    gimmicks: int
    steps: int
    battles: int
    largest_decks: int
    played: Annotated[Array[UInt8], _CARD_ROWS]


@compiled
def _deal_battle(soak: Soak, battle: Battle, rules: Rules) -> None:
    """A quarter of the decks mix the plans, as no real one can."""
    chance = soak.chance
    plan, stamina = below(chance, _PLANS), 10 + below(chance, 90)
    setup.clear_battle(battle, next_seed(chance), plan, stamina, stamina)
    for _ in range(1 + below(chance, 16)):
        setup.add_turn(battle, below(chance, _COLOURS), 1000 + below(chance, 40_000))
    size = LARGEST_DECK if below(chance, 10) == 0 else 1 + below(chance, 40)
    while battle.card_count < size:
        row = 1 + below(chance, soak.cards - 1)
        if plan == Plan.COMMON or rules.cards[row].plan == plan or rules.cards[row].plan == Plan.COMMON:
            setup.add_card(battle, row)
    for _ in range(below(chance, 12)):
        setup.add_item(battle, rules, below(chance, soak.items))
    for _ in range(below(chance, 7)):
        setup.add_support(battle, below(chance, 200))
    for slot in range(DRINK_CAPACITY):
        battle.drinks[slot] = below(chance, soak.drinks)
    setup.add_gimmicks(battle, rules, below(chance, soak.gimmicks))
    battle.stats[Stat.CLEAR_SCORE], battle.is_sp = below(chance, 5000), below(chance, 2) == 1
    battle.score_cap = 3 * battle.stats[Stat.CLEAR_SCORE] * (below(chance, 4) == 0)
    soak.battles += 1
    soak.largest_decks += size == LARGEST_DECK


@compiled
def _check_list(battle: Battle, pile: int) -> None:
    listed = 0
    for card in range(battle.card_count):
        if battle.cards[card].pile != pile:
            continue
        listed += 1
        is_listed = pile != Pile.DRAW and pile != Pile.HAND and pile != Pile.HOLD
        for index in range(0 if is_listed else battle.pile_sizes[pile]):
            if pile == Pile.DRAW:
                is_listed |= battle.draw_pile[index] == card
            else:
                is_listed |= (battle.hand[index] if pile == Pile.HAND else battle.hold[index]) == card
        assert is_listed, "a card is missing from its pile"
    assert listed == battle.pile_sizes[pile], "a pile has the wrong size"


@compiled
def _check(battle: Battle) -> None:
    for pile in range(_PILES):
        _check_list(battle, pile)
    for stat in range(_STATS):
        assert battle.stats[stat] >= 0, "a stat is negative"
    assert battle.stats[Stat.STAMINA] <= battle.stats[Stat.MAX_STAMINA], "stamina is above its maximum"
    assert is_over(battle) == (battle.option_count == 0), "a battle is stuck, or goes on after its end"
    assert is_over(battle) or battle.choice or not battle.pile_sizes[Pile.PLAYING], "a card is in no pile"
    assert battle.decisions < _LONGEST_BATTLE, "a battle does not end"


@numba.njit(_nrt=False)
def _play(soak: Soak, battle: Battle, scratch: Battle, rules: Rules, steps: int) -> None:
    while soak.steps < steps:
        _deal_battle(soak, battle, rules)
        flow.start_battle(battle, rules)
        while not is_over(battle):
            option = battle.options[below(soak.chance, battle.option_count)]
            if option == SKIP:  # A second roll, so that more cards are played.
                option = battle.options[below(soak.chance, battle.option_count)]
            if option < FIRST_DRINK and not battle.choice:
                soak.played[battle.cards[option].row] = 1
            flow.preview(scratch, battle, rules, option)
            flow.act(battle, rules, option)
            soak.steps += 1
            _check(battle)


@numba.njit(_nrt=False)
def _overrun(battle: Battle) -> None:
    """Reads one place past an array inside the record."""
    battle.pile_sizes[Pile.HAND] = HAND_CAPACITY + 1
    battle.card_count, battle.cards[0].pile = 1, Pile.HAND
    _check_list(battle, Pile.HAND)


def _checks_bounds() -> bool:
    try:
        _overrun(Battle.new())
    except (IndexError, AssertionError) as error:
        return isinstance(error, IndexError)
    return False


def main(arguments: Sequence[str]) -> None:
    if arguments[1:] or not _checks_bounds():
        raise app.UsageError("set NUMBA_BOUNDSCHECK=1, and give only flags")
    data = load_data(DATA.value, PACKS.value)
    soak, battle, scratch, index = Soak.new(), Battle.new(), Battle.new(), data.index
    soak.chance.position = SEED.value
    soak.cards, soak.items = len(index.card_keys), len(index.item_ids)
    soak.drinks, soak.gimmicks = len(index.drink_ids), len(index.gimmick_ids)
    refusals: collections.Counter[str] = collections.Counter()
    start = time.process_time()
    while soak.steps < STEPS.value:
        try:
            _play(soak, battle, scratch, data.rules, STEPS.value)
        except CapacityError as error:
            refusals[str(error)] += 1
    print(f"{data.description} ({data.digest}): no fault in {soak.steps:,} steps, each with its preview")
    print(f"{soak.battles:,} battles, {soak.largest_decks:,} of them with {LARGEST_DECK} cards")
    print(f"{np.count_nonzero(soak.played):,} of {soak.cards - 1:,} card variants were played from the hand")
    print(f"battles that outgrew their record: {dict(refusals) or 0}")
    print(f"{time.process_time() - start:.0f} s of CPU time")


if __name__ == "__main__":
    app.run(main)

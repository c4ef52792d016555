"""Builds battles from Python, for loadouts, advice and tests."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import numpy as np

from gakumas_acme.battle import setup
from gakumas_acme.battle.piles import upgrade_for_turn
from gakumas_acme.battle.play import cost_of
from gakumas_acme.battle.state import DRINK_CAPACITY, Battle
from gakumas_acme.catalog.model.terms import Plan, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import entry_point
from gakumas_acme.compiled.records import Array
from gakumas_acme.errors import GakumasError


@dataclasses.dataclass(frozen=True)
class Lineup:
    """All that a battle starts with, as rows of the tables.

    Attributes:
        turns: The colour and the multiplier, in thousandths, of each turn.
        support_odds: Each support card's chance, in thousandths, to upgrade a card that is drawn.
    """

    turns: Sequence[tuple[int, int]]
    deck: Sequence[int]
    max_stamina: int
    stamina: int | None = None
    plan: Plan = Plan.COMMON
    items: Sequence[int] = ()
    drinks: Sequence[int] = ()
    support_odds: Sequence[int] = ()
    gimmicks: int = 0
    clear_score: int = 0
    score_cap: int = 0
    is_sp: bool = False
    any_colour_after_clear: bool = False


def build_battle(lineup: Lineup, rules: Rules, seed: int = 0, into: Battle | None = None) -> Battle:
    """A battle that is ready for `flow.start_battle`."""
    if len(lineup.turns) == 0:
        raise GakumasError("a battle needs at least one turn")
    if len(lineup.drinks) > DRINK_CAPACITY:
        raise GakumasError(f"a battle can have at most {DRINK_CAPACITY} drinks")
    battle = Battle.new() if into is None else into
    stamina = lineup.max_stamina if lineup.stamina is None else lineup.stamina
    lists = (lineup.turns, lineup.deck, lineup.items, lineup.support_odds)
    arrays: list[Any] = [np.array(values, np.int64).ravel() for values in lists]
    _fill(battle, rules, seed, int(lineup.plan), stamina, lineup.max_stamina, lineup.gimmicks, *arrays)
    battle.drinks[: len(lineup.drinks)] = lineup.drinks
    battle.stats[Stat.CLEAR_SCORE], battle.score_cap = lineup.clear_score, lineup.score_cap
    battle.is_sp, battle.any_colour_after_clear = lineup.is_sp, lineup.any_colour_after_clear
    return battle


def script_battle(battle: Battle, draws: Sequence[int] = (), picks: Sequence[int] = ()) -> None:
    """Replaces chance with these outcomes, while they last. See `FixedChance`."""
    script, battle.scripted = battle.script, True
    script.draws[: len(draws)], script.draw_count, script.next_draw = draws, len(draws), 0
    script.picks[: len(picks)], script.pick_count, script.next_pick = picks, len(picks), 0


@entry_point
def _fill(
    battle: Battle,
    rules: Rules,
    seed: int,
    plan: int,
    stamina: int,
    max_stamina: int,
    gimmicks: int,
    turns: Array[int],
    deck: Array[int],
    items: Array[int],
    support_odds: Array[int],
) -> None:
    setup.clear_battle(battle, seed, plan, stamina, max_stamina)
    setup.add_gimmicks(battle, rules, gimmicks)
    for index in range(0, len(turns), 2):
        setup.add_turn(battle, turns[index], turns[index + 1])
    for row in deck:
        setup.add_card(battle, row)
    for row in items:
        setup.add_item(battle, rules, row)
    for odds in support_odds:
        setup.add_support(battle, odds)


@entry_point
def support_upgrade(battle: Battle, rules: Rules, card: int) -> None:
    """Raises a card by a level until the turn ends, as a support card does."""
    upgrade_for_turn(battle, rules, card)


@entry_point
def card_cost(battle: Battle, rules: Rules, card: int) -> int:
    """What the card would cost now."""
    return cost_of(battle, rules, card)

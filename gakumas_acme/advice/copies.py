"""Tells the copies of a card apart, and finds the one that a player means."""

import json
from collections.abc import Hashable, Sequence
from typing import Any

from gakumas_acme.advice.origins import copies_of, refers_to_its_card, row_at_level, written_card
from gakumas_acme.advice.position_format import SeenCard, written_growth
from gakumas_acme.battle.state import Battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Pile, Stat
from gakumas_acme.envs.loadouts import card_row
from gakumas_acme.envs.view.battle import growth_that_counts
from gakumas_acme.errors import GakumasError


def looks(battle: Battle, card: int, data: GameData) -> Hashable:
    """Equal for copies that play alike."""
    state, records = battle.cards[card], battle.lasting[: battle.lasting_count]
    top = row_at_level(state.row, len(data.catalog.cards[data.index.card_keys[state.row].id]) - 1, data)
    kinds = {*growth_that_counts(state.row, data.rules), *growth_that_counts(top, data.rules)}
    bound = [
        (*lasting[["effect", "turns", "times", "counted"]].tolist(),)
        for lasting in records[records["card"] == card]
        if lasting.passive or (lasting.times and refers_to_its_card(lasting.effect, data))
    ]
    growth = tuple(int(state.growth[kind]) for kind in sorted(kinds))
    cost = int(state.whim_cost) if state.pile == Pile.HAND and has_whim_cost(battle, card, data) else None
    return (
        int(state.row),
        int(state.lasting_row),
        growth,
        bool(state.has_spent_first_play),
        cost,
        tuple(bound),
    )


def has_whim_cost(battle: Battle, card: int, data: GameData) -> bool:
    """Whim leaves a cost in buffs as it is."""
    return bool(battle.stats[Stat.WHIM] and data.rules.cards[battle.cards[card].row].cost_stat <= Stat.GENKI)


def place_of(battle: Battle, card: int) -> tuple[int, int]:
    """Its pile and, as far as the player knows it and it matters, its place there."""
    pile = int(battle.cards[card].pile)
    size = battle.pile_sizes[pile]
    if pile == Pile.HOLD:
        return pile, battle.hold[:size].tolist().index(card)
    if pile == Pile.DRAW:
        height = battle.draw_pile[:size].tolist().index(card)
        return pile, int(height >= size - battle.known_top) - int(height < battle.known_bottom)
    return pile, 0


def distinct_cards(battle: Battle, cards: Sequence[int], data: GameData) -> list[int]:
    """The first of each set of copies that are as good as each other, in the order of the deck."""
    firsts: dict[Hashable, int] = {}
    for card in sorted(cards):
        firsts.setdefault((looks(battle, card, data), place_of(battle, card)), card)
    return list(firsts.values())


def written_among(battle: Battle, card: int, others: Sequence[int], data: GameData) -> Any:
    """The card as a history lists it, with what it takes to tell it from the others, which are distinct."""
    cards = battle.cards
    row, pile = int(cards[card].row), Pile(cards[card].pile)
    namesakes = [other for other in others if other != card and cards[other].row == row]
    if not namesakes:
        return written_card(row, data)
    if all(cards[other].pile != pile for other in namesakes):
        return written_card(row, data, pile=pile.word)
    return written_card(row, data, copy=copies_of(battle, row, data).index(card) + 1)


def find_copy(
    battle: Battle, seen: SeenCard, cards: Sequence[int], data: GameData, is_drawn: bool = False
) -> int | None:
    """The one of `cards` that is meant. One that `is_drawn` may show levels that support cards gave it."""
    named, states, levels = card_row(data, seen.choice), battle.cards, data.rules.cards["upgrade"]
    copies = copies_of(battle, named, data)

    def fits(card: int) -> bool:
        state, gained = states[card], seen.upgrade - int(levels[states[card].row])
        supported = seen.upgrade - int(levels[state.lasting_row])
        details = (
            (seen.copy, copies.index(card) + 1),
            (seen.pile, state.pile),
            (seen.cost, state.whim_cost),
            (seen.played, state.has_spent_first_play),
            (seen.supported, supported),
            (len(seen.by) or None, gained),
            (named if seen.customisation else None, row_at_level(state.row, seen.upgrade, data)),
            *((size, state.growth[kind]) for kind, size in seen.growth.items()),
        )
        return (gained >= 0 if is_drawn else gained == 0) and all(
            said in (None, real) for said, real in details
        )

    def closeness(card: int) -> tuple[int, bool]:
        return levels[states[card].row], row_at_level(states[card].row, seen.upgrade, data) == named

    if not (fitting := [card for card in cards if card in copies and fits(card)]):
        return None
    best = max(map(closeness, fitting))
    fitting = [card for card in fitting if closeness(card) == best]
    found = distinct_cards(battle, fitting, data) if len(fitting) > 1 else fitting
    if len(found) > 1:
        ways = " or ".join(
            as_text(written_among(battle, card, found, data)) + _differences(battle, card) for card in found
        )
        raise GakumasError(f"the copies of {data.card_name(named)} differ; write {ways}")
    return found[0]


def as_text(written: Any) -> str:
    return written if isinstance(written, str) else json.dumps(written, ensure_ascii=False).replace('"', "")


def _differences(battle: Battle, card: int) -> str:
    state = battle.cards[card]
    details = [as_text({"growth": written_growth(state.growth)})] if state.growth.any() else []
    details += [f"whim's cost {state.whim_cost}"] if battle.stats[Stat.WHIM] else []
    details += ["upgraded by a support card"] if state.row != state.lasting_row else []
    details += ["played before"] if state.has_spent_first_play else []
    return f" ({', '.join(details)})" if details else ""

"""Random picks from the run rules' lists and offers."""

from gakumas_acme.catalog.tables.rules import Span
from gakumas_acme.catalog.tables.run_rules import NONE, RARITIES, OfferRow, RunRules
from gakumas_acme.compiled.chance import Stream, below, happens
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.compiled.records import Array, Int16


@compiled
def contains(rows: Array[Int16], count: int, row: int) -> bool:
    for index in range(count):  # noqa: SIM110, as Numba has no generator expressions.
        if rows[index] == row:
            return True
    return False


@compiled
def draw_from(stream: Stream, run_rules: RunRules, span: Span) -> int:
    return int(run_rules.lists[span.first + below(stream, span.count)]) if span.count else NONE


@compiled
def draw_offered(stream: Stream, run_rules: RunRules, offer: OfferRow, style: int) -> int:
    """Draws a rarity that has candidates, and then one of them; NONE if there is none."""
    candidates = offer.candidates[style]
    total = 0
    for rarity in range(RARITIES):
        total += offer.weights[rarity] if candidates[rarity].count else 0
    ticket = below(stream, total)
    for rarity in range(RARITIES):
        ticket -= offer.weights[rarity] if candidates[rarity].count else 0
        if ticket < 0:
            return draw_from(stream, run_rules, candidates[rarity])
    return NONE


@compiled
def upgraded(run_rules: RunRules, card: int) -> int:
    """The card's upgrade, or the card itself if a run cannot upgrade it."""
    better = int(run_rules.cards[card].upgraded)
    return card if better == NONE else better


@compiled
def maybe_upgraded(stream: Stream, run_rules: RunRules, card: int, chance: int) -> int:
    return upgraded(run_rules, card) if chance > 0 and happens(stream, chance) else card

"""Questions about a battle: which cards match a search, and whether a condition holds."""

from gakumas_acme.battle.state import NOBODY, Battle
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import IDS_PER_SEARCH, CardRow, Rules, SearchRow
from gakumas_acme.compiled.jit import compiled, out_of_line


@compiled
def ceil_permil(value: int, permil: int) -> int:
    return (value * permil + 999) // 1000


@out_of_line
def _passes(search: SearchRow, card: CardRow) -> bool:
    bits = (search.upgrades >> card.upgrade) & (search.rarities >> card.rarity) & (search.tags >> card.tag)
    bits &= (search.categories >> card.category) & (search.plans >> card.plan)
    cost = card.cost if card.cost_stat <= Stat.GENKI else 0
    if not bits & 1 or not search.min_cost <= cost <= search.max_cost:
        return False
    if search.groups and not search.groups & card.groups:
        return False
    is_named = search.ids[0] == 0
    for index in range(IDS_PER_SEARCH):
        is_named |= search.ids[index] == card.identity
    return is_named


@compiled
def matches(battle: Battle, rules: Rules, search_row: int, card: int, itself: int) -> bool:
    """Whether the card passes the search's filters, wherever it is. Row 0 lets every card through."""
    search = rules.searches[search_row]
    if search.itself and card != itself:
        return False
    return not search.is_filtered or (card != NOBODY and _passes(search, rules.cards[battle.cards[card].row]))


@compiled
def is_found(battle: Battle, rules: Rules, search_row: int, card: int, itself: int) -> bool:
    in_place = rules.searches[search_row].piles >> battle.cards[card].pile & 1
    return in_place == 1 and matches(battle, rules, search_row, card, itself)


@out_of_line
def _count_cards(battle: Battle, rules: Rules, search_row: int) -> int:
    count = 0
    for card in range(battle.card_count):
        count += is_found(battle, rules, search_row, card, NOBODY)
    return count


@compiled
def read_stat(battle: Battle, rules: Rules, stat: int, search_row: int) -> int:
    return _count_cards(battle, rules, search_row) if stat == Stat.CARDS else battle.stats[stat]


@compiled
def holds(battle: Battle, rules: Rules, condition_row: int) -> bool:
    """Row 0 always holds."""
    if condition_row == 0:
        return True
    condition = rules.conditions[condition_row]
    held = 1000 * read_stat(battle, rules, condition.stat, condition.search)
    line = 1000 * condition.value
    if condition.permil:
        line += condition.permil * read_stat(battle, rules, condition.of, condition.search)
    return (held <= line if condition.at_most else held >= line) != condition.negated

"""What a run holds: parameters, stamina, cards, items and passives, and the ways in which they change."""

from gakumas_acme.battle.state import CapacityError
from gakumas_acme.catalog.model.run_effects import Phase, RunEffectKind
from gakumas_acme.catalog.tables.rules import Span
from gakumas_acme.catalog.tables.run_rules import NONE, CardFilter, PassiveRow, RunRules
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.produce.agenda import announce
from gakumas_acme.produce.draws import contains
from gakumas_acme.produce.formulas import raised
from gakumas_acme.produce.state import (
    MOST_BATTLE_EFFECTS,
    MOST_CARDS,
    MOST_DRINKS,
    MOST_ITEMS,
    MOST_PASSIVES,
    MOST_POINTS,
    USUAL_DRINK_SLOTS,
    Run,
)


@compiled
def parameter_total(run: Run) -> int:
    return run.parameters[0] + run.parameters[1] + run.parameters[2]


@compiled
def parameter_cap(run: Run, run_rules: RunRules) -> int:
    return max(1, run_rules.scenarios[run.scenario].parameter_cap + run.bonuses[RunEffectKind.PARAMETER_CAP])


@compiled
def drink_slots(run: Run) -> int:
    return max(0, min(MOST_DRINKS, USUAL_DRINK_SLOTS + run.bonuses[RunEffectKind.DRINK_SLOTS]))


@compiled
def raise_parameter(run: Run, run_rules: RunRules, colour: int, amount: int) -> None:
    run.parameters[colour] = max(0, min(parameter_cap(run, run_rules), run.parameters[colour] + amount))


@compiled
def grow_parameter(run: Run, run_rules: RunRules, colour: int, amount: int) -> None:
    """Raises a parameter by a gain to which its growth rate applies."""
    raise_parameter(run, run_rules, colour, raised(amount, run.growth[colour]))


@compiled
def change_stamina(run: Run, amount: int) -> None:
    run.stamina = max(0, min(run.max_stamina, run.stamina + amount))


@compiled
def share_of_stamina(run: Run, permil: int) -> int:
    return run.max_stamina * permil // 1000


@compiled
def change_points(run: Run, amount: int) -> None:
    run.points = max(0, min(MOST_POINTS, run.points + amount))


@compiled
def passes(run_rules: RunRules, wanted: CardFilter, card: int) -> bool:
    if run_rules.cards[card].labels & wanted.labels:
        return True
    for index in range(wanted.cards.count):
        if run_rules.lists[wanted.cards.first + index] == run_rules.cards[card].plain:
            return True
    return False


@compiled
def count_cards(run: Run, run_rules: RunRules, wanted: CardFilter) -> int:
    count = 0
    for place in range(run.card_count):
        count += passes(run_rules, wanted, run.deck[place])
    return count


@compiled
def may_join_deck(run: Run, run_rules: RunRules, card: int) -> bool:
    """Some cards can be held only once."""
    if run_rules.cards[card].unique:
        for index in range(run.card_count):
            if run_rules.cards[run.deck[index]].plain == run_rules.cards[card].plain:
                return False
    return True


@compiled
def put_in_deck(run: Run, run_rules: RunRules, card: int) -> bool:
    """Adds a card, if the rules allow it, without setting off any passive."""
    if card == NONE or not may_join_deck(run, run_rules, card):
        return False
    if run.card_count == MOST_CARDS:
        raise CapacityError("a deck holds at most 99 cards")
    run.deck[run.card_count] = card
    run.card_count += 1
    return True


@compiled
def gain_card(run: Run, run_rules: RunRules, card: int) -> None:
    if put_in_deck(run, run_rules, card):
        announce(run, Phase.CARD_GAINED, card)


@compiled
def take_from_deck(run: Run, place: int) -> None:
    run.card_count -= 1
    for index in range(place, run.card_count):
        run.deck[index] = run.deck[index + 1]


@compiled
def belongs_here(run: Run, passive: PassiveRow) -> bool:
    return passive.scenarios >> run.scenario & 1 == 1


@compiled
def hold_passive(run: Run, run_rules: RunRules, row: int, support: int) -> None:
    if not belongs_here(run, run_rules.passives[row]):
        return
    if run.passive_count == MOST_PASSIVES:
        raise CapacityError("a run holds too many passives")
    held = run.passives[run.passive_count]
    held.row, held.phase, held.support = row, run_rules.passives[row].phase, support
    held.occasions, held.firings = 0, 0
    run.passive_count += 1
    run.phases |= 1 << int(run_rules.passives[row].phase)


@compiled
def hold_passives(run: Run, run_rules: RunRules, passives: Span, level: int, support: int) -> None:
    """Takes on those of the passives that their owner has at `level`."""
    for index in range(passives.count):
        row = run_rules.lists[passives.first + index]
        if run_rules.passives[row].level <= level <= run_rules.passives[row].until:
            hold_passive(run, run_rules, row, support)


@compiled
def hold_item(run: Run, run_rules: RunRules, item: int) -> bool:
    """Adds an item that is not yet held, without setting off any passive."""
    if item == NONE or contains(run.items, run.item_count, item):
        return False
    if run.item_count == MOST_ITEMS:
        raise CapacityError("a run holds too many items")
    run.items[run.item_count] = item
    run.item_count += 1
    hold_passives(run, run_rules, run_rules.items[item].passives, 0, NONE)
    return True


@compiled
def hold_battle_effects(run: Run, kind: int, effects: int) -> None:
    if run.battle_effect_count == MOST_BATTLE_EFFECTS:
        raise CapacityError("a run holds too many effects for its battles")
    held = run.battle_effects[run.battle_effect_count]
    held.kind, held.value = kind, effects
    run.battle_effect_count += 1

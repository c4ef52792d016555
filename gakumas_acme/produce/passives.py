"""Fires the passives of skills, items, memories and support events."""

from gakumas_acme.catalog.model.run_effects import LessonKind, Phase
from gakumas_acme.catalog.tables.run_rules import COLOURS, NONE, PassiveRow, RunRules
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.produce.agenda import SUPPORT_EVENT, TICKETS, draw_ticket, push, push_effects
from gakumas_acme.produce.holdings import count_cards, passes
from gakumas_acme.produce.state import HeldPassive, Run, Step


@compiled
def suits_action(passive: PassiveRow, lesson_kind: int, colour: int, venue: int) -> bool:
    lesson = LessonKind.NORMAL if lesson_kind == LessonKind.EXTRA else lesson_kind
    return (
        passive.lesson in (NONE, lesson)
        and passive.colour in (NONE, colour)
        and passive.venue in (NONE, venue)
    )


@compiled
def suits_holdings(run: Run, run_rules: RunRules, passive: PassiveRow, card: int) -> bool:
    if (
        (passive.stage != NONE and passive.stage != run.stage)
        or run.points < passive.least_points
        or 1000 * run.stamina < passive.least_stamina * run.max_stamina
        or 1000 * run.stamina > passive.most_stamina * run.max_stamina
    ):
        return False
    for colour in range(COLOURS):
        if not passive.least_parameters[colour] <= run.parameters[colour] <= passive.most_parameters[colour]:
            return False
    if passive.least_cards and count_cards(run, run_rules, passive.counted_cards) < passive.least_cards:
        return False
    return card == NONE or passes(run_rules, passive.card, card)


@compiled
def conditions_hold(run: Run, run_rules: RunRules, passive: PassiveRow, card: int) -> bool:
    return suits_action(passive, run.lesson_kind, run.colour, run.venue) and suits_holdings(
        run, run_rules, passive, card
    )


@compiled
def is_spent(held: HeldPassive, passive: PassiveRow) -> bool:
    return 0 < passive.limit <= held.firings


@compiled
def is_support_event(phase: int) -> bool:
    return phase in (Phase.FIRST_SUPPORT_EVENT, Phase.LATER_SUPPORT_EVENT)


@compiled
def origin_of(held: HeldPassive) -> int:
    """What `effects.amount_of` must know of where the passive's effects come from."""
    return held.support + (SUPPORT_EVENT if held.support != NONE and is_support_event(held.phase) else 0)


@compiled
def try_passive(run: Run, run_rules: RunRules, index: int, ticket: int) -> bool:
    """Fires a held passive if the ticket wins, and says whether it did."""
    held = run.passives[index]
    passive = run_rules.passives[held.row]
    if ticket >= passive.chance or is_spent(held, passive):
        return False
    held.firings += 1
    push_effects(run, run_rules, passive.effects, origin_of(held))
    return True


@compiled
def fire(run: Run, run_rules: RunRules, phase: int, card: int) -> None:
    """Tests every passive of the phase first; those that fire then run in the order they were gained."""
    any_left = False
    for index in range(run.passive_count - 1, -1, -1):
        held = run.passives[index]
        if held.phase != phase:
            continue
        passive = run_rules.passives[held.row]
        if is_spent(held, passive):
            continue
        any_left = True
        if not conditions_hold(run, run_rules, passive, card):
            continue
        held.occasions += 1
        if held.occasions % passive.every:
            continue
        ticket = draw_ticket(run)
        if passive.chance < TICKETS and not is_support_event(phase):
            # An earlier passive may ask for a decision first, and until then the outcome is a secret.
            push(run, Step.TRY_PASSIVE, index, ticket)
        elif try_passive(run, run_rules, index, ticket) and is_support_event(phase):
            return
    if not any_left:
        run.phases &= ~(1 << phase)

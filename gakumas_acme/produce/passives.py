"""Fires the passives of skills, items, memories and support events."""

from gakumas_acme.catalog.model.run_effects import LessonKind, Phase
from gakumas_acme.catalog.tables.run_rules import COLOURS, NONE, PassiveRow, RunRules
from gakumas_acme.compiled.chance import happens
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.produce.agenda import SUPPORT_EVENT, push_effects
from gakumas_acme.produce.holdings import passes
from gakumas_acme.produce.state import Run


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
        or run.card_count < passive.least_cards
        or 1000 * run.stamina < passive.least_stamina * run.max_stamina
        or 1000 * run.stamina > passive.most_stamina * run.max_stamina
    ):
        return False
    for colour in range(COLOURS):
        if run.parameters[colour] < passive.least_parameters[colour]:
            return False
    return card == NONE or passes(run_rules, passive.card, card)


@compiled
def conditions_hold(run: Run, run_rules: RunRules, passive: PassiveRow, card: int) -> bool:
    return suits_action(passive, run.lesson_kind, run.colour, run.venue) and suits_holdings(
        run, run_rules, passive, card
    )


@compiled
def fire(run: Run, run_rules: RunRules, phase: int, card: int) -> None:
    """Tests every passive of the phase first; those that fire then run in the order they were gained."""
    is_support_event = phase >= Phase.FIRST_SUPPORT_EVENT
    any_left = False
    for index in range(run.passive_count - 1, -1, -1):
        held = run.passives[index]
        if held.phase != phase:
            continue
        passive = run_rules.passives[held.row]
        if passive.limit and held.firings == passive.limit:
            continue
        any_left = True
        if not conditions_hold(run, run_rules, passive, card):
            continue
        held.occasions += 1
        if held.occasions % passive.every or not happens(run.luck, passive.chance):
            continue
        held.firings += 1
        push_effects(
            run, run_rules, passive.effects, held.support + (SUPPORT_EVENT if is_support_event else 0)
        )
        if is_support_event:
            return
    if not any_left:
        run.phases &= ~(1 << phase)

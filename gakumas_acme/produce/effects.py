"""Carries out the effects of events and passives."""

from gakumas_acme.battle.state import CapacityError
from gakumas_acme.catalog.model.run_effects import LessonKind
from gakumas_acme.catalog.model.run_effects import RunEffectKind as Kind
from gakumas_acme.catalog.tables.run_rules import NONE, RunEffectRow, RunRules
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.produce.agenda import BUSINESS_EVENT, SUPPORT_EVENT, push
from gakumas_acme.produce.formulas import raised
from gakumas_acme.produce.holdings import (
    change_points,
    change_stamina,
    gain_card,
    hold_battle_effects,
    raise_parameter,
    share_of_stamina,
)
from gakumas_acme.produce.lessons import find_lesson, start_lesson
from gakumas_acme.produce.offers import gain_item
from gakumas_acme.produce.state import MOST_DISCOUNTS, MOST_STAMINA, Run, Step


@compiled
def _strengthened(run: Run, value: int, origin: int, skill: int) -> int:
    """A support card's skills scale its own events."""
    if not SUPPORT_EVENT <= origin < BUSINESS_EVENT:
        return value
    return raised(value, run.support_bonuses[origin - SUPPORT_EVENT][skill - Kind.SUPPORT_UPGRADE_RATE])


@compiled
def amount_of(run: Run, effect: RunEffectRow, origin: int) -> int:
    """The effect's amount after the run's bonuses; for a heal, in points of stamina. Previews read it too."""
    kind, value = effect.kind, effect.value
    if kind <= Kind.VISUAL:
        return _strengthened(run, value, origin, Kind.SUPPORT_EVENT_PARAMETERS)
    if kind == Kind.STAMINA:
        return _strengthened(run, value, origin, Kind.SUPPORT_EVENT_STAMINA)
    if kind == Kind.HEAL_PERMIL:
        return share_of_stamina(run, value)
    if kind == Kind.POINTS:
        return _strengthened(run, value, origin, Kind.SUPPORT_EVENT_POINTS)
    if kind == Kind.VOTES and origin == BUSINESS_EVENT:
        return raised(value, run.bonuses[Kind.BUSINESS_VOTE_BONUS])
    if kind == Kind.STAR_POWER:
        return raised(value, run.bonuses[Kind.STAR_POWER_BONUS])
    return value


@compiled
def apply_effect(run: Run, run_rules: RunRules, row: int, origin: int) -> None:
    """The comparisons follow the order of `RunEffectKind`."""
    effect = run_rules.effects[row]
    kind, value = effect.kind, amount_of(run, effect, origin)
    if kind <= Kind.VISUAL:
        raise_parameter(run, run_rules, kind, value)
    elif kind <= Kind.VISUAL_GROWTH:
        run.growth[kind - Kind.VOCAL_GROWTH] += value
    elif kind <= Kind.VISUAL_LESSON:
        start_lesson(
            run, run_rules, find_lesson(run, run_rules, LessonKind.EXTRA, 1), kind - Kind.VOCAL_LESSON
        )
    elif kind in (Kind.STAMINA, Kind.HEAL_PERMIL):
        change_stamina(run, value)
    elif kind == Kind.MAX_STAMINA:
        run.max_stamina = max(1, min(MOST_STAMINA, run.max_stamina + value))
        change_stamina(run, max(0, value))
    elif kind == Kind.POINTS:
        change_points(run, value)
    elif kind == Kind.VOTES:
        run.votes = max(0, run.votes + value)
    elif kind == Kind.STAR_POWER:
        run.star_power = max(0, run.star_power + value)
    elif kind <= Kind.ITEM_REWARD:
        for _ in range(value):
            if kind == Kind.GAIN_CARD:
                gain_card(run, run_rules, effect.source)
            elif kind == Kind.GAIN_DRINK:
                push(run, Step.GAIN_DRINK, effect.source, 0)
            elif kind == Kind.GAIN_ITEM:
                gain_item(run, run_rules, effect.source)
            else:
                push(run, Step.OFFER, row, False)
    elif kind <= Kind.COPY_CARD:
        push(run, Step.PICK_CARD, row, value)
    elif kind <= Kind.EVERY_EXAM:
        hold_battle_effects(run, kind, effect.source)
    elif kind <= Kind.REMOVAL_DISCOUNT:
        if run.discount_count == MOST_DISCOUNTS:
            raise CapacityError("a run holds too many discounts")
        discount = run.discounts[run.discount_count]
        discount.kind, discount.value = kind, value
        run.discount_count += 1
    elif kind <= Kind.SUPPORT_EVENT_STAMINA:
        if origin != NONE:
            run.support_bonuses[origin % SUPPORT_EVENT][kind - Kind.SUPPORT_UPGRADE_RATE] += value
    elif kind <= Kind.EVENT_CURRENCY:
        run.bonuses[kind] += value
    else:
        raise NotImplementedError("no rule carries out this kind of run effect")

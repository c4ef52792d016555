"""Hands a run's holdings to its battle, and takes back what the battle changed."""

from gakumas_acme.battle.setup import add_card, add_gimmicks, add_item, add_support, clear_battle
from gakumas_acme.catalog.model.run_effects import RunEffectKind
from gakumas_acme.catalog.model.terms import Plan, Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import NONE, RunRules
from gakumas_acme.compiled.chance import next_seed
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.produce.formulas import raised
from gakumas_acme.produce.state import Run


@compiled
def _upgrade_odds(run: Run, run_rules: RunRules, slot: int) -> int:
    """A support card's rate, scaled by its skill, plus a share of its base that grows with the parameter."""
    support = run_rules.supports[run.account.supports[slot]]
    strongest = max(run.parameters[0], run.parameters[1], run.parameters[2])
    parameter = strongest if support.colour == NONE else run.parameters[support.colour]
    full = run_rules.scenarios[run.scenario].support_upgrade_parameter
    return raised(support.upgrade_permil, run.support_bonuses[slot][0] + 1000 * min(parameter, full) // full)


@entry_point
def hand_over(run: Run, rules: Rules, run_rules: RunRules, gimmicks: int) -> None:
    """Fills `run.battle` with everything but its turns and goals."""
    battle, is_lesson = run.battle, run.exam == NONE
    clear_battle(battle, next_seed(run.judges), Plan.SENSE + run.style // 2, run.stamina, run.max_stamina)
    for place in range(run.card_count):
        add_card(battle, run.deck[place])
    for slot in range(run.drink_count):
        battle.drinks[slot] = run.drinks[slot]
    for index in range(run.item_count):
        add_item(battle, rules, run.items[index])
    other_battles = RunEffectKind.EVERY_EXAM if is_lesson else RunEffectKind.EVERY_LESSON
    for index in range(run.battle_effect_count):
        if run.battle_effects[index].kind != other_battles:
            add_item(battle, rules, run.battle_effects[index].value)
    for slot in range(run.account.support_count):
        colour = run_rules.supports[run.account.supports[slot]].colour
        if not is_lesson or colour == NONE or colour == run.colour:
            add_support(battle, _upgrade_odds(run, run_rules, slot))
    add_gimmicks(battle, rules, gimmicks)


@compiled
def take_back(run: Run) -> None:
    """Until this is called the run is as it was on entry, which is all that a retry needs."""
    battle, slots, waiting = run.battle, run.drink_count, run.battle_effect_count
    run.stamina = battle.stats[Stat.STAMINA]
    run.drink_count = run.battle_effect_count = run.bonuses[RunEffectKind.TURNS] = 0
    for slot in range(slots):
        if battle.drinks[slot]:
            run.drinks[run.drink_count] = battle.drinks[slot]
            run.drink_count += 1
    for index in range(waiting):
        held, kept = run.battle_effects[index], run.battle_effects[run.battle_effect_count]
        if held.kind != RunEffectKind.NEXT_BATTLE:
            kept.kind, kept.value = held.kind, held.value
            run.battle_effect_count += 1

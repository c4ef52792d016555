"""The few things that advice needs done in compiled code."""

from gakumas_acme.battle.card_effects import list_candidates, suits_plan
from gakumas_acme.battle.lasting import fire, install, sync_passives
from gakumas_acme.battle.queries import holds
from gakumas_acme.battle.stances import set_stance
from gakumas_acme.battle.state import LASTING_CAPACITY, Battle
from gakumas_acme.battle.turns import set_turn
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import entry_point


@entry_point
def set_turn_and_stance(battle: Battle, turn: int, stance: int) -> None:
    set_turn(battle, turn)
    set_stance(battle, stance)


@entry_point
def put_in_force(battle: Battle, rules: Rules, effect: int, card: int, source: int, source_row: int) -> None:
    """It becomes the last of `battle.lasting`."""
    install(battle, rules, effect, card, source, source_row)


@entry_point
def add_missing_passives(battle: Battle, rules: Rules) -> None:
    for card in range(battle.card_count):
        sync_passives(battle, rules, card)


@entry_point
def announce(battle: Battle, rules: Rules, event: int, card: int) -> None:
    """Lets the triggers count an event, as if during a play that began after all of them were set up."""
    battle.play_count, battle.plays[0].lasting_count = 1, LASTING_CAPACITY
    fire(battle, rules, event, card)
    battle.play_count = 0


@entry_point
def condition_holds(battle: Battle, rules: Rules, condition: int) -> bool:
    return holds(battle, rules, condition)


@entry_point
def count_candidates(battle: Battle, rules: Rules, effect: int, itself: int) -> int:
    """Leaves the cards that the effect can pick at the start of `battle.options`."""
    return list_candidates(battle, rules, rules.effects[effect], itself)


@entry_point
def can_be_created(battle: Battle, rules: Rules, row: int) -> bool:
    return suits_plan(battle, rules, row)

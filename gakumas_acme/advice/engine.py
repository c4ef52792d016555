"""The few things that advice needs done in compiled code."""

from gakumas_acme.battle.lasting import install
from gakumas_acme.battle.stances import set_stance
from gakumas_acme.battle.state import Battle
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

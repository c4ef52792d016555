"""The few things that advice needs done in compiled code."""

from gakumas_acme.battle.flow import start_battle
from gakumas_acme.battle.lasting import install
from gakumas_acme.battle.setup import seed_battle
from gakumas_acme.battle.stances import set_stance
from gakumas_acme.battle.state import Battle, copy_battle
from gakumas_acme.battle.turns import set_turn
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import COLOURS, RunRules
from gakumas_acme.compiled.chance import below, derive, seed_stream
from gakumas_acme.compiled.jit import entry_point
from gakumas_acme.compiled.records import Array, Int32
from gakumas_acme.envs.episodes import open_battle, take_action
from gakumas_acme.envs.game import Game
from gakumas_acme.envs.outcome import Outcome


@entry_point
def set_turn_and_stance(battle: Battle, turn: int, stance: int) -> None:
    set_turn(battle, turn)
    set_stance(battle, stance)


@entry_point
def put_in_force(battle: Battle, rules: Rules, effect: int, card: int, source: int, source_row: int) -> None:
    """It becomes the last of `battle.lasting`."""
    install(battle, rules, effect, card, source, source_row)


@entry_point
def deal(
    games: Array[Game], built: Battle, rules: Rules, seed: int, first: int, shuffles_turns: bool
) -> None:
    """Starts games `first` onwards of a seed. One number has the same luck and rivals whatever the deck."""
    for index in range(len(games)):
        game, own_seed = games[index], derive(seed, first + index)
        battle, judges = game.run.battle, game.run.judges
        copy_battle(battle, built)
        seed_battle(battle, own_seed)
        seed_stream(judges, own_seed, 3)
        colours, multipliers = battle.turn_colours, battle.turn_multipliers
        for turn in range(battle.turn_count - COLOURS if shuffles_turns else 0):
            other = below(judges, turn + 1)
            colours[turn], colours[other] = colours[other], colours[turn]
            multipliers[turn], multipliers[other] = multipliers[other], multipliers[turn]
        start_battle(battle, rules)
        open_battle(game)


@entry_point
def step_unfinished(
    games: Array[Game], actions: Array[Int32], outcomes: Array[Outcome], rules: Rules, run_rules: RunRules
) -> None:
    """Unlike an environment, it neither restarts games nor encodes them."""
    for index in range(len(games)):
        if not games[index].is_finished:
            take_action(games[index], rules, run_rules, actions[index], outcomes[index])

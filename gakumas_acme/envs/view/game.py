"""Reads what the player can see of a whole game."""

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.game import PLANNING, Game
from gakumas_acme.envs.view.battle import view_battle, view_battle_options
from gakumas_acme.envs.view.run import view_run, view_run_options
from gakumas_acme.envs.view.types import GameView, OptionView
from gakumas_acme.produce.lookup import idol_id
from gakumas_acme.produce.state import Decision


def in_battle(game: Game) -> bool:
    return game.run.decision <= Decision.BATTLE


def view_game(game: Game, data: GameData) -> GameView:
    run, options = game.run, _options(game, data)
    by_number = {option.number: option for option in options}
    has_idol = game.has_rivals or game.assignment.is_bare
    return GameView(
        idol=data.catalog.name_of("idols", idol_id(data, run.account.idol)) if has_idol else None,
        battle=view_battle(game, run.battle, data) if in_battle(game) else None,
        run=view_run(run, data) if game.assignment.mode == PLANNING else None,
        options=options,
        actions={
            action: by_number[slot] for action, slot in enumerate(game.slots.tolist()) if slot in by_number
        },
        is_finished=bool(game.is_finished),
    )


def _options(game: Game, data: GameData) -> tuple[OptionView, ...]:
    if game.is_finished:
        return ()
    return view_battle_options(game.run.battle, data) if in_battle(game) else view_run_options(game.run, data)

"""Decisions as people see them: all the options at once, where an environment shows a page at a time.

Each function takes a batch of one game.
"""

from typing import Any

import dm_env
import numpy as np

from gakumas_acme.battle.state import FIRST_DRINK, SKIP, Battle
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.game import EMPTY
from gakumas_acme.players.base import Player

# What a player thinks of an option: a policy's `probability`, or a search's `score`, `error` and `pass_chance`.
Rating = dict[str, float]


def battle_options(battle: Battle) -> list[int]:
    return battle.options[: battle.option_count].tolist()


def identify(battle: Battle, option: int) -> tuple[str, int]:
    """What an option does, and the row of its card or drink, or 0."""
    if option == SKIP:
        return "decline" if battle.choice else "skip", 0
    if option >= FIRST_DRINK:
        return "drink", int(battle.drinks[option - FIRST_DRINK])
    return "choose" if battle.choice else "play", int(battle.cards[option].row)


def turn_to(envs: BatchEnvironment, option: int) -> list[int]:
    """The actions that take an option. All but the last only turn pages, and are taken here."""
    game, actions = envs.games[0], []
    while True:
        actions.append(int(np.argmax(game.slots == option)))
        if not game.unshown:
            return actions
        envs.step(actions[-1:])


def consult(player: Player, envs: BatchEnvironment) -> tuple[int, dict[int, Rating]]:
    """The option that the player would take, and its rating of each. The game is left as it was."""
    saved, game, timestep = envs.games.copy(), envs.games[0], envs.observe()
    ratings: dict[int, Rating] = {}
    while True:
        action, columns = _rate_page(player, envs, timestep)
        page = {
            int(game.slots[slot]): {name: float(values[slot]) for name, values in columns.items()}
            for slot in np.flatnonzero(game.slots != EMPTY)
        }
        if ratings and "probability" in columns:
            # The first slot stands for all the pages before, which share its probability.
            carried = page.pop(int(game.slots[0]))["probability"]
            ratings = {
                option: {"probability": carried * old["probability"]} for option, old in ratings.items()
            }
        ratings |= page
        if not game.unshown:
            option = int(game.slots[action])
            envs.games[:] = saved
            return option, ratings
        timestep = envs.step([action])


def _rate_page(
    player: Player, envs: BatchEnvironment, timestep: dm_env.TimeStep
) -> tuple[int, dict[str, Any]]:
    if hasattr(player, "rate"):
        rated = player.rate(envs)
        return int(rated.best[0]), {
            name: getattr(rated, name)[0] for name in ("score", "error", "pass_chance")
        }
    action = int(player.act(envs, timestep)[0])
    if hasattr(player, "probabilities"):
        return action, {"probability": player.probabilities(envs, timestep)[0]}
    return action, {}

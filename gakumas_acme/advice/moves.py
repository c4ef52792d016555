"""Ranks the moves of a position by search."""

import math
from typing import Any

from gakumas_acme.advice.options import rate_options
from gakumas_acme.advice.setup import Setup
from gakumas_acme.battle.state import Battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.own_battles import state_at
from gakumas_acme.envs.view.types import Named
from gakumas_acme.players.search import SearchPlayer

# In standard errors: a difference smaller than this is within noise, at 95%.
NOISE = 1.96


def rank_moves(
    battle: Battle, setup: Setup, data: GameData, simulations: int, seed: int
) -> list[dict[str, Any]]:
    """The search's choice comes first. Copies of one card or drink are one move."""
    state = state_at(battle, setup.goal, data)
    options = {option.number: option for option in state.view().options}
    best, ratings = rate_options(SearchPlayer(simulations, seed=seed), state)
    measure = "pass_chance" if setup.clears else "score"
    top = ratings[best]
    moves: dict[tuple[str, Named | None], dict[str, Any]] = {}
    for option in sorted(
        ratings, key=lambda other: (other != best, -ratings[other][measure], -ratings[other]["score"])
    ):
        rating, kind, subject = ratings[option], options[option].kind, options[option].subject
        error = math.hypot(rating["error"], top["error"])
        move = {
            "move": kind,
            "name": subject.name if subject else None,
            "score": rating["score"],
            "error": rating["error"],
            "pass_chance": rating["pass_chance"] if setup.line else None,
            "cut_short": int(rating["cut_short"]),
            "within_noise": option != best and abs(rating["score"] - top["score"]) <= NOISE * error,
        }
        moves.setdefault((kind, subject), move)
    return list(moves.values())

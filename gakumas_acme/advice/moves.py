"""Ranks the moves of a position by search."""

import math
from typing import Any

from gakumas_acme.advice.options import identify, rate_options
from gakumas_acme.advice.setup import Setup
from gakumas_acme.battle.state import Battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.own_battles import state_at
from gakumas_acme.players.search import SearchPlayer

# In standard errors: a difference smaller than this is within noise, at 95%.
NOISE = 1.96


def rank_moves(
    battle: Battle, setup: Setup, data: GameData, simulations: int, seed: int
) -> list[dict[str, Any]]:
    """The search's choice comes first. Copies of one card or drink are one move."""
    best, ratings = rate_options(SearchPlayer(simulations, seed=seed), state_at(battle, setup.goal, data))
    measure = "pass_chance" if setup.clears else "score"
    top = ratings[best]
    moves: dict[tuple[str, int], dict[str, Any]] = {}
    for option in sorted(
        ratings, key=lambda other: (other != best, -ratings[other][measure], -ratings[other]["score"])
    ):
        rating, (kind, row) = ratings[option], identify(battle, option)
        error = math.hypot(rating["error"], top["error"])
        move = {
            "move": kind,
            "name": _name(kind, row, data),
            "score": rating["score"],
            "error": rating["error"],
            "pass_chance": rating["pass_chance"] if setup.line else None,
            "within_noise": option != best and abs(rating["score"] - top["score"]) <= NOISE * error,
        }
        moves.setdefault((kind, row), move)
    return list(moves.values())


def _name(kind: str, row: int, data: GameData) -> str | None:
    if kind == "drink":
        return data.catalog.name_of("drinks", data.index.drink_ids[row])
    return data.card_name(row) if row else None

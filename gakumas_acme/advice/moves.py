"""Ranks the moves of a position by search."""

import math
from typing import Any

from gakumas_acme.advice.options import Rating, rate_options
from gakumas_acme.advice.setup import Setup
from gakumas_acme.battle.state import Battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.own_battles import state_at
from gakumas_acme.envs.view.battle import copy_of
from gakumas_acme.envs.view.types import Named
from gakumas_acme.players.search import SearchPlayer

# In standard errors: a difference smaller than this is within noise, at 95%.
NOISE = 1.96

# Its kind, and the card or drink that it is about. Copies of one card or drink are one move.
_Move = tuple[str, Named | None]


def rank_moves(
    battle: Battle, setup: Setup, data: GameData, simulations: int, seed: int
) -> list[dict[str, Any]]:
    """The search's choice comes first."""
    search, measure = SearchPlayer(simulations, seed=seed), "pass_chance" if setup.clears else "score"
    best, ratings = _rate_moves(search, battle, setup, data)
    if battle.drinks.all():
        # The actions cover three drinks, so a second search sees the fourth in the place of the first.
        reordered = copy_of(battle)
        reordered.drinks[:] = battle.drinks[::-1]
        other_best, other_ratings = _rate_moves(search, reordered, setup, data)
        best, ratings = best if other_best in ratings else other_best, other_ratings | ratings
    top, moves = ratings[best], []
    for move in sorted(
        ratings, key=lambda other: (other != best, -ratings[other][measure], -ratings[other]["score"])
    ):
        rating, (kind, subject) = ratings[move], move
        error = math.hypot(rating["error"], top["error"])
        moves.append(
            {
                "move": kind,
                "name": subject.name if subject else None,
                "score": rating["score"],
                "error": rating["error"],
                "pass_chance": rating["pass_chance"] if setup.line else None,
                "cut_short": int(rating["cut_short"]),
                "within_noise": move != best and abs(rating["score"] - top["score"]) <= NOISE * error,
            }
        )
    return moves


def _rate_moves(
    search: SearchPlayer, battle: Battle, setup: Setup, data: GameData
) -> tuple[_Move, dict[_Move, Rating]]:
    """The search's choice and its ratings. Of several copies, the best one stands for the move."""
    state = state_at(battle, setup.goal, data)
    moves = {option.number: (option.kind, option.subject) for option in state.view().options}
    best, ratings = rate_options(search, state)
    measure = "pass_chance" if setup.clears else "score"
    rising = sorted(
        ratings, key=lambda other: (other == best, ratings[other][measure], ratings[other]["score"])
    )
    return moves[best], {moves[option]: ratings[option] for option in rising}

"""Ranks the moves of a position by search."""

import math
from typing import Any

from gakumas_acme.advice.comparing import NOISE
from gakumas_acme.advice.options import rate_options
from gakumas_acme.advice.setup import Setup
from gakumas_acme.battle.state import Battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.own_battles import state_at
from gakumas_acme.envs.view.battle import copy_of, follow_line
from gakumas_acme.envs.view.types import Named
from gakumas_acme.players.search import SearchPlayer

# Its kind, and the card or drink that it is about. Copies of one card or drink are one move.
_Move = tuple[str, Named | None]


def rank_moves(
    battle: Battle, setup: Setup, data: GameData, simulations: int, seed: int
) -> list[dict[str, Any]]:
    """In the order that the search prefers."""
    search = SearchPlayer(simulations, seed=seed)
    by_move = _rate_moves(search, battle, setup, data)
    moves = list(by_move.values())
    if battle.drinks.all():
        # The actions cover three drinks, so a second search sees the fourth in the place of the first.
        reordered = copy_of(battle)
        reordered.drinks[:] = battle.drinks[::-1]
        for first_step, fourth in _rate_moves(search, reordered, setup, data).items():
            if first_step not in by_move:
                moves.insert(sum(_merit(other, setup) >= _merit(fourth, setup) for other in moves), fourth)
    best = moves[0]
    for move in moves:
        noise = NOISE * math.hypot(move["error"], best["error"])
        move["within_noise"] = move is not best and abs(move["score"] - best["score"]) <= noise
    return moves


def _merit(move: dict[str, Any], setup: Setup) -> tuple[float, ...]:
    return move["pass_chance"] if setup.clears else 0, move["score"], -len(move["steps"])


def _rate_moves(
    search: SearchPlayer, battle: Battle, setup: Setup, data: GameData
) -> dict[_Move, dict[str, Any]]:
    """Best first. Of several copies, the best one stands for the move."""
    state = state_at(battle, setup.goal, data)
    moves: dict[_Move, dict[str, Any]] = {}
    for rating in rate_options(search, state).values():
        line = follow_line(battle, rating["line"], data)
        steps = [{"move": kind, "name": subject.name if subject else None} for kind, subject in line]
        move = {
            **steps[0],
            "score": rating["score"],
            "error": rating["error"],
            "pass_chance": rating["pass_chance"] if setup.line else None,
            "cut_short": rating["cut_short"],
            "exact": rating["is_exact"],
            "steps": steps,
        }
        moves.setdefault(line[0], move)
    return moves

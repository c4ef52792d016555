"""Players by name. Each is imported only when asked for, since some compile and others load JAX."""

import re
from collections.abc import Sequence
from pathlib import Path

from gakumas_acme.agents.parts import Code
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.errors import GakumasError, fold
from gakumas_acme.players.base import Player
from gakumas_acme.players.checkpoint_names import PRETRAINED, find_checkpoint
from gakumas_acme.players.own import CheckedPlayer
from gakumas_acme.user_code import import_named, is_code_name

__all__ = ["COACHED", "PLAYERS", "PRETRAINED", "make_player"]

PLAYERS = ("random", "greedy", "search", "pretrained")
COACHED = "coached:"
_SEARCH = re.compile(r"search(?::(\d+)|:(\d*\.?\d+)s)?")


def _in_battles(name: str) -> str:
    return re.sub(f"^({COACHED})+", "", name)


def names_code(name: str) -> bool:
    """Whether making this player imports a user's module, which only the user may ask for."""
    return is_code_name(_in_battles(name))


def checkpoint_of(name: str) -> Path | None:
    """The file of weights that this player reads, if any. A built-in name wins over a folder of that name."""
    name = _in_battles(name)
    is_built_in = fold(name) in ("random", "greedy") or _SEARCH.fullmatch(fold(name))
    return None if is_built_in or names_code(name) else find_checkpoint(name)


def make_player(name: str, data: GameData, seed: int = 0, code: Sequence[Code] = ()) -> Player:
    """`name` is one of `PLAYERS`, a checkpoint, a run's folder or summary, or a user's MODULE:NAME.

    `search:100` gives the search 100 simulations for each decision, and `search:0.5s` half a second.
    `coached:NAME` plays the battles of a run as that player does, and the rest as `greedy` does.
    `code` has the networks and observation wrappers that the user named, for a checkpoint that needs them.
    It may import code, so never pass it a name from a stored file or a request.
    """
    if name.startswith(COACHED):
        from gakumas_acme.players.coached import CoachedPlayer

        return CoachedPlayer(make_player(name.removeprefix(COACHED), data, seed, code))
    match fold(name):
        case "random":
            from gakumas_acme.players.random import RandomPlayer

            return RandomPlayer(seed)
        case "greedy":
            from gakumas_acme.players.greedy import GreedyPlayer

            return GreedyPlayer()
    if budget := _SEARCH.fullmatch(fold(name)):
        from gakumas_acme.players.search import SearchPlayer

        return SearchPlayer(
            int(budget[1]) if budget[1] else None, float(budget[2]) if budget[2] else None, seed
        )
    if names_code(name):
        return CheckedPlayer(_call_with_data(name, data), name)
    if path := checkpoint_of(name):
        from gakumas_acme.players.network import NetworkPlayer

        return NetworkPlayer.load(path, code)
    raise GakumasError(
        f"unknown player {name!r}; choose from {', '.join(PLAYERS)}, "
        "or give a checkpoint, a run's folder, or your own as MODULE:NAME"
    )


def _call_with_data(name: str, data: GameData) -> object:
    make = import_named("player", name)
    try:
        return make(data)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next:
            raise  # It came from within the user's code, and the traceback shows where.
        raise GakumasError(
            f"the player {name} must take the game data as its one argument: {error}"
        ) from None

"""Players by name. Each is imported only when asked for, since some compile and others load JAX."""

import re
from pathlib import Path

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.errors import GakumasError, fold
from gakumas_acme.files.storage import ASSETS
from gakumas_acme.players.base import Player

PLAYERS = ("random", "greedy", "search", "pretrained")
PRETRAINED = ASSETS / "players" / "pretrained.npz"
COACHED = "coached:"


def checkpoint_path(name: str) -> Path:
    """Wherever a checkpoint is asked for, `pretrained` names the one that ships."""
    return PRETRAINED if fold(name) == "pretrained" else Path(name).expanduser()


def make_player(name: str, data: GameData, seed: int = 0) -> Player:
    """`name` is one of `PLAYERS`, or a checkpoint's path.

    `search:100` gives the search 100 simulations for each decision, and `search:0.5s` half a second.
    `coached:NAME` plays the battles of a run as that player does, and the rest as `greedy` does.
    """
    if name.startswith(COACHED):
        from gakumas_acme.players.coached import CoachedPlayer

        return CoachedPlayer(make_player(name.removeprefix(COACHED), data, seed))
    match fold(name):
        case "random":
            from gakumas_acme.players.random import RandomPlayer

            return RandomPlayer(seed)
        case "greedy":
            from gakumas_acme.players.greedy import GreedyPlayer

            return GreedyPlayer()
    if budget := re.fullmatch(r"search(?::(\d+)|:(\d*\.?\d+)s)?", fold(name)):
        from gakumas_acme.players.search import SearchPlayer

        return SearchPlayer(
            int(budget[1]) if budget[1] else None, float(budget[2]) if budget[2] else None, seed
        )
    if not (path := checkpoint_path(name)).is_file():
        raise GakumasError(
            f"unknown player {name!r}; choose from {', '.join(PLAYERS)}, or give a checkpoint's path"
        )
    from gakumas_acme.players.network import NetworkPlayer

    return NetworkPlayer.load(path)

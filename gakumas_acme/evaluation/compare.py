"""Compares players on the same seeds."""

import contextlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from gakumas_acme.envs.limits import cut_short_note
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError, printable
from gakumas_acme.evaluation import statistics
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import Games, best_games, play
from gakumas_acme.evaluation.progress import Display
from gakumas_acme.evaluation.transitions import export_transitions
from gakumas_acme.players.base import Player
from gakumas_acme.players.own import CheckedPlayer

Entrant = str | Path | Player  # What `--player` takes, or an object.
Players = Entrant | Sequence[Entrant] | Mapping[str, Entrant]  # A mapping names them for the results.


def evaluate(
    factory: GameFactory,
    players: Players,
    tasks: Mapping[str, Task],
    seeds: np.ndarray,
    transitions: Path | None = None,
) -> tuple[list[dict[str, Any]], list[Games]]:
    """Returns a result for each named task and player, and each task's best game for each seed.

    Every player after the first has its paired difference from the first. `transitions` is a new folder
    to export all of the games to.
    """
    if not (entrants := _named(players)):
        raise GakumasError("there is no player to evaluate")

    def make(label: str, player: Entrant) -> Player:
        """A named player is made afresh for each task, so that a result does not depend on the other tasks."""
        if isinstance(player, str | Path):
            return factory.make_player(str(player), int(seeds[0]))
        return CheckedPlayer(player, label)

    for entrant in entrants:
        make(*entrant)  # So that a misspelt name does not wait for the players before it.
    results, best, display = [], [], Display()
    with (
        export_transitions(transitions, factory) if transitions else contextlib.nullcontext() as writer,
        display.bar("playing", len(tasks) * len(entrants) * len(seeds)) as advance,
    ):
        for name, task in tasks.items():
            played = [play(factory, make(*entrant), task, seeds, advance) for entrant in entrants]
            for (label, _), games in zip(entrants, played, strict=True):
                result = {"name": name, "player": label, **statistics.summarize(games, factory.grades)}
                if games is not played[0]:
                    difference = statistics.paired_difference(games, played[0])
                    result["difference"] = {"from": entrants[0][0], **difference}
                if result["cut_short"]:
                    display.warn(
                        printable(f"{name}, {label}: {cut_short_note(result['cut_short'], len(seeds))}")
                    )
                if writer:
                    writer.add(name, label, games)
                results.append(result)
            best.append(best_games(played))
    return results, best


def _named(players: Players) -> list[tuple[str, Entrant]]:
    if isinstance(players, Mapping):
        return list(players.items())
    is_one = isinstance(players, str) or hasattr(players, "act") or not isinstance(players, Sequence)
    entrants: Any = [players] if is_one else players
    return [(str(each) if isinstance(each, str | Path) else type(each).__name__, each) for each in entrants]

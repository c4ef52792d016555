"""Compares players on the same seeds."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from gakumas_acme.envs.limits import cut_short_note
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import printable
from gakumas_acme.evaluation import statistics
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import Games, best_games, play
from gakumas_acme.evaluation.progress import Display


def evaluate(
    factory: GameFactory, players: Sequence[str], tasks: Mapping[str, Task], seeds: np.ndarray
) -> tuple[list[dict[str, Any]], list[Games]]:
    """Returns a result for each named task and player, and each task's best game for each seed.

    Every player after the first has its paired difference from the first.
    """
    for name in players:
        factory.make_player(name)  # So that a misspelt name does not wait for the players before it.
    results, best = [], []
    with Display().bar("playing", len(tasks) * len(players) * len(seeds)) as advance:
        for name, task in tasks.items():
            # A player is made afresh for each task, so that a result does not depend on the other tasks.
            played = [
                play(factory, factory.make_player(p, int(seeds[0])), task, seeds, advance) for p in players
            ]
            for player, games in zip(players, played, strict=True):
                result = {"name": name, "player": player, **statistics.summarize(games, factory.grades)}
                if games is not played[0]:
                    result["difference"] = {
                        "from": players[0],
                        **statistics.paired_difference(games, played[0]),
                    }
                results.append(result)
            best.append(best_games(played))
    for result in results:
        if result["cut_short"]:
            note = cut_short_note(result["cut_short"], result["episodes"])
            Display().warn(printable(f"{result['name']}, {result['player']}: {note}"))
    return results, best

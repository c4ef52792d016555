"""Rates players against the HeuristicStrategy of gakumas-tools, on loadouts that it has scores for.

usage: strength.py LOADOUTS.json SCORES.json --player=P ... [--episodes=200] [--data=FOLDER]
Beside the usual players there is `clairvoyant`, which knows the draws.
"""

import argparse
import json
import time
from pathlib import Path
from typing import Any

import numpy as np

from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation.compare import evaluate
from gakumas_acme.evaluation.factory import GameFactory


def _play(factory: GameFactory, player: str, tasks: dict[str, Task], episodes: int) -> list[dict[str, Any]]:
    if player != "clairvoyant":
        return evaluate(factory, [player], tasks, np.arange(episodes))[0]
    from clairvoyant import best_scores

    scores = [best_scores(factory.data, task, episodes) for task in tasks.values()]
    return [{"mean": own.mean(), "se": own.std(ddof=1) / np.sqrt(episodes)} for own in scores]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loadouts")
    parser.add_argument("scores", type=Path)
    parser.add_argument("--player", action="append", required=True)
    parser.add_argument("--episodes", type=int, default=200)
    parser.add_argument("--data")
    options = parser.parse_args()
    factory, peer = GameFactory(options.data), json.loads(options.scores.read_text(encoding="utf-8"))
    tasks = factory.named_tasks(Task(loadouts=options.loadouts))
    theirs, their_errors = (
        np.array([peer[name]["heuristic"][key] for name in tasks]) for key in ("mean", "se")
    )
    for player in options.player:
        start = time.process_time()
        results = _play(factory, player, tasks, options.episodes)
        cost = 1000 * (time.process_time() - start) / (len(tasks) * options.episodes)
        ours, our_errors = (np.array([result[key] for result in results]) for key in ("mean", "se"))
        ratios, errors = ours / theirs, np.hypot(our_errors / ours, their_errors / theirs)
        mean, worst = np.exp(np.log(ratios).mean()), ratios.argmin()
        print(
            f"{player}: {mean:.3f} ± {mean * np.linalg.norm(errors) / len(errors):.3f} times the heuristic; "
            f"worst {ratios[worst]:.2f} ± {errors[worst]:.2f} ({list(tasks)[worst]}); {cost:.2f} CPU ms a battle"
        )


if __name__ == "__main__":
    main()

"""Whole games played and summed up, as `evaluate` and the choice of a checkpoint do it."""

import time
from collections.abc import Iterator

import numpy as np

from gakumas_acme.agents.devices import use_device
from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation.compare import evaluate
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.speed.timing import EXAM, Bench, Figure
from gakumas_acme.training.config import TrainingConfig
from gakumas_acme.training.stages import CurriculumStage
from gakumas_acme.training.weights import Weights

_GAMES = "games per CPU-second"


def measure(bench: Bench) -> Iterator[Figure]:
    use_device()
    factory, config = (
        GameFactory(bench.source, bench.packs),
        TrainingConfig((CurriculumStage("benchmark", (EXAM,)),)),
    )
    checkpoint = bench.folder / "untrained.npz"
    Weights(config, factory).new().save(checkpoint)

    def rate(player: str, task: Task, games: int) -> float:
        evaluate(factory, [player], {"warm-up": task}, np.arange(256))
        start = time.process_time()
        results, _ = evaluate(factory, [player], factory.named_tasks(task), np.arange(games))
        return len(results) * games / (time.process_time() - start)

    for name, player in (("greedy", "greedy"), ("a checkpoint", str(checkpoint))):
        for games in bench.sizes(1024):
            yield Figure(f"{name}, {games:,} games", rate(player, EXAM, games), _GAMES)
        for count in bench.sizes(24):
            yield Figure(
                f"{name}, {count} loadouts", rate(player, bench.random_loadouts(20, count), 256), _GAMES
            )

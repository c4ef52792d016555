"""Turns finished games into examples for behaviour cloning."""

import dataclasses
import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import tree

from gakumas_acme.agents.bc.learning import Demonstrations
from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import Games, Step
from gakumas_acme.evaluation.saved_games import Replay


def demonstrations(
    factory: GameFactory, played: Sequence[Games], discount: float, card_lists: bool = False
) -> Demonstrations:
    """Replays games into one example for each decision, as the learner sees it."""
    parts = []
    for games in played:
        task = dataclasses.replace(games.task, card_lists=card_lists)
        replay = Replay(factory, dataclasses.replace(games, task=task), for_training=True)
        for _, steps in replay.batches():
            parts += _examples(steps, discount)
        if replay.changed.any():
            raise GakumasError(f"the games of {games.task.name} do not replay as they were recorded")
    return tree.map_structure(lambda *columns: np.concatenate(columns), *parts)


def _examples(replayed: Iterable[Step], discount: float) -> list[Demonstrations]:
    steps = []
    for playing, before, actions, after in replayed:
        observation = take(before.observation, playing)
        steps.append((playing, observation, actions[playing], after.reward))
    examples = []
    to_come = np.zeros(len(steps[0][0]), np.float32)
    for playing, observation, actions, reward in reversed(steps):
        to_come = np.where(playing, reward + discount * to_come, 0).astype(np.float32)
        examples.append(Demonstrations(observation, actions, to_come[playing]))
    return examples


def shuffled_batches(count: int, batch_size: int, epochs: int, seed: int) -> np.ndarray:
    """Rows of indices that show each example `epochs` times. The last is filled from a further epoch."""
    rng = np.random.default_rng(seed)
    needed = math.ceil(count * epochs / batch_size) * batch_size
    order = np.concatenate([rng.permutation(count) for _ in range(math.ceil(needed / count))])
    return order[:needed].reshape(-1, batch_size)


def take(nest: Any, rows: np.ndarray) -> Any:
    return tree.map_structure(lambda column: column[rows], nest)

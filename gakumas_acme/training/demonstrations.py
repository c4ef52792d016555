"""Turns finished games into examples for behaviour cloning."""

import math
from collections.abc import Sequence
from typing import Any

import dm_env
import jax
import numpy as np

from gakumas_acme.agents.bc.learning import Demonstrations
from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import BATCH_SIZE, NO_MOVE, Games, chunks, first_episodes


def demonstrations(factory: GameFactory, played: Sequence[Games], discount: float) -> Demonstrations:
    """Replays games into one example for each decision."""
    parts = []
    for games in played:
        envs = factory.make_envs([games.task], min(len(games.seeds), BATCH_SIZE))
        for chunk in chunks(len(games.seeds), envs.size):
            parts += _replay(envs, games, chunk, discount)
    return jax.tree.map(lambda *columns: np.concatenate(columns), *parts)


def _replay(envs: Any, games: Games, chunk: np.ndarray, discount: float) -> list[Demonstrations]:
    moves = games.moves[np.resize(chunk, envs.size)].astype(np.int32)
    differs = GakumasError(f"the games of {games.task.name} do not replay as they were recorded")

    def recorded(step: int, now: dm_env.TimeStep) -> np.ndarray:
        playing = now.step_type != dm_env.StepType.LAST
        if step == moves.shape[1] or (moves[playing, step] == NO_MOVE).any():
            raise differs
        return moves[:, step]

    steps = []
    for playing, before, actions, after in first_episodes(envs, games.seeds[chunk], recorded):
        observation = {key: value[playing] for key, value in before.observation.items()}
        steps.append((playing, observation, actions[playing], after.reward))
        ended = np.flatnonzero(playing & (after.step_type == dm_env.StepType.LAST))
        if (envs.outcomes["score"][ended] != games.outcomes["score"][chunk[ended]]).any():
            raise differs
    examples = []
    to_come = np.zeros(envs.size, np.float32)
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


def take(examples: Demonstrations, indices: np.ndarray) -> Demonstrations:
    return jax.tree.map(lambda column: column[indices], examples)

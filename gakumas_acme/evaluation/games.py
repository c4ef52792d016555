"""Finished games, kept as seeds and moves. The simulator is so fast that the rest is replayed when needed."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import dm_env
import numpy as np

from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.players.base import Player

if TYPE_CHECKING:
    from gakumas_acme.envs.batch import BatchEnvironment

BATCH_SIZE = 256
NO_MOVE = -1


@dataclasses.dataclass(frozen=True)
class Games:
    """One game of `task` for each seed. `moves` is [games, longest game], padded with -1."""

    task: Task
    seeds: np.ndarray
    moves: np.ndarray
    outcomes: np.ndarray


class Step(NamedTuple):
    """One step of a batch. `playing` marks the games that were still in their first episode before it."""

    playing: np.ndarray
    before: dm_env.TimeStep
    actions: np.ndarray
    after: dm_env.TimeStep


def play(
    factory: GameFactory,
    player: Player,
    task: Task,
    seeds: np.ndarray,
    advance: Callable[[int], None] | None = None,
) -> Games:
    """Plays each seed once. `advance` hears how many games each step has finished."""
    envs = factory.make_envs([task], min(len(seeds), BATCH_SIZE))
    outcomes = np.zeros(len(seeds), envs.outcomes.dtype)
    moves = []
    for chunk in chunks(len(seeds), envs.size):
        steps = []
        for playing, _, actions, after in first_episodes(
            envs, seeds[chunk], lambda _, now: player.act(envs, now)
        ):
            steps.append(np.where(playing, actions, NO_MOVE)[: len(chunk)])
            ended = np.flatnonzero(playing & (after.step_type == dm_env.StepType.LAST))
            outcomes[chunk[ended]] = envs.outcomes[ended]
            if advance:
                advance(len(ended))
        moves.append(np.stack(steps, axis=1, dtype=np.int8))
    return Games(task, seeds, np.concatenate(_pad_to_longest(moves)), outcomes)


def best_games(attempts: Sequence[Games]) -> Games:
    """For each seed, the attempt with the highest objective, or of equals the last."""
    attempts = attempts[::-1]
    outcomes = np.stack([attempt.outcomes for attempt in attempts])
    moves = np.stack(_pad_to_longest([attempt.moves for attempt in attempts]))
    best = np.argmax(outcomes["objective"], axis=0), np.arange(outcomes.shape[1])
    return dataclasses.replace(attempts[0], moves=moves[best], outcomes=outcomes[best])


def first_episodes(
    envs: "BatchEnvironment", seeds: np.ndarray, act: Callable[[int, dm_env.TimeStep], np.ndarray]
) -> Iterator[Step]:
    """Steps until each seed's first episode is over. `act` takes the number of the step."""
    playing = np.arange(envs.size) < len(seeds)
    before = envs.reset(np.resize(seeds, envs.size))
    step = 0
    while playing.any():
        # The batch restarts finished games. Showing them as over spares the player from thinking about them.
        shown = before._replace(step_type=np.where(playing, before.step_type, np.int8(dm_env.StepType.LAST)))
        any_legal = np.argmax(before.observation["legal_actions"], axis=1)
        actions = np.where(playing, act(step, shown), any_legal).astype(np.int32)
        after = envs.step(actions)
        yield Step(playing, before, actions, after)
        playing = playing & (after.step_type != dm_env.StepType.LAST)
        before, step = after, step + 1


def chunks(count: int, size: int) -> list[np.ndarray]:
    return np.split(np.arange(count), range(size, count, size))


def _pad_to_longest(moves: Sequence[np.ndarray]) -> list[np.ndarray]:
    longest = max(part.shape[1] for part in moves)
    return [np.pad(part, ((0, 0), (0, longest - part.shape[1])), constant_values=NO_MOVE) for part in moves]

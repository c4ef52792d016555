"""Who plays the games that a run needs. Here it is the learner's own process; see also `distributed`."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Protocol

import numpy as np

from gakumas_acme.agents.learner import Learner
from gakumas_acme.agents.networks.design import Design
from gakumas_acme.agents.ppo.builder import PPOBuilder
from gakumas_acme.agents.ppo.config import PPOConfig
from gakumas_acme.agents.ppo.learning import Unroll
from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import Games, play
from gakumas_acme.training.acting.collector import Collector
from gakumas_acme.training.stopwatch import Stopwatch


class Workers(Protocol):
    description: str
    replay_client: Any
    stopwatch: Stopwatch

    def assign(
        self, learner: Learner, ppo: PPOConfig, design: Design, tasks: Sequence[Task], seed: int
    ) -> None:
        """Starts fresh games of `tasks`, to be played with `learner`'s weights."""

    def unrolls(self) -> Iterator[Unroll]:
        """The learner's dataset: unrolls of the current assignment."""

    def take_episodes(self) -> np.ndarray:
        """The episodes that `Collector.collect` gave with the latest unroll."""

    def play(self, player: str, task: Task, seeds: np.ndarray, seed: int = 0, explore: bool = False) -> Games:
        """Plays whole games. `player`, `seed` and `explore` are those of `GameFactory.make_player`."""


class LocalWorkers:
    """A thread plays the next unroll while the learner learns from the last.

    That unroll always has the weights from just before the update, so a run repeats exactly on any timing.
    """

    def __init__(self, factory: GameFactory, replay_client: Any, description: str) -> None:
        self.description = description
        self.replay_client = replay_client
        self.stopwatch = Stopwatch()
        self._factory = factory
        self._actor = ThreadPoolExecutor(1, "actor")
        self._playing: Future[np.ndarray | None] | None = None

    def assign(
        self, learner: Learner, ppo: PPOConfig, design: Design, tasks: Sequence[Task], seed: int
    ) -> None:
        self._drop_spare_unroll()
        self._builder = PPOBuilder(ppo)
        self._collector = Collector(
            self._factory, self._builder, self.replay_client, learner, design, tasks, seed, self.stopwatch
        )

    def unrolls(self) -> Iterator[Unroll]:
        dataset = self._builder.make_dataset_iterator(self.replay_client)
        playing = self._order()
        while True:
            with self.stopwatch.section(None):
                episodes = playing.result()
            assert episodes is not None, "these unrolls are of an assignment that has ended"
            self._episodes, self._playing = episodes, None
            # Reading silences the process's stderr for a moment, so the actor waits until it is done.
            with self.stopwatch.section("replay"):
                unroll = next(dataset)
            playing = self._order()
            yield unroll

    def close(self) -> None:
        """Call before the replay server stops, since a write to a server that has gone never returns."""
        if self._playing:
            self._collector.abandon()
        self._actor.shutdown()

    def _order(self) -> Future[np.ndarray | None]:
        self._collector.take_weights()
        self._playing = self._actor.submit(self._collector.collect)
        return self._playing

    def _drop_spare_unroll(self) -> None:
        """The actor is one unroll ahead when the learner stops asking."""
        if playing := self._playing:
            self._playing = None
            self._collector.abandon()
            if playing.result() is not None:
                next(self._builder.make_dataset_iterator(self.replay_client))

    def take_episodes(self) -> np.ndarray:
        return self._episodes

    def play(self, player: str, task: Task, seeds: np.ndarray, seed: int = 0, explore: bool = False) -> Games:
        return play(self._factory, self._factory.make_player(player, seed, explore), task, seeds)

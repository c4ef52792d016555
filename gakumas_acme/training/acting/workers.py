"""Who plays the games that a run needs. Here it is the learner's own process; see also `distributed`."""

from collections.abc import Iterator, Sequence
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
    """Plays each unroll when the learner asks for it, so data is never stale and runs repeat exactly."""

    def __init__(self, factory: GameFactory, replay_client: Any, description: str) -> None:
        self.description = description
        self.replay_client = replay_client
        self.stopwatch = Stopwatch()
        self._factory = factory

    def assign(
        self, learner: Learner, ppo: PPOConfig, design: Design, tasks: Sequence[Task], seed: int
    ) -> None:
        self._builder = PPOBuilder(ppo)
        self._collector = Collector(
            self._factory, self._builder, self.replay_client, learner, design, tasks, seed, self.stopwatch
        )

    def unrolls(self) -> Iterator[Unroll]:
        dataset = self._builder.make_dataset_iterator(self.replay_client)
        while True:
            with self.stopwatch.section("replay"):
                self._episodes = self._collector.collect()
                unroll = next(dataset)
            yield unroll

    def take_episodes(self) -> np.ndarray:
        return self._episodes

    def play(self, player: str, task: Task, seeds: np.ndarray, seed: int = 0, explore: bool = False) -> Games:
        return play(self._factory, self._factory.make_player(player, seed, explore), task, seeds)

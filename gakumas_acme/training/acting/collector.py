"""The loop between an actor and a batch of games."""

from collections.abc import Sequence
from typing import Any

import jax
import numpy as np

from gakumas_acme.agents.networks.design import Design
from gakumas_acme.agents.networks.for_acme import networks_of
from gakumas_acme.agents.networks.policy import make_policy
from gakumas_acme.agents.ppo.builder import PPOBuilder
from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation import seeds
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.training.acting.episodes import EpisodeLog
from gakumas_acme.training.stopwatch import Stopwatch


class Collector:
    """Plays a mixture of tasks with the builder's actor, whose adder hands the unrolls over."""

    def __init__(
        self,
        factory: GameFactory,
        builder: PPOBuilder,
        replay_client: Any,
        variable_source: Any,
        design: Design,
        tasks: Sequence[Task],
        seed: int,
        stopwatch: Stopwatch,
    ) -> None:
        size = builder.config.num_envs
        self._unroll_length = builder.config.unroll_length
        self._stopwatch = stopwatch
        self._is_abandoned = False
        self._envs = factory.make_training_envs(tasks, size)
        task_of_game = np.resize(np.array([tasks.index(task) for task in tasks], np.int32), size)
        policy = make_policy(networks_of(design, None, factory.code, self._envs))
        adder = builder.make_batch_adder(replay_client, task_of_game)
        self._actor = builder.make_batch_actor(jax.random.key(seed), policy, adder, variable_source)
        self._episodes = EpisodeLog(task_of_game)
        self._timestep = self._envs.reset(seeds.for_training(seed, size))
        self._actor.observe_first(self._timestep)

    def take_weights(self) -> None:
        """Fetches the newest weights, which play until the next call."""
        self._actor.update()

    def abandon(self) -> None:
        """Another thread may call this, to end `collect` after its current step."""
        self._is_abandoned = True

    def collect(self) -> np.ndarray | None:
        """Plays one unroll. Returns episodes as `EpisodeLog.take` does, or None if it was abandoned unwritten."""
        section = self._stopwatch.section
        for _ in range(self._unroll_length):
            if self._is_abandoned:
                return None
            with section("policy"):
                actions = self._actor.select_action(self._timestep.observation)
            with section("simulator"):
                self._timestep = self._envs.step(actions)
                self._episodes.add(self._timestep, self._envs.outcomes)
            with section("replay"):
                self._actor.observe(actions, self._timestep)
        return self._episodes.take()

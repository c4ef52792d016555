"""The loop between an actor and a batch of games."""

from collections.abc import Sequence
from typing import Any

import dm_env
import jax
import numpy as np

from gakumas_acme.agents.actor import Policy
from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.networks import Network
from gakumas_acme.envs.task import Task
from gakumas_acme.training import seeds
from gakumas_acme.training.simulator import Simulator
from gakumas_acme.training.stopwatch import Stopwatch

# The columns of a table of finished episodes, after the index of the task in the mixture.
EPISODE_COLUMNS = ("reward", "objective", "score", "pass_rate")


class Collector:
    """Plays a mixture of tasks with the builder's actor, whose adder hands the unrolls over."""

    def __init__(
        self,
        simulator: Simulator,
        builder: Any,
        replay_client: Any,
        variable_source: Any,
        network: NetworkConfig,
        tasks: Sequence[Task],
        seed: int,
        stopwatch: Stopwatch,
    ) -> None:
        size = builder.config.num_envs
        self._unroll_length = builder.config.unroll_length
        self._stopwatch = stopwatch
        self._envs = simulator.make_envs(tasks, size)
        self._task = np.resize(np.array([tasks.index(task) for task in tasks], np.int32), size)
        policy = Policy(Network(network, jax.device_put(self._envs.card_features)), self._task)
        adder = builder.make_adder(replay_client)
        self._actor = builder.make_actor(jax.random.key(seed), policy, adder, variable_source)
        self._rewards = np.zeros(size)
        self._timestep = self._envs.reset(seeds.for_training(seed, size))
        self._actor.observe_first(self._timestep)

    def collect(self) -> np.ndarray:
        """Plays one unroll with the newest weights. Returns a row for each episode that ended in it."""
        section = self._stopwatch.section
        episodes = []
        self._actor.update()
        for _ in range(self._unroll_length):
            with section("policy"):
                actions = self._actor.select_action(self._timestep.observation)
            with section("simulator"):
                self._timestep = self._envs.step(actions)
                episodes.append(self._ended_episodes())
            with section("replay"):
                self._actor.observe(actions, self._timestep)
        return np.concatenate(episodes)

    def _ended_episodes(self) -> np.ndarray:
        step_type = self._timestep.step_type
        self._rewards = np.where(step_type == dm_env.StepType.FIRST, 0, self._rewards + self._timestep.reward)
        ended = step_type == dm_env.StepType.LAST
        outcomes = self._envs.outcomes[ended]
        columns = outcomes["objective"], outcomes["score"], outcomes["passed"]
        return np.column_stack([self._task[ended], self._rewards[ended], *columns])

"""The learner's side of a distributed run: it hands actors one order for each unroll that it wants.

Actors play only to order, so they cannot run ahead, and one that leaves costs at most its open order.
"""

import dataclasses
import itertools
import pickle
import queue
import threading
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import jax
import numpy as np

from gakumas_acme.agents.checkpoints import Provenance
from gakumas_acme.agents.learner import Learner
from gakumas_acme.agents.networks.design import Design
from gakumas_acme.agents.networks.types import Params
from gakumas_acme.agents.ppo.builder import PPOBuilder
from gakumas_acme.agents.ppo.config import PPOConfig
from gakumas_acme.agents.ppo.learning import Unroll
from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import Games
from gakumas_acme.training.stopwatch import Stopwatch

# After this long without an unroll, whoever holds the open orders may have left, so another is placed.
_PATIENCE_SECONDS = 2.0
_LONGEST_CALL_SECONDS = 1.0


@dataclasses.dataclass(frozen=True)
class Brief:
    ppo: PPOConfig
    design: Design
    tasks: tuple[Task, ...]
    seed: int


@dataclasses.dataclass(frozen=True)
class Order:
    """One unroll to play. It comes back through Reverb with `number` as its version."""

    number: int
    assignment: Brief
    params: Params


class _Report(NamedTuple):
    number: int
    episodes: np.ndarray
    cpu_seconds: Mapping[str, float]


class Dispatcher:
    """The `Workers` of a distributed run. Actors call `refusal`, `order` and `report` from other threads.

    No unroll is learned from more than `max_staleness` updates after its weights were current.
    """

    def __init__(self, factory: GameFactory, replay_client: Any, evaluator: Any, max_staleness: int) -> None:
        self.description = f"a Reverb server, from actors at most {max_staleness} updates behind"
        self.replay_client = replay_client
        self.stopwatch = Stopwatch()
        self._factory = factory
        self._evaluator = evaluator
        self._max_staleness = max_staleness
        self._changed = threading.Condition()
        self._numbers = itertools.count()
        self._open: dict[int, int] = {}  # By order, the learner's updates when it was placed.
        self._vacancies = 0
        self._reports: queue.SimpleQueue[_Report] = queue.SimpleQueue()

    def refusal(self, provenance: Provenance, acting_flags: str) -> str:
        """Why an actor may not join, and empty if it may. An actor imports only code that its own user names."""
        if acting_flags != (ours := self._factory.parts.acting_flags):
            return f"its actors have {ours or 'no code of yours'}, and this one has {acting_flags or 'none'}"
        return self._factory.provenance.differences(provenance)

    def order(self) -> Order | None:
        """None if no unroll is wanted just now."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._vacancies > 0, _LONGEST_CALL_SECONDS):
                return None
            self._vacancies -= 1
            number = next(self._numbers)
            params, self._open[number] = self._learner.get_variables(["policy", "version"])
            return Order(number, self._assignment, jax.device_get(params))

    def report(self, number: int, episodes: np.ndarray, cpu_seconds: Mapping[str, float]) -> None:
        """Says that an order's unroll is in Reverb, so that reading it will not block."""
        self._reports.put(_Report(number, episodes, cpu_seconds))

    def assign(
        self, learner: Learner, ppo: PPOConfig, design: Design, tasks: Sequence[Task], seed: int
    ) -> None:
        with self._changed:
            self._learner = learner
            self._assignment = Brief(ppo, design, tuple(tasks), seed)
            self._open.clear()
            self._vacancies = 0

    def unrolls(self) -> Iterator[Unroll]:
        dataset = PPOBuilder(self._assignment.ppo).make_dataset_iterator(self.replay_client)
        arrived: dict[int, Unroll] = {}
        while True:
            report = self._next_fresh_report()
            with self.stopwatch.section("learner_replay"):
                while report.number not in arrived:
                    unroll = next(dataset)
                    arrived[int(unroll.version)] = unroll
            self._episodes = report.episodes
            self.stopwatch.add(report.cpu_seconds)
            yield arrived[report.number]
            with self._changed:
                del self._open[report.number]
                arrived = {number: unroll for number, unroll in arrived.items() if number in self._open}

    def _next_fresh_report(self) -> _Report:
        with self._changed:
            oldest = self._learner.updates - self._max_staleness
            self._open = {number: placed for number, placed in self._open.items() if placed >= oldest}
            self._offer(self._max_staleness + 1 - len(self._open))
        while True:
            try:
                report = self._reports.get(timeout=_PATIENCE_SECONDS)
            except queue.Empty:
                self._offer(max(1, self._vacancies))
            else:
                if report.number in self._open:
                    return report

    def _offer(self, vacancies: int) -> None:
        with self._changed:
            self._vacancies = vacancies
            self._changed.notify_all()

    def take_episodes(self) -> np.ndarray:
        return self._episodes

    def play(self, player: str, task: Task, seeds: np.ndarray, seed: int = 0, explore: bool = False) -> Games:
        # Waiting on a future, unlike a plain call, can be interrupted.
        return pickle.loads(self._evaluator.futures.play(player, task, seeds, seed, explore).result())

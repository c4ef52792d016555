"""One phase of PPO or BC within a stage: from one set of weights to a folder of checkpoints."""

import contextlib
import dataclasses
import math
import time
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import jax
import numpy as np

from gakumas_acme.agents.bc.builder import BCBuilder
from gakumas_acme.agents.bc.learning import Demonstrations
from gakumas_acme.agents.builder import QueueBuilder
from gakumas_acme.agents.checkpoints import Checkpoint
from gakumas_acme.agents.descent import TrainingState
from gakumas_acme.agents.learner import DivergedError, Learner
from gakumas_acme.agents.parts import load
from gakumas_acme.agents.ppo.builder import PPOBuilder
from gakumas_acme.agents.soap import soap
from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation import seeds
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import Games
from gakumas_acme.evaluation.progress import Display
from gakumas_acme.training import exploration
from gakumas_acme.training.acting.workers import Workers
from gakumas_acme.training.config import TrainingConfig
from gakumas_acme.training.demonstrations import demonstrations, shuffled_batches, take
from gakumas_acme.training.outputs.curves import Curves
from gakumas_acme.training.outputs.metrics import MetricsLog
from gakumas_acme.training.outputs.phase_checkpoints import PhaseCheckpoints
from gakumas_acme.training.weights import Weights

_RECENT = "reward {reward:.3f}  objective {objective:.3f}  score {score:,.0f}"


@dataclasses.dataclass(frozen=True)
class TrainingRun:
    """What every part of a run shares."""

    config: TrainingConfig
    folder: Path
    factory: GameFactory
    weights: Weights
    workers: Workers
    log: MetricsLog
    display: Display
    labels: Mapping[Task, str]


class Phases:
    """Runs the phases of one stage, each from the weights of the one before, and skips those already done.

    Attributes:
        step: PPO's environment steps since the run began.
        completed: The checkpoints of each phase so far, by its name.
        has_learned: Whether any of them had work left to do.
    """

    def __init__(
        self,
        run: TrainingRun,
        stage: str,
        folder: Path,
        mixture: Sequence[Task],
        start: Checkpoint,
        step: int,
    ) -> None:
        self.step = step
        self.completed: dict[str, PhaseCheckpoints] = {}
        self.has_learned = False
        self._run = run
        self._stage = stage
        self._folder = folder
        self._mixture = mixture
        self._start = start
        self._previous: Path | None = None
        self._optimizer = load("optimiser", run.factory.parts.optimizer or soap)
        self._curves = Curves([run.labels[task] for task in mixture])

    def ppo(self, name: str, timesteps: int, intensity: float = 1.0) -> None:
        config, workers = self._run.config.ppo, self._run.workers
        updates = math.ceil(timesteps / config.steps_per_update)
        builder = PPOBuilder(exploration.for_this_game(config), updates, intensity, self._optimizer)
        checkpoints = self._checkpoints(name)

        def measure(learner: Learner, metrics: dict[str, float]) -> tuple[dict[str, Any], str]:
            self._curves.add(workers.take_episodes())
            recent, warnings = self._curves.recent(), self._curves.new_warnings()
            for warning in warnings:
                self._run.display.warn(warning)
            step = self.step + learner.updates * config.steps_per_update
            own = recent.get(self._run.labels[self._mixture[0]])
            note = _RECENT.format(**own) if own else "too short for a fair sample of finished games"
            if own and "pass_rate" in own:
                note += f"  passed {own['pass_rate']:.0%}"
            return {"step": step, "ppo": metrics, "tasks": recent, "warnings": warnings}, note

        if not checkpoints.is_complete():
            learner = self._learner(name, builder, workers.unrolls(), checkpoints)
            seed = self._seed(name, learner.updates)
            self._curves.begin_phase()
            workers.assign(learner, config, self._start.design, self._mixture, seed)
            self._learn(name, learner, updates, checkpoints, measure)
        self.step += updates * config.steps_per_update
        self._finish(name, checkpoints)

    def bc(self, name: str, teach: Callable[[int], Sequence[Games]]) -> None:
        """`teach` gives the games to imitate, and the same ones whenever it has the same seed."""
        run, config = self._run, self._run.config.bc
        checkpoints = self._checkpoints(name)

        def dataset() -> Generator[Demonstrations, None, None]:
            client = run.workers.replay_client
            write, batches = builder.make_writer(client), builder.make_dataset_iterator(client)
            for indices in order[learner.updates :]:
                with run.workers.stopwatch.section("replay"):
                    write(take(examples, indices))
                    batch = next(batches)
                yield batch

        def measure(_: Learner, metrics: dict[str, float]) -> tuple[dict[str, Any], str]:
            return {"step": self.step, "bc": metrics}, f"agrees with {metrics['accuracy']:.0%} of the moves"

        if not checkpoints.is_complete():
            with run.workers.stopwatch.section("teacher"):
                examples = demonstrations(
                    run.factory,
                    teach(self._seed(name)),
                    run.config.ppo.discount,
                    self._start.design.card_lists,
                )
            order = shuffled_batches(
                len(examples.action), config.steps_per_update, config.epochs, self._seed(name)
            )
            builder = BCBuilder(config, len(order), optimizer=self._optimizer)
            # The learner and its dataset refer to each other, which would keep the examples in memory.
            with contextlib.closing(dataset()) as batches:
                learner = self._learner(name, builder, batches, checkpoints)
                self._learn(name, learner, len(order), checkpoints, measure, snapshots=1)
        self._finish(name, checkpoints)

    def _checkpoints(self, name: str) -> PhaseCheckpoints:
        return PhaseCheckpoints(self._folder / name, self._start.design, self._run.factory, self._run.display)

    def _seed(self, *names: object) -> int:
        return seeds.derive(self._run.config.seed, self._stage, *names)

    def _learner(
        self, name: str, builder: QueueBuilder, dataset: Iterator[Any], checkpoints: PhaseCheckpoints
    ) -> Learner:
        if saved := checkpoints.furthest():
            self._start = self._run.weights.fit(saved)
            checkpoints.design = self._start.design  # A user's network keeps the columns that it began with.
        networks = self._run.weights.networks(self._start)
        learner = builder.make_learner(jax.random.key(self._seed(name)), networks, dataset)
        if not saved and self._previous:
            # What the optimiser has learned of the gradients still holds in a new phase.
            saved = dataclasses.replace(self._run.factory.load_checkpoint(self._previous), updates=0)
        if saved:
            optimizer = saved.optimizer_state(learner.save().optimizer, self._start.design)
            learner.restore(
                jax.device_put(TrainingState(self._start.params, optimizer, np.int32(saved.updates)))
            )
        if learner.updates:
            self._run.display.say(
                f"  {name}: resuming after update {learner.updates} of {builder.total_updates}"
            )
        return learner

    def _learn(
        self,
        name: str,
        learner: Learner,
        total_updates: int,
        checkpoints: PhaseCheckpoints,
        measure: Callable[[Learner, dict[str, float]], tuple[dict[str, Any], str]],
        snapshots: int | None = None,
    ) -> None:
        run, stopwatch = self._run, self._run.workers.stopwatch
        snapshots = snapshots or run.config.checkpoints_per_phase
        started, note = time.monotonic(), ""
        try:
            with run.display.bar(f"  {name}", total_updates, learner.updates) as advance:
                while learner.updates < total_updates:
                    with stopwatch.section("learner"):
                        metrics = learner.step()
                    row, note = measure(learner, metrics)
                    where = {"stage": self._stage, "phase": name, "update": learner.updates}
                    run.log.write({**where, "time": time.time(), **row, "cpu_seconds": stopwatch.take()})
                    if learner.updates < total_updates:
                        checkpoints.snapshot_if_due(learner, total_updates, snapshots)
                    advance(1, note)
        except DivergedError as error:
            checkpoints.save(learner, checkpoints.latest)
            raise DivergedError(
                f"{self._stage}, {name}: {error}. The last good weights are in {checkpoints.latest}; "
                "try a lower learning rate"
            ) from None
        except KeyboardInterrupt:
            checkpoints.save(learner, checkpoints.latest)
            run.display.say(f"Saved {checkpoints.latest}. Continue with --resume --run_dir={run.folder}")
            raise
        checkpoints.complete(learner)
        self.has_learned = True
        run.display.say(f"  {name:10}{time.monotonic() - started:5.0f} s  {note}")

    def _finish(self, name: str, checkpoints: PhaseCheckpoints) -> None:
        self._start = self._run.weights.load(checkpoints.final)
        self._previous = checkpoints.final
        self.completed[name] = checkpoints

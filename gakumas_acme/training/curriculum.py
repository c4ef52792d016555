"""A whole run: the stages in order, each starting from the checkpoint that the one before recommended."""

import contextlib
import dataclasses
import sys
import types
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gakumas_acme.agents import replay
from gakumas_acme.agents.bc.builder import BCBuilder
from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.ppo.builder import PPOBuilder
from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.progress import Display
from gakumas_acme.files.run_records import CURRICULUM_SUMMARY, read_json, write_json
from gakumas_acme.players.checkpoint_names import checkpoint_path, find_checkpoint
from gakumas_acme.training import bootstrap
from gakumas_acme.training.acting.workers import LocalWorkers, Workers
from gakumas_acme.training.config import TrainingConfig
from gakumas_acme.training.outputs.metrics import MetricsLog, ppo_cpu_seconds, read_metrics
from gakumas_acme.training.outputs.run_folder import stage_folder
from gakumas_acme.training.phases import TrainingRun
from gakumas_acme.training.stages import label_tasks
from gakumas_acme.training.weights import Weights


def environment_spec(config: TrainingConfig, factory: GameFactory) -> Any:
    """The two fields of Acme's `EnvironmentSpec` that the builders read."""
    envs = factory.make_training_envs(config.stages[0].tasks[:1], 2)
    return types.SimpleNamespace(observations=envs.observation_spec(), actions=envs.action_spec())


def make_tables(config: TrainingConfig, spec: Any) -> list[Any]:
    return PPOBuilder(config.ppo).make_replay_tables(spec) + BCBuilder(config.bc).make_replay_tables(spec)


@contextlib.contextmanager
def local_workers(config: TrainingConfig, factory: GameFactory, transport: str) -> Iterator[LocalWorkers]:
    transport = replay.resolve_transport(transport)
    description = "a Reverb server for this machine only" if transport == "reverb" else "an in-memory queue"
    with (
        replay.connect(transport, lambda: make_tables(config, environment_spec(config, factory))) as client,
        contextlib.closing(LocalWorkers(factory, client, description)) as workers,
    ):
        yield workers


def train(config: TrainingConfig, factory: GameFactory, workers: Workers, folder: Path) -> dict[str, Any]:
    """Trains whatever of the curriculum `folder` does not hold yet, and returns the run's summary."""
    display = Display()
    display.say(f"Experience goes through {workers.description}")
    with contextlib.closing(MetricsLog(folder)) as log:
        weights = Weights(config, factory)
        run = TrainingRun(config, folder, factory, weights, workers, log, display, label_tasks(config.stages))
        entries = _stages_before(folder, config.start_stage)
        checkpoint = given_checkpoint(config) or (
            folder / entries[-1]["recommended_checkpoint"] if entries else None
        )
        if checkpoint:
            display.say(f"Starting from {checkpoint}")
            network = factory.load_checkpoint(checkpoint).design.network
            if isinstance(network, NetworkConfig) and config.network not in (network, NetworkConfig()):
                display.warn(f"the checkpoint's own {network} takes the place of the --network_ flags")
        elif config.start_stage > 1:
            display.warn(
                f"no earlier stage in {folder} and no --initial_checkpoint, so starting from scratch"
            )

        for number in range(config.start_stage, len(config.stages) + 1):
            name = config.stages[number - 1].name
            display.say(f"Stage {number} of {len(config.stages)}: {name}")
            step = entries[-1]["step"] if entries else 0
            stage = bootstrap.train_stage(run, number, checkpoint, step)
            checkpoint = stage_folder(folder, number, name) / stage["recommended_checkpoint"]
            relative = checkpoint.relative_to(folder).as_posix()
            kept = {key: stage[key] for key in ("name", "step", "results", "baselines")}
            entries.append({"number": number, **kept, "recommended_checkpoint": relative})
            summary = {
                "data": factory.description,
                "provenance": dataclasses.asdict(factory.provenance),
                "stages": entries,
                "recommended_checkpoint": relative,
            }
            write_json(folder / CURRICULUM_SUMMARY, summary)

        summary["final_results"] = {s.name: bootstrap.report(run, s, str(checkpoint)) for s in config.stages}
        summary["ppo_cpu_seconds"] = ppo_cpu_seconds(read_metrics(folder))
        write_json(folder / CURRICULUM_SUMMARY, summary)
    return summary


def _stages_before(folder: Path, number: int) -> list[dict[str, Any]]:
    summary = read_json(folder / CURRICULUM_SUMMARY) or {"stages": []}
    return [stage for stage in summary["stages"] if stage["number"] < number]


def given_checkpoint(config: TrainingConfig) -> Path | None:
    """A run's folder stands for what it recommended before the start stage or, from stage 1, at its end."""
    if not config.initial_checkpoint:
        return None
    path = checkpoint_path(str(config.initial_checkpoint))
    if not (path / CURRICULUM_SUMMARY).exists():
        return find_checkpoint(str(path)) or path
    stages = _stages_before(path, config.start_stage if config.start_stage > 1 else sys.maxsize)
    if not stages:
        raise GakumasError(f"{path} is not a run with a finished stage to start from")
    return path / stages[-1]["recommended_checkpoint"]

"""A whole run: the stages in order, each starting from the checkpoint that the one before recommended."""

import contextlib
import dataclasses
import hashlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jax

from gakumas_acme.agents import replay
from gakumas_acme.agents.bc.builder import BCBuilder
from gakumas_acme.agents.builder import Networks
from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.networks import Network, blank_observation
from gakumas_acme.agents.ppo.builder import PPOBuilder
from gakumas_acme.envs.task import DRAWN_LOADOUTS
from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation import seeds
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.progress import Display
from gakumas_acme.evaluation.saved_games import load_games
from gakumas_acme.files.run_records import CURRICULUM_SUMMARY, read_json, write_json
from gakumas_acme.players.checkpoint_names import checkpoint_path, find_checkpoint
from gakumas_acme.players.registry import checkpoint_of
from gakumas_acme.training import bootstrap
from gakumas_acme.training.acting.workers import LocalWorkers, Workers
from gakumas_acme.training.config import BEST_GAME, TrainingConfig
from gakumas_acme.training.outputs.metrics import MetricsLog, ppo_cpu_seconds, read_metrics
from gakumas_acme.training.outputs.run_folder import stage_folder
from gakumas_acme.training.phases import TrainingRun
from gakumas_acme.training.stages import label_tasks


def make_tables(config: TrainingConfig) -> list[Any]:
    return PPOBuilder(config.ppo).make_replay_tables() + BCBuilder(config.bc).make_replay_tables()


@contextlib.contextmanager
def local_workers(config: TrainingConfig, factory: GameFactory, transport: str) -> Iterator[LocalWorkers]:
    transport = replay.resolve_transport(transport)
    description = "a Reverb server for this machine only" if transport == "reverb" else "an in-memory queue"
    with replay.connect(transport, lambda: make_tables(config)) as client:
        yield LocalWorkers(factory, client, description)


def check_inputs(config: TrainingConfig, factory: GameFactory) -> None:
    """Raises now whatever a bad task, player or file would raise an hour into the run."""
    tasks = list(label_tasks(config.stages))
    factory.make_envs(tasks, len(tasks))
    for player in (*config.baselines, *({config.teacher} - {BEST_GAME})):
        factory.make_player(player)
    if config.games:
        load_games(Path(config.games), factory, Display().warn)
    if start := _given_checkpoint(config):
        factory.load_checkpoint(start)


def file_digests(config: TrainingConfig) -> dict[str, str]:
    """Of each file that the run reads again in every phase, and so must find unchanged when it resumes."""
    names = [
        name for task in label_tasks(config.stages) for name in (task.loadouts, task.produce_reward_config)
    ]
    paths = {
        name: Path(name).expanduser() for name in (*names, config.games) if name and name != DRAWN_LOADOUTS
    }
    if config.teacher != BEST_GAME and (teacher := checkpoint_of(config.teacher)):
        paths[config.teacher] = teacher
    return {name: hashlib.sha256(path.read_bytes()).hexdigest()[:16] for name, path in paths.items()}


def train(config: TrainingConfig, factory: GameFactory, workers: Workers, folder: Path) -> dict[str, Any]:
    """Trains whatever of the curriculum `folder` does not hold yet, and returns the run's summary."""
    display = Display()
    display.say(f"Experience goes through {workers.description}")
    with contextlib.closing(MetricsLog(folder)) as log:
        run = TrainingRun(config, folder, factory, workers, log, display, label_tasks(config.stages))
        entries = _stages_before(folder, config.start_stage)
        checkpoint = _given_checkpoint(config) or (
            folder / entries[-1]["recommended_checkpoint"] if entries else None
        )
        if checkpoint:
            display.say(f"Starting from {checkpoint}")
            network = factory.load_checkpoint(checkpoint).network
            if config.network not in (network, NetworkConfig()):
                display.warn(f"the checkpoint's own {network} takes the place of the --network flags")
        elif config.start_stage > 1:
            display.warn(
                f"no earlier stage in {folder} and no --initial_checkpoint, so starting from scratch"
            )

        for number in range(config.start_stage, len(config.stages) + 1):
            name = config.stages[number - 1].name
            display.say(f"Stage {number} of {len(config.stages)}: {name}")
            step = entries[-1]["step"] if entries else 0
            networks = initial_networks(config, factory, checkpoint)
            # Weights that the user brings may be better than anything that a short run makes of them.
            rival = checkpoint if config.initial_checkpoint else None
            stage = bootstrap.train_stage(run, number, networks, step, rival)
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


def _given_checkpoint(config: TrainingConfig) -> Path | None:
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


def initial_networks(
    config: TrainingConfig, factory: GameFactory, checkpoint: Path | None = None
) -> Networks:
    envs = factory.make_envs(config.stages[0].tasks[:1], 1)
    card_features = jax.device_put(envs.card_features)
    if checkpoint:
        saved = factory.load_checkpoint(checkpoint)
        return Networks(Network(saved.network, card_features), saved.params_for(factory.columns))
    network = Network(config.network, card_features)
    key = jax.random.key(seeds.derive(config.seed, "weights"))
    return Networks(network, network.init(key, blank_observation(envs.observation_spec())))

"""Checks and records all that a run reads besides its flags."""

import contextlib
import dataclasses
import hashlib
import inspect
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from gakumas_acme.agents.descent import check_optimizer
from gakumas_acme.agents.parts import load, name_of
from gakumas_acme.catalog.readers.pack import pack_files
from gakumas_acme.catalog.sources import SERVER_PACK, STARTER_PACK
from gakumas_acme.envs.task import DRAWN_LOADOUTS
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.progress import Display
from gakumas_acme.evaluation.saved_games import load_games
from gakumas_acme.files.storage import ASSETS
from gakumas_acme.players.registry import checkpoint_of
from gakumas_acme.training.config import BEST_GAME, TrainingConfig
from gakumas_acme.training.curriculum import given_checkpoint
from gakumas_acme.training.outputs.changes import BUILT_IN_DATA
from gakumas_acme.training.outputs.recorded_paths import DIGEST_OF
from gakumas_acme.training.stages import label_tasks
from gakumas_acme.training.weights import Weights


def check_inputs(config: TrainingConfig, factory: GameFactory) -> None:
    """Raises now whatever a bad task, player, file or part of the user's would raise an hour into the run."""
    tasks, parts = list(label_tasks(config.stages)), factory.parts
    envs = factory.make_training_envs(tasks, len(tasks) + 1)
    if parts.reward_wrappers:
        envs.step(envs.reset(range(envs.size)).observation["legal_actions"].argmax(axis=1))
    for player in (*config.baselines, *({config.teacher} - {BEST_GAME})):
        factory.make_player(player)
    if config.games:
        load_games(Path(config.games), factory, Display().warn)
    if parts.optimizer:
        check_optimizer(load("optimiser", parts.optimizer))
    weights = Weights(config, factory)
    if start := given_checkpoint(config):
        weights.load(start)
    elif parts.network:
        weights.check(weights.new())
    if tasks[0].card_lists and not parts.for_playing:
        Display().warn("the built-in network does not read what --card_lists adds")


def describe_inputs(config: TrainingConfig, factory: GameFactory) -> dict[str, Any]:
    """The `inputs` of a run's record."""
    provenance = {
        name.replace("_", " "): value for name, value in dataclasses.asdict(factory.provenance).items()
    }
    digests = {
        name: _digest(file.read_bytes() for file in files) for name, files in _files(config, factory).items()
    }
    for flag, codes in factory.parts.by_flag().items():
        for code in codes:
            with contextlib.suppress(
                OSError, TypeError
            ):  # It was typed at a prompt, or is no function or class.
                part = load(flag, code)
                if not name_of(part).startswith("optax."):  # A newer optax is no edit of the user's.
                    digests[name_of(code)] = _digest([inspect.getsource(part).encode()])
    return {
        **provenance,
        BUILT_IN_DATA: _digest(
            file.read_bytes() for pack in (STARTER_PACK, SERVER_PACK) for file in pack_files(pack)
        ),
        "curriculum": config.plan(),
        **{DIGEST_OF + name: digest for name, digest in digests.items()},
    }


def _files(config: TrainingConfig, factory: GameFactory) -> dict[str, list[Path]]:
    """The user's files that every phase reads again, and that a resumed run must therefore find unchanged."""
    names = [
        name for task in label_tasks(config.stages) for name in (task.loadouts, task.produce_reward_config)
    ]
    files = {
        name: [Path(name).expanduser()] for name in (*names, config.games) if name and name != DRAWN_LOADOUTS
    }
    if (
        config.teacher != BEST_GAME
        and (teacher := checkpoint_of(config.teacher))
        and not teacher.is_relative_to(ASSETS)
    ):
        files[config.teacher] = [teacher]
    return files | {pack: list(pack_files(Path(pack).expanduser())) for pack in factory.packs}


def _digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:16]

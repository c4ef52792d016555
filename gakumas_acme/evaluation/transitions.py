"""Exports games as whole transitions, which NumPy reads without this package. docs/players.md has the format."""

import contextlib
import dataclasses
import io
import json
import os
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from gakumas_acme.envs.columns import COLUMNS
from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import BATCH_SIZE, Games, Step
from gakumas_acme.evaluation.saved_games import Replay
from gakumas_acme.files.storage import write_atomically

FORMAT_VERSION = 1
# One shard is all that is held in memory: about 40 MB of arrays.
_TRANSITIONS_PER_SHARD = 8192


class TransitionWriter:
    def __init__(self, folder: Path, factory: GameFactory) -> None:
        self._folder, self._factory = folder, factory
        self._shards: list[dict[str, Any]] = []

    def add(self, name: str, player: str, games: Games) -> None:
        """Writes one player's games on one task, each episode whole within one shard."""
        games_per_shard = min(BATCH_SIZE, max(1, _TRANSITIONS_PER_SHARD // games.moves.shape[1]))
        replay = Replay(self._factory, games, games_per_shard)
        for chunk, steps in replay.batches():
            arrays = _by_episode(list(steps), games.seeds[chunk])
            if replay.changed.any():
                raise GakumasError(
                    f"{player} did more than choose actions: its games of {name} do not replay"
                )
            file = f"{len(self._shards):06}.npz"
            self._write(file, arrays)
            about = {"file": file, "name": name, "player": player, "task": dataclasses.asdict(games.task)}
            self._shards.append({**about, "episodes": len(chunk), "transitions": len(arrays["action"])})
        if not (self._folder / "card_features.npz").exists():
            self._write(
                "card_features.npz", {"card_features": self._factory.make_envs([games.task], 1).card_features}
            )

    def write_manifest(self) -> None:
        # Here, because importing it loads the compiled rules.
        from gakumas_acme.envs.encoding.lists import ITEM_COLUMNS, LASTING_COLUMNS

        manifest = {
            "format": "gakumas-acme transitions",
            "format_version": FORMAT_VERSION,
            "provenance": dataclasses.asdict(self._factory.provenance),
            "columns": {**COLUMNS, "lasting_effects": LASTING_COLUMNS, "items": ITEM_COLUMNS},
            "shards": self._shards,
        }
        write_atomically(self._folder / "manifest.json", json.dumps(manifest, indent=2).encode())

    def _write(self, file: str, arrays: dict[str, np.ndarray]) -> None:
        np.savez_compressed(content := io.BytesIO(), **arrays)
        write_atomically(self._folder / file, content.getvalue())


@contextlib.contextmanager
def export_transitions(folder: Path, factory: GameFactory) -> Iterator[TransitionWriter]:
    """The folder appears whole or not at all."""
    if folder.exists():
        raise GakumasError(f"{folder} exists already")
    draft = folder.with_name(f".{folder.name}.{os.getpid()}.tmp")
    draft.mkdir(parents=True)
    try:
        yield (writer := TransitionWriter(draft, factory))
        writer.write_manifest()
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _by_episode(steps: Sequence[Step], seeds: np.ndarray) -> dict[str, np.ndarray]:
    """Turns a batch's steps into one row for each transition, with each episode's rows together and in order."""
    playing = np.stack([step.playing for step in steps], axis=1)
    fields = [_fields(step) for step in steps]
    arrays = {key: np.stack([each[key] for each in fields], axis=1)[playing] for key in fields[0]}
    return {"seed": seeds[np.nonzero(playing)[0]].astype(np.int64), **arrays}


def _fields(step: Step) -> dict[str, np.ndarray]:
    after = step.after
    return {
        **{f"observation.{key}": values for key, values in step.before.observation.items()},
        "action": step.actions,
        "reward": after.reward,
        "discount": after.discount,
        "terminated": after.last() & (after.discount == 0),
        "truncated": after.last() & (after.discount > 0),
        **{f"next_observation.{key}": values for key, values in after.observation.items()},
    }

"""All that training and evaluation know of the game."""

import functools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from gakumas_acme.agents.checkpoints import Checkpoint, Provenance
from gakumas_acme.agents.columns import columns_of
from gakumas_acme.battle import RULES_VERSION
from gakumas_acme.catalog.model.run import GRADES
from gakumas_acme.catalog.sources import Source, load_data
from gakumas_acme.envs.columns import Columns
from gakumas_acme.envs.layout import OBSERVATION_LAYOUT
from gakumas_acme.envs.task import Task
from gakumas_acme.players.base import Player
from gakumas_acme.players.network import NetworkPlayer
from gakumas_acme.players.registry import COACHED, checkpoint_of, make_player

if TYPE_CHECKING:
    from gakumas_acme.envs.batch import BatchEnvironment


class GameFactory:
    """Makes environments and players over one set of game data.

    Importing the engine compiles it or loads it, so that waits until a method needs it.
    """

    def __init__(self, source: Source = None, packs: Sequence[str | os.PathLike[str]] = ()) -> None:
        self.data = load_data(source, packs)
        self.description: str = self.data.description
        self.provenance = Provenance(OBSERVATION_LAYOUT, RULES_VERSION, self.data.digest)
        self.grades: Sequence[str] = GRADES

    def make_envs(self, tasks: Sequence[Task], size: int) -> "BatchEnvironment":
        from gakumas_acme.envs.batch import BatchEnvironment

        return BatchEnvironment(self.data, tasks, size)

    @functools.cached_property
    def columns(self) -> Columns:
        envs = self.make_envs([Task()], 1)
        return columns_of(envs.observation_spec(), envs.card_features)

    def named_tasks(self, task: Task) -> dict[str, Task]:
        """One task for each of `task`'s loadouts, or `task` itself if it has none."""
        if not task.loadouts:
            return {task.name: task}
        from gakumas_acme.envs.loadouts import tasks_of

        return tasks_of(task, self.data)

    def make_player(self, name: str, seed: int = 0, explore: bool = False) -> Player:
        """`name` is what `--player` takes. With `explore`, a checkpoint samples."""
        if not name.startswith(COACHED) and (path := checkpoint_of(name)):
            return NetworkPlayer(self.load_checkpoint(path), np.random.default_rng(seed) if explore else None)
        return self._named_player(name, seed)

    def load_checkpoint(self, path: str | Path) -> Checkpoint:
        return Checkpoint.load(Path(path).expanduser())

    def _named_player(self, name: str, seed: int) -> Player:
        return make_player(name, self.data, seed)

"""All that training and evaluation know of the game."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

import numpy as np

from gakumas_acme.agents.checkpoints import Checkpoint, Provenance
from gakumas_acme.agents.parts import Code, OwnParts
from gakumas_acme.agents.wrappers import WrappedBatch
from gakumas_acme.catalog.model.run import GRADES
from gakumas_acme.catalog.sources import BUILTIN, Source, load_data, tables_folder
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import fold
from gakumas_acme.players.base import Player
from gakumas_acme.players.network import NetworkPlayer
from gakumas_acme.players.registry import COACHED, checkpoint_of, make_player

if TYPE_CHECKING:
    from gakumas_acme.envs.batch import BatchEnvironment


class GameFactory:
    """Makes environments and players over one set of game data.

    Importing the engine compiles it or loads it, so that waits until a method needs it.

    Attributes:
        code: The networks and observation wrappers that the user has named, for the checkpoints that need them.
        parts: What of the user's a run trains with.
        packs: The user's packs, including one that is given as the source.
    """

    def __init__(
        self,
        source: Source = None,
        packs: Sequence[str | os.PathLike[str]] = (),
        code: Sequence[Code] = (),
        parts: OwnParts | None = None,
    ) -> None:
        self.data = load_data(source, packs)
        self.parts = parts or OwnParts()
        self.code = tuple(dict.fromkeys([*self.parts.for_playing, *code]))
        is_pack = isinstance(source, str) and fold(source) != BUILTIN and not tables_folder(source)
        self.packs = [str(pack) for pack in ([source, *packs] if is_pack else packs)]
        self.description: str = self.data.description
        self.provenance = Provenance.of(self.data)
        self.grades: Sequence[str] = GRADES

    def make_envs(self, tasks: Sequence[Task], size: int) -> "BatchEnvironment":
        from gakumas_acme.envs.batch import BatchEnvironment

        return BatchEnvironment(self.data, tasks, size)

    def make_training_envs(self, tasks: Sequence[Task], size: int) -> "BatchEnvironment":
        """A batch as the learner sees it, through the user's wrappers. Results are measured without them."""
        envs = self.make_envs(tasks, size)
        is_wrapped = self.parts.observation_wrappers or self.parts.reward_wrappers
        return cast("BatchEnvironment", WrappedBatch(envs, self.parts)) if is_wrapped else envs

    def named_tasks(self, task: Task) -> dict[str, Task]:
        """One task for each of `task`'s loadouts, or `task` itself if it has none."""
        if not task.loadouts:
            return {task.name: task}
        from gakumas_acme.envs.loadouts import tasks_of

        return tasks_of(task, self.data)

    def make_player(self, name: str, seed: int = 0, explore: bool = False) -> Player:
        """`name` is what `--player` takes. With `explore`, a checkpoint samples."""
        if not name.startswith(COACHED) and (path := checkpoint_of(name)):
            return NetworkPlayer.load(path, self.code, np.random.default_rng(seed) if explore else None)
        return self._named_player(name, seed)

    def load_checkpoint(self, path: str | Path) -> Checkpoint:
        return Checkpoint.load(Path(path).expanduser())

    def _named_player(self, name: str, seed: int) -> Player:
        return make_player(name, self.data, seed, self.code)

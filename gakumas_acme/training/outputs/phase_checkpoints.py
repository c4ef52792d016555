"""The checkpoints of one phase of training, and finding where to resume it."""

import time
from pathlib import Path

import jax

from gakumas_acme.agents.checkpoints import Checkpoint
from gakumas_acme.agents.learner import Learner
from gakumas_acme.agents.networks.design import Design
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.progress import Display
from gakumas_acme.files.archives import DamagedFileError

_MOST_SECONDS_UNSAVED = 60


class PhaseCheckpoints:
    """A folder of evenly spaced snapshots, `latest.npz` between them, and `final.npz` once it is complete."""

    def __init__(self, folder: Path, design: Design, factory: GameFactory, display: Display) -> None:
        self.final = folder / "final.npz"
        self.latest = folder / "latest.npz"
        self._folder = folder
        self.design = design
        self._factory = factory
        self._display = display
        self._saved_at = time.monotonic()

    def is_complete(self) -> bool:
        return self._read(self.final) is not None

    def snapshots(self) -> list[Path]:
        """Oldest first, and the final one last."""
        return [path for path in (*sorted(self._folder.glob("update_*.npz")), self.final) if self._read(path)]

    def furthest(self) -> Checkpoint | None:
        """The sound checkpoint with the most updates, from which the phase resumes."""
        sound = filter(None, map(self._read, sorted(self._folder.glob("*.npz"))))
        return max(sound, key=lambda checkpoint: checkpoint.updates, default=None)

    def complete(self, learner: Learner) -> None:
        self.save(learner, self.final)
        self.latest.unlink(missing_ok=True)

    def snapshot_if_due(self, learner: Learner, total_updates: int, count: int) -> None:
        """Call after each update but the last. A phase leaves `count` snapshots, the final one included."""
        done = learner.updates
        if done * count // total_updates > (done - 1) * count // total_updates:
            self.save(learner, self._folder / f"update_{done:06}.npz")
        elif time.monotonic() - self._saved_at > _MOST_SECONDS_UNSAVED:
            self.save(learner, self.latest)

    def save(self, learner: Learner, path: Path) -> None:
        state = learner.save()
        optimizer = tuple(jax.tree.leaves(state.optimizer))
        Checkpoint(self.design, state.params, self._factory.provenance, optimizer, learner.updates).save(path)
        self._saved_at = time.monotonic()

    def _read(self, path: Path) -> Checkpoint | None:
        if not path.exists():
            return None
        try:
            return self._factory.load_checkpoint(path)
        except DamagedFileError:
            aside = path.replace(path.with_suffix(".damaged"))
            self._display.warn(f"{path} is damaged, and is now {aside.name}; falling back on an earlier one")
            return None

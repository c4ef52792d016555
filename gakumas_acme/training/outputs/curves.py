"""Recent results of each task in training, and a watch on whether the reward still serves the objective."""

from collections.abc import Sequence

import numpy as np

from gakumas_acme.training.acting.episodes import EPISODE_COLUMNS

_WINDOW = 400
# In standard errors. The test is made after every update, so it has to be strict.
_SIGNIFICANT = 4.0
_MISLEADS = "the reward is rising while the objective falls; check the shaping"
_CUT_SHORT = "the limit on decisions has cut games short, so the score and pass rate are lower bounds"


class TaskCurve:
    """The latest episodes of one task."""

    def __init__(self) -> None:
        self._episodes = 0
        self.in_this_phase = 0
        self._recent = np.zeros((0, len(EPISODE_COLUMNS)))
        self._at_best_objective: np.ndarray | None = None

    def add(self, episodes: np.ndarray) -> None:
        self._episodes += len(episodes)
        self.in_this_phase += len(episodes)
        self._recent = np.concatenate([self._recent, episodes])[-_WINDOW:]
        best = self._at_best_objective
        if len(self._recent) == _WINDOW and (best is None or _change(best, self._recent, "objective") > 0):
            self._at_best_objective = self._recent

    def recent(self) -> dict[str, float]:
        """Means over this phase's latest episodes. `pass_rate` is left out if none had anything to pass."""
        columns = zip(EPISODE_COLUMNS, self._recent[-self.in_this_phase :].T, strict=True)
        means = {name: float(np.nanmean(values)) for name, values in columns if not np.isnan(values).all()}
        return {"episodes": self._episodes, **means}

    def warnings(self) -> list[str]:
        is_cut_short = self._recent[:, EPISODE_COLUMNS.index("cut_short")].any()
        return [
            text
            for text, applies in ((_MISLEADS, self.reward_misleads()), (_CUT_SHORT, is_cut_short))
            if applies
        ]

    def reward_misleads(self) -> bool:
        """Whether, since the objective peaked, it has clearly fallen and the reward has clearly risen."""
        best = self._at_best_objective
        return (
            best is not None
            and _change(best, self._recent, "reward") > _SIGNIFICANT
            and _change(best, self._recent, "objective") < -_SIGNIFICANT
        )


def _change(before: np.ndarray, after: np.ndarray, column: str) -> float:
    """The rise of a column's mean, in standard errors."""
    old, new = (window[:, EPISODE_COLUMNS.index(column)] for window in (before, after))
    return (new.mean() - old.mean()) / np.sqrt((old.var() + new.var()) / _WINDOW + 1e-12)


class Curves:
    """A curve for each task of a mixture. `labels` names the mixture's entries, in order."""

    def __init__(self, labels: Sequence[str]) -> None:
        self._labels = labels
        self._curves: dict[str, TaskCurve] = {}
        self._warned: set[str] = set()

    def begin_phase(self) -> None:
        """The watch on the reward goes on across phases, but each phase reports only its own episodes."""
        for curve in self._curves.values():
            curve.in_this_phase = 0

    def add(self, episodes: np.ndarray) -> None:
        for task in np.unique(episodes[:, 0]):
            curve = self._curves.setdefault(self._labels[int(task)], TaskCurve())
            curve.add(episodes[episodes[:, 0] == task, 1:])

    def recent(self) -> dict[str, dict[str, float]]:
        """Leaves out a task that has no episode of this phase yet."""
        return {label: curve.recent() for label, curve in self._curves.items() if curve.in_this_phase}

    def new_warnings(self) -> list[str]:
        standing = (f"{label}: {text}" for label, curve in self._curves.items() for text in curve.warnings())
        new = [warning for warning in standing if warning not in self._warned]
        self._warned.update(new)
        return new

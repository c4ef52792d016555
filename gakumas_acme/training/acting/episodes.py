"""The results of the episodes that an actor plays, as a fair sample."""

import dm_env
import numpy as np

# The columns of a table of finished episodes, after the index of the task in the mixture.
# `pass_rate` is NaN for an episode with nothing to pass.
EPISODE_COLUMNS = ("reward", "objective", "score", "pass_rate", "cut_short")


class EpisodeLog:
    """Hands over a task's episodes in the order that they began.

    Games that begin together end shortest first, and the short ones are mostly failures. In the order
    that they ended, every learning curve would dip whenever its games start afresh.
    """

    def __init__(self, task: np.ndarray) -> None:
        """`task` has the index of the task that each game of the batch plays."""
        self._task = task
        self._step = 0
        self._rewards = np.zeros(len(task))
        self._began = np.zeros(len(task))
        self._ended: list[np.ndarray] = []  # Each row starts with the step at which its episode began.

    def add(self, timestep: dm_env.TimeStep, outcomes: np.ndarray) -> None:
        self._step += 1
        is_first = timestep.step_type == dm_env.StepType.FIRST
        self._rewards = np.where(is_first, 0, self._rewards + timestep.reward)
        ended = np.flatnonzero(timestep.step_type == dm_env.StepType.LAST)
        own = outcomes[ended]
        results = (
            own["objective"],
            own["score"],
            np.where(own["has_line"], own["passed"], np.nan),
            own["cut_short"],
        )
        self._ended.append(
            np.column_stack([self._began[ended], self._task[ended], self._rewards[ended], *results])
        )
        self._began[ended] = self._step

    def take(self) -> np.ndarray:
        """A row for each episode not yet taken that began before every unfinished one of its task."""
        rows = np.concatenate(self._ended)
        rows = rows[np.argsort(rows[:, 0], kind="stable")]
        oldest_unfinished = np.full(self._task.max() + 1, np.inf)
        np.minimum.at(oldest_unfinished, self._task, self._began)
        is_due = rows[:, 0] < oldest_unfinished[rows[:, 1].astype(int)]
        self._ended = [rows[~is_due]]
        return rows[is_due, 1:]

"""Gathers steps into unrolls across the ends of episodes, so that nothing is padded and no short episode is lost."""

from collections.abc import Callable, Sequence
from typing import Any

import dm_env
import numpy as np
import tree

from gakumas_acme.agents import acme_compat
from gakumas_acme.agents.adders import Tally, stack
from gakumas_acme.agents.ppo.learning import Unroll
from gakumas_acme.errors import GakumasError

Write = Callable[[Unroll], None]
# The step from one episode's last observation to the next one's first. It reaches no loss.
_FILLER = {"action": 0, "log_prob": 0.0}


class BatchAdder(acme_compat.Adder):
    """Writes an unroll of every game of a batch. `task` is that field of `Unroll`."""

    def __init__(self, write: Write, unroll_length: int, task: np.ndarray) -> None:
        self._write = write
        self._unroll_length = unroll_length
        self._task = task
        self.reset()

    def reset(self) -> None:
        self._timesteps: list[dm_env.TimeStep] = []
        self._decisions: list[dict[str, Any]] = []

    def add_first(self, timestep: dm_env.TimeStep) -> None:
        self._timesteps, self._decisions = [timestep], []

    def add(self, action: np.ndarray, next_timestep: dm_env.TimeStep, extras: Any = ()) -> None:
        self._timesteps.append(next_timestep)
        self._decisions.append({"action": action, **extras})
        if len(self._decisions) == self._unroll_length:
            self._write(_stack_steps(self._timesteps, self._decisions)._replace(task=self._task))
            self.add_first(next_timestep)


class EpisodeAdder(acme_compat.Adder):
    """Joins the episodes of one environment end to end, and cuts them into the unrolls of a batch."""

    def __init__(self, write: Write, unroll_length: int, batch_size: int) -> None:
        self._write = write
        # Column b of a batch takes these steps. Its last observation is also the next column's first.
        self._rows = np.arange(unroll_length + 1)[:, None] + unroll_length * np.arange(batch_size)
        self._tally = Tally(unroll_length * batch_size, "PPOConfig's batch_size or unroll_length").watch(self)
        self.reset()

    def reset(self) -> None:
        self._timesteps: list[dm_env.TimeStep] = []
        self._decisions: list[dict[str, Any]] = []

    def add_first(self, timestep: dm_env.TimeStep) -> None:
        if self._timesteps:
            # An episode that was abandoned counts as cut off.
            self._timesteps[-1] = self._timesteps[-1]._replace(step_type=dm_env.StepType.LAST)
            self._decisions.append(_FILLER)
        self._append(timestep._replace(reward=0.0, discount=1.0))

    def add(self, action: np.ndarray, next_timestep: dm_env.TimeStep, extras: Any = ()) -> None:
        if "log_prob" not in extras:
            raise GakumasError(
                "PPO trains with a policy that samples and gives `log_prob`, as make_policy's does"
            )
        self._decisions.append({"action": action, "log_prob": np.float32(extras["log_prob"])})
        self._tally.steps += 1
        self._append(next_timestep)

    def _append(self, timestep: dm_env.TimeStep) -> None:
        # A copy, because an environment may write its next observation into the same arrays.
        self._timesteps.append(
            timestep._replace(observation=tree.map_structure(np.array, timestep.observation))
        )
        if len(self._decisions) == self._tally.needed:
            self._write(self._cut(_stack_steps(self._timesteps, self._decisions)))
            self._tally.has_written = True
            self._timesteps, self._decisions = self._timesteps[-1:], []

    def _cut(self, whole: Unroll) -> Unroll:
        per_step = ("action", "log_prob", "value", "reward", "discount")
        return whole._replace(
            observation=tree.map_structure(lambda array: array[self._rows], whole.observation),
            is_last=whole.is_last[self._rows],
            task=np.zeros(self._rows.shape[1], np.int32),
            **{field: getattr(whole, field)[self._rows[:-1]] for field in per_step},
        )


def _stack_steps(timesteps: Sequence[dm_env.TimeStep], decisions: Sequence[dict[str, Any]]) -> Unroll:
    """Fills every field but `task`."""
    log_prob = np.array([decision["log_prob"] for decision in decisions], np.float32)
    unknown = np.full_like(log_prob[0], np.nan)
    return Unroll(
        observation=stack([timestep.observation for timestep in timesteps]),
        is_last=np.array([timestep.step_type for timestep in timesteps]) == dm_env.StepType.LAST,
        action=np.array([decision["action"] for decision in decisions], np.int32),
        log_prob=log_prob,
        value=np.array([decision.get("value", unknown) for decision in decisions], np.float32),
        reward=np.array([timestep.reward for timestep in timesteps[1:]], np.float32),
        discount=np.array([timestep.discount for timestep in timesteps[1:]], np.float32),
        task=None,
        version=np.int32(decisions[0].get("version", 0)),
    )

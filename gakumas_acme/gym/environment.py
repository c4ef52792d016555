"""One game as a `gymnasium.Env`."""

from typing import Any

import dm_env
import gymnasium
import numpy as np

import gakumas_acme
from gakumas_acme.errors import choose
from gakumas_acme.gym.adapter import OUTCOME_FIELDS, ObservationForm, substitute
from gakumas_acme.gym.spaces import spec_to_space


class GymEnvironment(gymnasium.Env):
    """One seed gives the same game here as through dm_env.

    Args:
        strict: An illegal action raises. Otherwise it is replaced, with a warning and `info["illegal_action"]`.
        card_features: See `ObservationForm`, as for `flatten`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        env: Any,
        card_features: bool = False,
        flatten: bool = False,
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self.env, self._strict, self._form = env, strict, ObservationForm(env, card_features, flatten)
        self.render_mode = render_mode and choose("render mode", render_mode, self.metadata["render_modes"])
        self.observation_space, self.action_space = self._form.space, spec_to_space(env.action_spec())
        self._mask: Any = None

    def action_masks(self) -> np.ndarray:
        if self._mask is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._mask.copy()

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None:
            self.env.seed(seed)
        observation = self.env.reset().observation
        self._mask = observation["legal_actions"]
        return self._form(observation), {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if self._mask is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        info: dict[str, Any] = {}
        if not self._strict and action in range(len(self._mask)) and not self._mask[int(action)]:
            action, info["illegal_action"] = substitute(self._mask), True
        step_type, reward, discount, observation = self.env.step(action)
        if step_type == dm_env.StepType.FIRST:
            self._mask = None
            raise gymnasium.error.ResetNeeded("the episode has ended; call reset()")
        self._mask, is_last = observation["legal_actions"], step_type == dm_env.StepType.LAST
        if is_last:
            outcome = self.env.outcome
            info |= {field: outcome[field].item() for field in OUTCOME_FIELDS}
        return (
            self._form(observation),
            float(reward),
            is_last and not discount,
            is_last and bool(discount),
            info,
        )

    def render(self) -> Any:
        from gakumas_acme.views.text import render

        return render(self.env.batch) if self.render_mode else None


def to_gym(env: Any, **options: Any) -> GymEnvironment:
    """Wraps what `gakumas_acme.make` returns. The options are those of `GymEnvironment`."""
    return GymEnvironment(env, **options)


def make_gym(
    card_features: bool = False,
    flatten: bool = False,
    strict: bool = False,
    render_mode: str | None = None,
    seed: int | None = None,
    **task: Any,
) -> GymEnvironment:
    """What `gymnasium.make` calls. Other arguments go to `gakumas_acme.make`."""
    return GymEnvironment(gakumas_acme.make(seed=seed, **task), card_features, flatten, strict, render_mode)

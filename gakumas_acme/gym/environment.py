"""One game as a `gymnasium.Env`."""

import operator
from typing import TYPE_CHECKING, Any

import dm_env
import gymnasium
import numpy as np

import gakumas_acme
from gakumas_acme.errors import choose
from gakumas_acme.gym.adapter import OUTCOME_FIELDS, ObservationForm, substitute
from gakumas_acme.gym.spaces import spec_to_space

if TYPE_CHECKING:
    from gakumas_acme.envs.single import Environment

# Looked up once, because a step takes only microseconds.
_LAST, _INT8 = dm_env.StepType.LAST, np.dtype(np.int8)


class GymEnvironment(gymnasium.Env):
    """One seed gives the same game here as through dm_env.

    Args:
        strict: An illegal action raises. Otherwise it is replaced, with a warning and `info["illegal_action"]`.
        card_features: See `ObservationForm`, as for `flatten`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        env: "Environment",
        card_features: bool = False,
        flatten: bool = False,
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self.env, self._strict, self._form = env, strict, ObservationForm(env, card_features, flatten)
        self.render_mode = render_mode and choose("render mode", render_mode, self.metadata["render_modes"])
        self.observation_space, self.action_space = self._form.space, spec_to_space(env.action_spec())
        self._mask: np.ndarray | None = None
        self._is_over = False

    def action_masks(self) -> np.ndarray:
        if self._mask is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._mask.copy()

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is not None:
            self.env.seed(seed)
        observation = self.env.reset().observation
        self._mask, self._is_over = observation["legal_actions"].copy(), False
        return self._form(observation), {"action_mask": observation["legal_actions"].astype(_INT8)}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        if (mask := self._mask) is None or self._is_over:
            raise gymnasium.error.ResetNeeded("no episode is under way; call reset()")
        try:
            is_replaced = not (self._strict or mask[operator.index(action)] or action < 0)
        except (IndexError, TypeError):  # It is no action at all, as the environment will say.
            is_replaced = False
        step_type, reward, discount, observation = self.env.step(substitute(mask) if is_replaced else action)
        self._mask = mask = observation["legal_actions"].copy()
        info: dict[str, Any] = {"action_mask": mask.astype(_INT8)}
        if is_replaced:
            info["illegal_action"] = True
        if step_type != _LAST:
            return self._form(observation), float(reward), False, False, info
        self._is_over, outcome = True, self.env.outcome
        info |= {field: getattr(outcome, field).item() for field in OUTCOME_FIELDS}
        return self._form(observation), float(reward), not discount, bool(discount), info

    def render(self) -> Any:
        from gakumas_acme.views.text import render

        return render(self.env.batch) if self.render_mode else None


def to_gym(env: "Environment", **options: Any) -> GymEnvironment:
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

"""Many games as a `gymnasium.vector.VectorEnv`, straight on the batched core."""

from typing import Any

import dm_env
import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

import gakumas_acme
from gakumas_acme.errors import GakumasError, choose
from gakumas_acme.gym.adapter import OUTCOME_FIELDS, ObservationForm, substitute
from gakumas_acme.gym.spaces import spec_to_space


class VectorEnvironment(VectorEnv):
    """What `gymnasium.make_vec` builds. It takes the arguments of `make_gym`."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        card_features: bool = False,
        flatten: bool = False,
        strict: bool = False,
        render_mode: str | None = None,
        seed: int | None = None,
        **task: Any,
    ) -> None:
        self.batch = gakumas_acme.make_batch(num_envs, seed=seed, **task)
        self.num_envs, self._strict = num_envs, strict
        self.render_mode = render_mode and choose("render mode", render_mode, self.metadata["render_modes"])
        self._form = ObservationForm(self.batch, card_features, flatten)
        self.single_observation_space = self._form.space
        self.single_action_space = spec_to_space(self.batch.action_spec())
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._latest: Any = None

    def action_masks(self) -> np.ndarray:
        if self._latest is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._latest.observation["legal_actions"].copy()

    def reset(self, *, seed: Any = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        if options:
            raise GakumasError(f"reset takes no options, and was given {', '.join(options)}")
        super().reset(seed=seed if isinstance(seed, int) else None)
        self._latest = self.batch.reset(seed)
        return self._form(self._latest.observation), {}

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        masks, actions = self.action_masks(), np.asarray(actions)
        info: dict[str, Any] = {}
        if not self._strict and self.action_space.contains(actions):
            illegal = ~masks[np.arange(self.num_envs), actions] & (
                self._latest.step_type != dm_env.StepType.LAST
            )
            if illegal.any():
                actions = np.where(illegal, substitute(masks), actions)
                info |= {"illegal_action": illegal, "_illegal_action": illegal}
        step_types, rewards, discounts, observation = self._latest = self.batch.step(actions)
        is_last = step_types == dm_env.StepType.LAST
        for field in OUTCOME_FIELDS if is_last.any() else ():
            info |= {field: self.batch.outcomes[field] * is_last, f"_{field}": is_last}
        return self._form(observation), rewards, is_last & (discounts == 0), is_last & (discounts > 0), info

    def render(self) -> Any:
        from gakumas_acme.views.text import render

        return (
            tuple(render(self.batch, index) for index in range(self.num_envs)) if self.render_mode else None
        )

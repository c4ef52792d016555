"""Many games as a `gymnasium.vector.VectorEnv`, straight on the batched core."""

from collections.abc import Sequence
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

_LAST = int(dm_env.StepType.LAST)


class VectorEnvironment(VectorEnv):
    """What `gymnasium.make_vec` builds. It takes the arguments of `make_gym`, and behaves as `SyncVectorEnv`."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        card_features: bool = False,
        flatten: bool = False,
        strict: bool = False,
        render_mode: str | None = None,
        seed: int | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        **task: Any,
    ) -> None:
        if not isinstance(autoreset_mode, AutoresetMode):
            names = [mode.value for mode in AutoresetMode]
            autoreset_mode = AutoresetMode(choose("autoreset mode", autoreset_mode, names))
        self.autoreset_mode, self.metadata = (
            autoreset_mode,
            self.metadata | {"autoreset_mode": autoreset_mode},
        )
        self.batch = gakumas_acme.make_batch(num_envs, seed=seed, **task)
        self.num_envs, self._strict = num_envs, strict
        self.render_mode = render_mode and choose("render mode", render_mode, self.metadata["render_modes"])
        self._form = ObservationForm(self.batch, card_features, flatten)
        self.single_observation_space = self._form.space
        self.single_action_space = spec_to_space(self.batch.action_spec())
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._masks: np.ndarray | None = None
        self._is_over = np.zeros(num_envs, bool)
        self._rows = np.arange(num_envs)

    def action_masks(self) -> np.ndarray:
        return self._own_masks().copy()

    def reset(self, *, seed: Any = None, options: Any = None) -> tuple[Any, dict[str, Any]]:
        """`options={"reset_mask": ...}` restarts only some games. A list of seeds may hold None."""
        options = dict(options or {})
        where = options.pop("reset_mask", None)
        if options:
            raise GakumasError(f"reset takes only the option reset_mask, and was given {', '.join(options)}")
        super().reset(seed=seed if isinstance(seed, int) else None)
        if isinstance(seed, Sequence) and None in seed:
            return self._show(self._reset_partly_seeded(seed, where))
        return self._show(self.batch.reset(seed, where))

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        masks, actions = self._own_masks(), np.asarray(actions)
        if self.autoreset_mode is AutoresetMode.DISABLED and self._is_over.any():
            raise gymnasium.error.ResetNeeded(
                f"game {self._is_over.argmax()} has ended; call reset(options={{'reset_mask': ...}})"
            )
        replaced: dict[str, Any] = {}
        if not self._strict and self.action_space.contains(actions):
            illegal = ~(masks[self._rows, actions] | self._is_over)
            if illegal.any():
                actions = np.where(illegal, substitute(masks), actions)
                replaced = _only_for(illegal, {"illegal_action": illegal})
        timestep = self.batch.step(actions)
        observation, info = self._show(timestep)
        info |= replaced
        if (is_over := self._is_over).any():
            outcomes = self.batch.outcomes
            info |= _only_for(is_over, {field: outcomes[field] for field in OUTCOME_FIELDS})
            if self.autoreset_mode is AutoresetMode.SAME_STEP:
                observation, info = self._restart(observation, info)
        goes_on = timestep.discount > 0
        return observation, timestep.reward, is_over & ~goes_on, is_over & goes_on, info

    def render(self) -> Any:
        from gakumas_acme.views.text import render

        return (
            tuple(render(self.batch, index) for index in range(self.num_envs)) if self.render_mode else None
        )

    def _own_masks(self) -> np.ndarray:
        if self._masks is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._masks

    def _show(self, timestep: dm_env.TimeStep) -> tuple[Any, dict[str, Any]]:
        """The observation and its info, which share nothing with what the environment keeps."""
        masks = timestep.observation["legal_actions"]
        self._masks, self._is_over = masks.copy(), timestep.step_type == _LAST
        info = {"action_mask": masks.astype(np.int8), "_action_mask": np.ones(self.num_envs, bool)}
        return self._form(timestep.observation), info

    def _restart(self, observation: Any, info: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        """Starts the games that have just ended, and moves what their last step gave under the `final_` keys."""
        ended, final_observations = self._is_over, np.full(self.num_envs, None)
        for game in np.flatnonzero(ended):
            final_observations[game] = _row_of(observation, game)
        observation, restarted = self._show(self.batch.reset(where=ended))
        restarted |= {"final_obs": final_observations, "_final_obs": ended.copy()}
        restarted |= {"final_info": _narrow(info, ended), "_final_info": ended.copy()}
        return observation, _narrow(info, ~ended) | restarted

    def _reset_partly_seeded(self, seeds: Sequence[int | None], where: Any) -> dm_env.TimeStep:
        where = np.ones(self.num_envs, bool) if where is None else np.asarray(where)
        is_seeded = np.array([seed is not None for seed in seeds])
        if len(seeds) != self.num_envs:
            raise GakumasError(f"give one seed, or a list of {self.num_envs}")
        self.batch.reset(where=where)
        return self.batch.reset([seed or 0 for seed in seeds], where & is_seeded)


def _row_of(observation: Any, game: int) -> Any:
    if isinstance(observation, np.ndarray):
        return observation[game].copy()
    return {key: rows[game].copy() for key, rows in observation.items()}


def _only_for(games: np.ndarray, fields: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Gymnasium's form of a vector's info: zeros for the other games, and under `_key` which games have `key`."""
    info = {}
    for key, values in fields.items():
        info[key], info[f"_{key}"] = (values.T * games).T, games.copy()
    return info


def _narrow(info: dict[str, np.ndarray], games: np.ndarray) -> dict[str, np.ndarray]:
    """The part of an info that is about some games."""
    narrowed: dict[str, np.ndarray] = {}
    for key, values in info.items():
        if not key.startswith("_") and (holders := info[f"_{key}"] & games).any():
            narrowed |= _only_for(holders, {key: values})
    return narrowed

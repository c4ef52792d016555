"""The baseline of no skill."""

from typing import Any

import dm_env
import numpy as np

from gakumas_acme.envs.layout import ActionColumn


class RandomPlayer:
    """Any legal action, but it skips a turn only when nothing else is left."""

    def __init__(self, seed: int = 0) -> None:
        self._rng = np.random.default_rng(seed)

    def act(self, envs: Any, timestep: dm_env.TimeStep) -> np.ndarray:
        legal = timestep.observation["legal_actions"]
        skips = timestep.observation["action_features"][..., ActionColumn.SKIPS] != 0
        ratings = np.where(skips, 0.5, 1 + self._rng.random(legal.shape))
        return np.argmax(ratings * legal, axis=-1).astype(np.int32)

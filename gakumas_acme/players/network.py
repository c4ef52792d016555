"""A trained network as a player."""

from pathlib import Path
from typing import Any

import dm_env
import jax
import numpy as np

from gakumas_acme.agents.checkpoints import Checkpoint
from gakumas_acme.agents.columns import columns_of
from gakumas_acme.agents.devices import take_gpu_memory_as_needed
from gakumas_acme.agents.networks import Network, sample_actions

take_gpu_memory_as_needed()


class NetworkPlayer:
    """Takes the likeliest action or, given `rng`, samples one as in training."""

    def __init__(self, checkpoint: Checkpoint, rng: np.random.Generator | None = None) -> None:
        self.checkpoint = checkpoint
        self._params = None
        self._rng = rng

    @classmethod
    def load(cls, path: str | Path) -> "NetworkPlayer":
        return cls(Checkpoint.load(Path(path)))

    def act(self, envs: Any, timestep: dm_env.TimeStep) -> np.ndarray:
        log_probs = self._log_probs(envs, timestep)
        if self._rng is not None:
            return sample_actions(log_probs, self._rng)
        return np.argmax(log_probs, axis=-1).astype(np.int32)

    def probabilities(self, envs: Any, timestep: dm_env.TimeStep) -> np.ndarray:
        """float32 [games, actions], and exactly zero where an action is illegal."""
        return np.exp(self._log_probs(envs, timestep))

    def _log_probs(self, envs: Any, timestep: dm_env.TimeStep) -> np.ndarray:
        if self._params is None:
            columns = columns_of(timestep.observation, envs.card_features)
            self._params = jax.device_put(self.checkpoint.params_for(columns))
        network = Network(self.checkpoint.network, envs.card_features)
        return np.asarray(network.apply(self._params, timestep.observation).log_probs)

"""A trained network as a player."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import dm_env
import jax
import numpy as np

from gakumas_acme.agents.checkpoints import Checkpoint
from gakumas_acme.agents.devices import take_gpu_memory_as_needed
from gakumas_acme.agents.networks.built_in import GAME_KEYS
from gakumas_acme.agents.networks.policy import predict
from gakumas_acme.agents.networks.pure import make_apply
from gakumas_acme.agents.networks.types import Forward, Params
from gakumas_acme.agents.parts import Code, load
from gakumas_acme.agents.wrappers import wrap_observation
from gakumas_acme.envs.layout import SKIP_SLOT

if TYPE_CHECKING:
    from gakumas_acme.envs.batch import BatchEnvironment

take_gpu_memory_as_needed()


class NetworkPlayer:
    """Takes the likeliest action or, given `rng`, samples one as in training.

    It plays on plain games, and applies the observation wrappers that it was trained with itself. `code` must hold
    those, and the network if it is a user's.
    """

    def __init__(
        self, checkpoint: Checkpoint, rng: np.random.Generator | None = None, code: Sequence[Code] = ()
    ) -> None:
        self.checkpoint = checkpoint
        self._rng = rng
        self._parts = checkpoint.design.own_parts(code)
        self._wrappers = [load("observation wrapper", code) for code in self._parts.observation_wrappers]
        self._network: tuple[Forward, Params] | None = (
            None  # The first observation tells which columns there are.
        )

    @classmethod
    def load(
        cls, path: str | Path, code: Sequence[Code] = (), rng: np.random.Generator | None = None
    ) -> "NetworkPlayer":
        checkpoint = Checkpoint.load(Path(path).expanduser())
        checkpoint.design.own_parts(code, whose=path)  # So that a refusal names the file.
        return cls(checkpoint, rng, code)

    def act(self, envs: "BatchEnvironment", timestep: dm_env.TimeStep) -> np.ndarray:
        log_probs = self._log_probs(envs, timestep)
        # Gumbel noise turns the likeliest into a sample. It is far smaller than the mask of an illegal action.
        noise = 0 if self._rng is None else self._rng.gumbel(size=log_probs.shape)
        return np.where(envs.must_end_turn, SKIP_SLOT, np.argmax(log_probs + noise, axis=-1)).astype(np.int32)

    def probabilities(self, envs: "BatchEnvironment", timestep: dm_env.TimeStep) -> np.ndarray:
        """float32 [games, actions], and exactly zero where an action is illegal."""
        return np.exp(self._log_probs(envs, timestep))

    def _log_probs(self, envs: "BatchEnvironment", timestep: dm_env.TimeStep) -> np.ndarray:
        observation = {key: timestep.observation[key] for key in GAME_KEYS}
        if self.checkpoint.design.card_lists:
            observation |= envs.card_lists()
        observation = wrap_observation(self._wrappers, envs, observation)
        if self._network is None:
            inputs = (self._parts.for_playing, observation, envs.card_features)
            fitted = self.checkpoint.fitted_to(*inputs)
            self._network = fitted.design.forward(*inputs), jax.device_put(fitted.params)
        forward, params = self._network
        return np.asarray(predict(make_apply(forward, envs.card_features), params, observation).log_probs)

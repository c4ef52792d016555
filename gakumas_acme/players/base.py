"""What every player offers."""

from typing import TYPE_CHECKING, Protocol

import dm_env
import numpy as np

if TYPE_CHECKING:
    from gakumas_acme.envs.batch import BatchEnvironment


class Player(Protocol):
    def act(self, envs: "BatchEnvironment", timestep: dm_env.TimeStep) -> np.ndarray:
        """A legal action for each game of the batch, whose latest time step this is."""

"""What every player offers."""

from typing import Any, Protocol

import dm_env
import numpy as np


class Player(Protocol):
    def act(self, envs: Any, timestep: dm_env.TimeStep) -> np.ndarray:
        """A legal action for each game of a `BatchEnvironment`, whose latest time step this is."""

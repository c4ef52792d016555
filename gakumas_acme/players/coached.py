"""A player of battles, with the scripted player taking a run's other decisions."""

import dm_env
import numpy as np

from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.players.base import Player
from gakumas_acme.players.greedy import GreedyPlayer


class CoachedPlayer:
    def __init__(self, battles: Player) -> None:
        self._battles, self._coach = battles, GreedyPlayer()

    def act(self, envs: BatchEnvironment, timestep: dm_env.TimeStep) -> np.ndarray:
        coach, own = self._coach.act(envs, timestep), self._battles.act(envs, timestep)
        return np.where(envs.between_battles, coach, own)

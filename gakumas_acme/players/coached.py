"""A player of battles, with the scripted player taking a run's other decisions."""

from typing import Any

import dm_env
import numpy as np

from gakumas_acme.players.base import Player
from gakumas_acme.players.greedy import GreedyPlayer
from gakumas_acme.produce.state import Decision


class CoachedPlayer:
    def __init__(self, battles: Player) -> None:
        self._battles, self._coach = battles, GreedyPlayer()

    def act(self, envs: Any, timestep: dm_env.TimeStep) -> np.ndarray:
        is_week = envs.games["run"]["decision"] > Decision.BATTLE
        return np.where(is_week, self._coach.act(envs, timestep), self._battles.act(envs, timestep))

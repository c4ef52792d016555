"""A player of your own: gakumas-acme evaluate --player=random --player=examples.agents.own_player:MostPoints"""

import dm_env
import numpy as np

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.layout import ACTION_COLUMNS


class MostPoints:
    """Takes the action that scores most at once, with a bonus for one that leaves a card use."""

    def __init__(self, data: GameData) -> None:
        self._points, self._keeps_turn = map(ACTION_COLUMNS.index, ("points", "keeps_turn"))

    def act(self, envs: BatchEnvironment, timestep: dm_env.TimeStep) -> np.ndarray:
        features = timestep.observation["action_features"].astype(float)
        worth = features[..., self._points] + 20 * features[..., self._keeps_turn]
        return np.where(timestep.observation["legal_actions"], worth, -np.inf).argmax(axis=1)

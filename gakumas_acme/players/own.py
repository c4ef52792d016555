"""Users' own players, whose answers are checked before any game takes them."""

import reprlib
from typing import TYPE_CHECKING, Any

import dm_env
import numpy as np

from gakumas_acme.errors import GakumasError

if TYPE_CHECKING:
    from gakumas_acme.envs.batch import BatchEnvironment


class CheckedPlayer:
    """Passes on the actions of any object with `act`, or raises an error that names it and its mistake."""

    def __init__(self, player: Any, name: str) -> None:
        if isinstance(player, type):
            raise GakumasError(f"the player {name} is the class {player.__name__}, not an object of it")
        if not callable(getattr(player, "act", None)):
            raise GakumasError(
                f"the player {name} must be an object with act(envs, timestep), not {reprlib.repr(player)}"
            )
        self._player, self._name = player, name

    def act(self, envs: "BatchEnvironment", timestep: dm_env.TimeStep) -> np.ndarray:
        # The player may write to the arrays that it is given.
        legal, is_over = timestep.observation["legal_actions"].copy(), timestep.last()
        actions = self._whole_numbers(self._player.act(envs, timestep), len(legal))
        actions = np.where(is_over, legal.argmax(axis=1), actions)
        is_legal = (legal & (actions[:, None] == np.arange(legal.shape[1]))).any(axis=1)
        if not is_legal.all():
            game = is_legal.argmin()
            raise GakumasError(
                f"the player {self._name} chose action {actions[game]:.0f} in game {game} of the batch, "
                f"where the legal ones are {np.flatnonzero(legal[game]).tolist()}"
            )
        return actions.astype(np.int32)

    def _whole_numbers(self, answer: Any, count: int) -> np.ndarray:
        try:
            actions = np.asarray(answer)
        except (TypeError, ValueError):  # A ragged list, or another library's array on a GPU.
            actions = np.asarray(None)
        if actions.dtype.kind in "iu" and actions.shape == (count,):
            return actions
        shown = f"{actions.dtype}{list(actions.shape)}" if actions.ndim else reprlib.repr(answer)
        raise GakumasError(
            f"the player {self._name} must return a whole number for each of the batch's {count} games, "
            f"and returned {shown}"
        )

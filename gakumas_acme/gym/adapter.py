"""What the single and the vector environment share: the form of observations, and illegal actions."""

import warnings
from typing import Any

import numpy as np
from dm_env import specs

from gakumas_acme.envs.outcome import Outcome
from gakumas_acme.gym.spaces import spec_to_space

OUTCOME_FIELDS = tuple(field for field in Outcome.dtype.names or () if field != "task")
# Indexed by an int16, with negative amounts counting from the end.
_AMOUNTS = np.arange(1 << 16, dtype=np.uint16).view(np.int16).astype(np.float32)
_SQUASHED = np.sign(_AMOUNTS) * np.log1p(np.abs(_AMOUNTS)) / 2
_SQUASHED_LIMIT = 6.0


class ObservationForm:
    """Converts observations, with or without a batch axis.

    Args:
        card_features: Gives each action its card's features in place of a row number, and brings all amounts
            to a like scale, so that an ordinary MLP can learn.
        flatten: Joins all into one vector.
    """

    def __init__(self, env: Any, card_features: bool, flatten: bool) -> None:
        self._table, self._flatten = env.card_features if card_features else None, flatten
        spec = env.observation_spec()
        if card_features:
            shapes = {key: spec[key].shape for key in ("state", "action_features")}
            shapes["action_cards"] = (*spec["action_cards"].shape, env.card_features.shape[1])
            limits = (np.float32, -_SQUASHED_LIMIT, _SQUASHED_LIMIT)
            spec |= {key: specs.BoundedArray(shape, *limits) for key, shape in shapes.items()}
        self.space = spec_to_space(spec, flatten)
        self._ranks = {key: len(inner.shape) for key, inner in spec.items()} if flatten else {}

    def __call__(self, observation: Any) -> Any:
        if self._table is not None:
            observation = observation | {
                key: _SQUASHED[observation[key]] for key in ("state", "action_features")
            }
            observation["action_cards"] = self._table[observation["action_cards"]]
        if not self._flatten:
            return observation
        parts = [(observation[key], observation[key].ndim - rank) for key, rank in self._ranks.items()]
        flat = [part.reshape(*part.shape[:batch_axes], -1) for part, batch_axes in parts]
        return np.concatenate(flat, axis=-1, dtype=self.space.dtype)


def substitute(masks: np.ndarray) -> Any:
    """The last legal action, which in a battle is to skip.

    Gymnasium's own tools, its checker among them, step with unmasked samples, so raising cannot be the default.
    """
    message = (
        "an illegal action was replaced by the last legal one; use action_masks(), or strict=True to raise"
    )
    warnings.warn(message, stacklevel=3)
    return masks.shape[-1] - 1 - np.argmax(masks[..., ::-1], axis=-1)

"""What the single and the vector environment share: the form of observations, and illegal actions."""

import warnings
from typing import TYPE_CHECKING, Any

import numpy as np
from dm_env import specs

from gakumas_acme.envs.outcome import Outcome
from gakumas_acme.gym.spaces import spec_to_space

if TYPE_CHECKING:
    from gakumas_acme.envs.batch import BatchEnvironment
    from gakumas_acme.envs.single import Environment

OUTCOME_FIELDS = tuple(field for field in Outcome.dtype.names or () if field != "task")
# Indexed by an int16, with negative amounts counting from the end.
_AMOUNTS = np.arange(1 << 16, dtype=np.uint16).view(np.int16).astype(np.float32)
_SQUASHED = np.sign(_AMOUNTS) * np.log1p(np.abs(_AMOUNTS)) / 2
_SQUASHED_LIMIT = 6.0


class ObservationForm:
    """Converts observations, with or without a batch axis.

    Args:
        card_features: Gives each card's features in place of its row number, and brings all amounts
            to a like scale, so that an ordinary MLP can learn.
        flatten: Joins all into one vector.
    """

    def __init__(self, env: "Environment | BatchEnvironment", card_features: bool, flatten: bool) -> None:
        self._flatten, spec = flatten, env.observation_spec()
        # For each key that is converted, the table in which its values are looked up.
        self._tables = _tables(spec, env.card_features) if card_features else {}
        for key, table in self._tables.items():
            shape = (*spec[key].shape, *table.shape[1:])
            spec[key] = specs.BoundedArray(shape, np.float32, -_SQUASHED_LIMIT, _SQUASHED_LIMIT)
        self.space = spec_to_space(spec, flatten)
        self._ranks = {key: len(inner.shape) for key, inner in spec.items()} if flatten else {}

    def __call__(self, observation: Any) -> Any:
        if self._tables:
            observation = observation | {key: table[observation[key]] for key, table in self._tables.items()}
        if not self._flatten:
            return observation
        parts = [(observation[key], observation[key].ndim - rank) for key, rank in self._ranks.items()]
        flat = [part.reshape(*part.shape[:batch_axes], -1) for part, batch_axes in parts]
        return np.concatenate(flat, axis=-1, dtype=self.space.dtype)


def _tables(spec: dict[str, specs.BoundedArray], card_features: np.ndarray) -> dict[str, np.ndarray]:
    from gakumas_acme.envs.encoding.lists import LIST_KEYS  # Here, because it loads the compiled rules.

    tables = {"state": _SQUASHED, "action_features": _SQUASHED, "action_cards": card_features}
    # A list is either of cards, or a table of amounts.
    return tables | {
        key: card_features if len(spec[key].shape) == 1 else _SQUASHED for key in LIST_KEYS if key in spec
    }


def substitute(masks: np.ndarray) -> Any:
    """The last legal action, which in a battle is to skip.

    Gymnasium's own tools, its checker among them, step with unmasked samples, so raising cannot be the default.
    """
    message = (
        "an illegal action was replaced by the last legal one; use action_masks(), or strict=True to raise"
    )
    warnings.warn(message, stacklevel=3)
    return masks.shape[-1] - 1 - np.argmax(masks[..., ::-1], axis=-1)

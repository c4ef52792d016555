"""Carries the built-in network's weights, and an optimiser's state, over to other columns by their names."""

from collections.abc import Mapping, Sequence
from typing import Any

import jax
import numpy as np

from gakumas_acme.agents.networks import Array, Params
from gakumas_acme.envs.columns import COLUMNS, Columns, gather

# The layer whose matrix has a row for each column of that array.
_READERS = {"state": "state", "action_features": "action", "card_features": "card"}


def columns_of(observation: Mapping[str, Array], card_features: Array) -> Columns:
    """The game's names. The columns of an array of another width go by their places."""
    arrays = {**observation, "card_features": card_features}
    widths = {key: arrays[key].shape[-1] for key in _READERS}
    return {
        key: tuple(COLUMNS[key] if width == len(COLUMNS[key]) else map(str, range(width)))
        for key, width in widths.items()
    }


def gather_params(params: Params, stored: Columns, wanted: Columns) -> Params:
    gathered = dict(params)
    for key, layer in _READERS.items():
        gathered[layer] = {**params[layer], "w": gather(params[layer]["w"], stored[key], wanted[key])}
    return gathered


def gather_optimizer(leaves: Sequence[Array], fresh: Any, stored: Columns, wanted: Columns) -> Any:
    """The state whose `leaves` were saved. A new column's part of it is as in the `fresh` state."""
    keys = {
        (jax.tree_util.DictKey(layer), jax.tree_util.DictKey("w")): key for key, layer in _READERS.items()
    }

    def carry_over(path: tuple[Any, ...], new: Array, old: Array) -> Array:
        key = keys.get(path[-2:])
        if key is None or tuple(stored[key]) == tuple(wanted[key]):
            return old
        is_square = any(getattr(step, "name", None) in ("covariances", "bases") for step in path)
        for axis in range(1 + is_square):
            old = gather(old, stored[key], wanted[key], axis)
        return np.where(np.isin(wanted[key], stored[key])[:, None], old, new)

    saved = jax.tree.unflatten(jax.tree.structure(fresh), leaves)
    return jax.tree_util.tree_map_with_path(carry_over, fresh, saved)

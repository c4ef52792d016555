"""Weights go by the names of the columns that they read, so they outlive a change of the observation.

A column that changes its meaning must therefore change its name.
"""

import json
from collections.abc import Mapping, Sequence

import numpy as np

from gakumas_acme.catalog.compile.features import CARD_COLUMNS
from gakumas_acme.envs.layout import ACTION_COLUMNS, STATE_COLUMNS
from gakumas_acme.files.storage import ASSETS

# For each array that a network reads, the names along its last axis.
Columns = Mapping[str, Sequence[str]]

COLUMNS: Columns = {"state": STATE_COLUMNS, "action_features": ACTION_COLUMNS, "card_features": CARD_COLUMNS}


def first_release_columns() -> Columns:
    """The columns of release 0.1.0, whose weights do not name them."""
    return json.loads((ASSETS / "columns" / "0.1.0.json").read_bytes())


def gather(values: np.ndarray, names: Sequence[str], wanted: Sequence[str], axis: int = 0) -> np.ndarray:
    """Rearranges `values`, whose `axis` has an entry for each of `names`, to have one for each of `wanted`.

    A name that is new gets zeros, and one that is no longer wanted is left out.
    """
    if values.shape[axis] != len(names):
        raise ValueError(f"{len(names)} names do not fit axis {axis} of shape {values.shape}")
    places = {name: place for place, name in enumerate(names)}
    zeros = np.zeros_like(values.take([0], axis))
    return np.concatenate([values, zeros], axis).take([places.get(name, -1) for name in wanted], axis)

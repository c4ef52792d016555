"""Lets weights that were trained on one set of columns read another, by the columns' names.

The built-in network's weights are rearranged, so that it goes on to learn a new column from zero. Nothing is
known of the layers of a user's network, so its input is rearranged instead.
"""

import dataclasses
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import tree

from gakumas_acme.agents.networks.built_in import GAME_KEYS, reader_of
from gakumas_acme.agents.networks.pure import call_own
from gakumas_acme.agents.networks.types import Array, Forward, Observation, Params
from gakumas_acme.envs.columns import COLUMNS, Columns, gather
from gakumas_acme.errors import GakumasError


def columns_of(
    observation: Observation, card_features: Array, card_lists: bool, reads_lists: bool
) -> Columns:
    """The game's own names. What a wrapper adds or resizes has none, so its columns go by their places."""
    named, unnamed = dict(COLUMNS), set(GAME_KEYS)
    if card_lists:
        from gakumas_acme.envs.encoding import lists  # Here, because it loads the compiled rules.

        unnamed.update(lists.LIST_KEYS)
        if reads_lists:
            named |= {"lasting_effects": lists.LASTING_COLUMNS, "items": lists.ITEM_COLUMNS}
    columns = {}
    for key, value in {**observation, "card_features": card_features}.items():
        if key in named and value.shape[-1] == len(named[key]):
            columns[key] = tuple(named[key])
        elif key in named or key not in unnamed:
            width = value.shape[-1] if key in named else sum(array[0].size for array in tree.flatten(value))
            columns[key] = tuple(f"{place} of {width}" for place in range(width))
    return columns


def check_readable(stored: Columns, present: Columns) -> None:
    for key, names in stored.items():
        if set(names).isdisjoint(present.get(key, ())):
            raise GakumasError(
                f"the weights were trained on {len(names)} columns of {key!r}, and none of the "
                f"{len(present.get(key, ()))} here is known to be one of them"
            )


def gather_params(params: Params, stored: Columns, wanted: Columns) -> Params:
    check_readable(stored, wanted)
    gathered = dict(params)
    for key, names in wanted.items():
        layer = reader_of(key)
        if key in stored:
            gathered[layer] = {
                **params[layer],
                "w": gather(np.asarray(params[layer]["w"]), stored[key], names),
            }
        else:
            gathered[layer] = {"w": np.zeros((len(names), len(params["state"]["b"])), np.float32)}
    return gathered


def gather_optimizer(saved: Any, fresh: Any, stored: Columns, wanted: Columns) -> Any:
    """The `saved` state of an optimiser, with the part for each new column taken from the `fresh` one."""
    changed = [key for key in stored if tuple(stored[key]) != tuple(wanted[key])]
    keys = {(jax.tree_util.DictKey(reader_of(key)), jax.tree_util.DictKey("w")): key for key in changed}

    def carry_over(path: Sequence[Any], old: Array, new: Array) -> Array:
        if (key := keys.get(tuple(path[-2:]))) is None:
            return old
        if old.ndim != 2 or len(old) != len(
            stored[key]
        ):  # A user's optimiser may keep anything for a matrix.
            return new
        # SOAP keeps two square matrices, with both a row and a column for each input.
        is_square = any(getattr(step, "name", None) in ("covariances", "bases") for step in path)
        for axis in range(1 + is_square):
            old = gather(np.asarray(old), stored[key], wanted[key], axis)
        return (
            np.where(np.isin(wanted[key], stored[key])[:, None], old, new) if old.shape == new.shape else new
        )

    return jax.tree_util.tree_map_with_path(carry_over, saved, fresh)


@dataclasses.dataclass(frozen=True)
class InStoredColumns:
    """A user's network, which sees the columns that it was trained on. One that is gone reads as zero.

    Attributes:
        places: For each array that has changed, where each stored column is now, counting from 1.
    """

    network: Forward
    places: tuple[tuple[str, tuple[int, ...]], ...]

    @classmethod
    def of(cls, network: Forward, stored: Columns, present: Columns) -> "InStoredColumns":
        check_readable(stored, present)
        places = {
            key: tuple(gather(np.arange(len(present[key])) + 1, present[key], names).tolist())
            for key, names in stored.items()
            if tuple(names) != tuple(present[key])
        }
        return cls(network, tuple(places.items()))

    def __call__(self, observation: Observation, card_features: Array) -> tuple[Array, Array]:
        arrays = {**observation, "card_features": card_features}
        for key, places in self.places:
            arrays[key] = jnp.insert(arrays[key], 0, 0, axis=-1)[..., np.array(places)]
        card_features = arrays.pop("card_features")
        return call_own(self.network, arrays, card_features)

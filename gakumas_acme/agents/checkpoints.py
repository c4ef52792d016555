"""Saved weights, with what is needed to trust them and to go on training them."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.networks.columns import gather_optimizer, gather_params
from gakumas_acme.agents.networks.design import Design, check_fit
from gakumas_acme.agents.networks.types import Array, Observation, Params
from gakumas_acme.agents.parts import Code
from gakumas_acme.battle import RULES_VERSION
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.columns import first_release_columns
from gakumas_acme.envs.layout import OBSERVATION_LAYOUT
from gakumas_acme.files.archives import read_archive, write_archive

FORMAT_VERSION = 2


@dataclasses.dataclass(frozen=True)
class Provenance:
    """The game that weights were trained on. They also play under other rules, data and columns."""

    observation_layout: str
    rules_version: int
    data_digest: str

    @classmethod
    def of(cls, data: GameData) -> "Provenance":
        return cls(OBSERVATION_LAYOUT, RULES_VERSION, data.digest)

    def differences(self, ours: "Provenance") -> str:
        """Says what differs, and is empty if nothing does."""
        return "; ".join(
            f"the {name.replace('_', ' ')} is {theirs} there and {getattr(ours, name)} here"
            for name, theirs in dataclasses.asdict(self).items()
            if theirs != getattr(ours, name)
        )


@dataclasses.dataclass(frozen=True)
class Checkpoint:
    """Weights, and how they came to be.

    Attributes:
        optimizer: The leaves of the optimiser's state. Empty if the checkpoint is only for playing.
        updates: How far its phase of training had come.
    """

    design: Design
    params: Params
    provenance: Provenance
    optimizer: tuple[Array, ...] = ()
    updates: int = 0

    def save(self, path: Path) -> None:
        header = {
            **dataclasses.asdict(self.design),
            "provenance": dataclasses.asdict(self.provenance),
            "updates": self.updates,
        }
        arrays = {f"optimizer/{index}": leaf for index, leaf in enumerate(self.optimizer)}
        for layer, weights in self.params.items():
            arrays.update({f"params/{layer}/{name}": weight for name, weight in weights.items()})
        write_archive(
            path, "checkpoint", FORMAT_VERSION, header, {key: _storable(x) for key, x in arrays.items()}
        )

    @classmethod
    def load(cls, path: Path) -> "Checkpoint":
        header, arrays = read_archive(path, "checkpoint", FORMAT_VERSION)
        if header["format_version"] == 1:
            header |= {"columns": first_release_columns(), "observation_wrappers": (), "card_lists": False}
        design = Design(
            header["network"] if isinstance(header["network"], str) else NetworkConfig(**header["network"]),
            {key: tuple(names) for key, names in header["columns"].items()},
            tuple(header["observation_wrappers"]),
            header["card_lists"],
        )
        params: dict[str, dict[str, np.ndarray]] = {}
        for key in [key for key in arrays if key.startswith("params/")]:
            layer, _, name = key.removeprefix("params/").rpartition(
                "/"
            )  # A nested layer's name has slashes too.
            params.setdefault(layer, {})[name] = arrays.pop(key)
        optimizer = tuple(arrays[f"optimizer/{index}"] for index in range(len(arrays)))
        return cls(design, params, Provenance(**header["provenance"]), optimizer, header["updates"])

    def fitted_to(self, code: Sequence[Code], observation: Observation, card_features: Array) -> "Checkpoint":
        """The same policy for observations like this one, without the optimiser's state."""
        design, params = self.design, self.params
        if design.is_built_in:
            design = dataclasses.replace(design, columns=design.present_columns(observation, card_features))
            params = gather_params(params, self.design.columns, design.columns)
        else:
            check_fit(design.forward(code, observation, card_features), params, observation, card_features)
        return Checkpoint(design, params, self.provenance)

    def optimizer_state(self, fresh: Any, fitted: Design) -> Any:
        """The saved state, for the weights that `fitted_to` gave. `fresh` is a new state for those weights."""
        leaves, structure = jax.tree.flatten(fresh)
        saved = jax.tree.unflatten(
            structure, [_restored(old, new) for old, new in zip(self.optimizer, leaves, strict=True)]
        )
        return gather_optimizer(saved, fresh, self.design.columns, fitted.columns)


def _storable(array: Array) -> np.ndarray:
    """Some optimisers keep random keys or 16-bit floats, which NumPy's files cannot hold as they are."""
    if jnp.issubdtype(array.dtype, jax.dtypes.prng_key):
        array = jax.random.key_data(array)
    return np.asarray(array, np.float32 if array.dtype == jnp.bfloat16 else None)


def _restored(stored: Array, like: Array) -> Array:
    is_key = jnp.issubdtype(like.dtype, jax.dtypes.prng_key)
    return jax.random.wrap_key_data(stored) if is_key else stored.astype(like.dtype)

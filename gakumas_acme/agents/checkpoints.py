"""Saved weights, with what is needed to trust them and to go on training them."""

import dataclasses
from pathlib import Path

import jax
import numpy as np

from gakumas_acme.agents.columns import gather_params
from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.networks import Array, Params
from gakumas_acme.envs.columns import Columns, first_release_columns
from gakumas_acme.files.archives import read_archive, write_archive

FORMAT_VERSION = 2


@dataclasses.dataclass(frozen=True)
class Provenance:
    """The game that weights were trained on. They also play under other rules, data and columns."""

    observation_layout: str
    rules_version: int
    data_digest: str

    def differences(self, ours: "Provenance") -> str:
        """Words what differs, and is empty if nothing does."""
        return "; ".join(
            f"the {name.replace('_', ' ')} is {theirs} there and {getattr(ours, name)} here"
            for name, theirs in dataclasses.asdict(self).items()
            if theirs != getattr(ours, name)
        )


@dataclasses.dataclass(frozen=True)
class Checkpoint:
    """Attributes:
    columns: The names of the columns that the weights read.
    optimizer: The leaves of the optimiser's state. Empty if the checkpoint is only for playing.
    updates: How far its phase of training had come.
    """

    network: NetworkConfig
    params: Params
    columns: Columns
    provenance: Provenance
    optimizer: tuple[Array, ...] = ()
    updates: int = 0

    def save(self, path: Path) -> None:
        header = {
            "network": dataclasses.asdict(self.network),
            "columns": self.columns,
            "provenance": dataclasses.asdict(self.provenance),
            "updates": self.updates,
        }
        arrays = {f"optimizer/{index}": leaf for index, leaf in enumerate(self.optimizer)}
        for layer, weights in self.params.items():
            arrays.update({f"params/{layer}/{name}": weight for name, weight in weights.items()})
        write_archive(path, "checkpoint", FORMAT_VERSION, header, jax.device_get(arrays))

    @classmethod
    def load(cls, path: Path) -> "Checkpoint":
        header, arrays = read_archive(path, "checkpoint", FORMAT_VERSION)
        columns = header["columns"] if header["format_version"] > 1 else first_release_columns()
        params: dict[str, dict[str, np.ndarray]] = {}
        for key in [key for key in arrays if key.startswith("params/")]:
            layer, _, name = key.removeprefix("params/").rpartition("/")  # A nested layer has slashes too.
            params.setdefault(layer, {})[name] = arrays.pop(key)
        optimizer = tuple(arrays[f"optimizer/{index}"] for index in range(len(arrays)))
        network, provenance = NetworkConfig(**header["network"]), Provenance(**header["provenance"])
        return cls(network, params, columns, provenance, optimizer, header["updates"])

    def params_for(self, columns: Columns) -> Params:
        return gather_params(self.params, self.columns, columns)

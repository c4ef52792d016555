"""Saved weights, with what is needed to trust them and to go on training them."""

import dataclasses
from pathlib import Path

import jax
import numpy as np

from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.networks import Array, Params
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.archives import read_archive, write_archive

FORMAT_VERSION = 1


@dataclasses.dataclass(frozen=True)
class Provenance:
    """The game that weights were trained on. They play under other rules and data, but no other layout."""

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
    optimizer: The leaves of the optimiser's state. Empty if the checkpoint is only for playing.
    updates: How far its phase of training had come.
    """

    network: NetworkConfig
    params: Params
    provenance: Provenance
    optimizer: tuple[Array, ...] = ()
    updates: int = 0

    def save(self, path: Path) -> None:
        header = {
            "network": dataclasses.asdict(self.network),
            "provenance": dataclasses.asdict(self.provenance),
            "updates": self.updates,
        }
        arrays = {f"optimizer/{index}": leaf for index, leaf in enumerate(self.optimizer)}
        for layer, weights in self.params.items():
            arrays.update({f"params/{layer}/{name}": weight for name, weight in weights.items()})
        write_archive(path, "checkpoint", FORMAT_VERSION, header, jax.device_get(arrays))

    @classmethod
    def load(cls, path: Path, observation_layout: str) -> "Checkpoint":
        header, arrays = read_archive(path, "checkpoint", FORMAT_VERSION)
        provenance = Provenance(**header["provenance"])
        if provenance.observation_layout != observation_layout:
            raise GakumasError(
                f"{path} was trained on observation layout {provenance.observation_layout}, "
                f"and this release has layout {observation_layout}"
            )
        params: dict[str, dict[str, np.ndarray]] = {}
        for key in [key for key in arrays if key.startswith("params/")]:
            _, layer, name = key.split("/")
            params.setdefault(layer, {})[name] = arrays.pop(key)
        optimizer = tuple(arrays[f"optimizer/{index}"] for index in range(len(arrays)))
        return cls(NetworkConfig(**header["network"]), params, provenance, optimizer, header["updates"])

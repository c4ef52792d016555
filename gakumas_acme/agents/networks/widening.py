"""Doubles the built-in network's width without changing what it computes, so that it can go on to learn more."""

import dataclasses

import numpy as np

from gakumas_acme.agents.checkpoints import Checkpoint
from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.errors import GakumasError

# Layers that read no units of the state, and layers that write none.
_ACTION_LAYERS = ("card", "action", "value")
_HEADS = ("shift", "weight", "critic")


def widen(checkpoint: Checkpoint, seed: int) -> Checkpoint:
    """Gives each unit of the state a twin, as in Net2Net (Chen et al., 2016).

    Twins share each outgoing weight unevenly. Equal shares would give them equal gradients for ever.
    """
    network, rng = checkpoint.design.network, np.random.default_rng(seed)
    if not isinstance(network, NetworkConfig):
        raise GakumasError(f"only the built-in network can be widened, not {network}")
    params = {}
    for layer, weights in sorted(checkpoint.params.items()):
        params[layer] = own = {name: np.asarray(array) for name, array in weights.items()}
        if layer not in _ACTION_LAYERS + _HEADS:
            own.update({name: np.concatenate([array, array], -1) for name, array in own.items()})
        if layer in _HEADS or layer.startswith("layer_"):
            half = own["w"] / 2
            tilt = rng.normal(0, half.std(), half.shape).astype(half.dtype)
            own["w"] = np.concatenate([half + tilt, half - tilt])
    design = dataclasses.replace(
        checkpoint.design, network=dataclasses.replace(network, width=2 * network.width)
    )
    return Checkpoint(design, params, checkpoint.provenance)

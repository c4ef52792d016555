"""Masked PPO and BC as Acme builders, their networks, and checkpoints.

The names below load JAX and Acme, so each is imported only when it is first used.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gakumas_acme.agents.bc.builder import BCBuilder
    from gakumas_acme.agents.bc.config import BCConfig
    from gakumas_acme.agents.config import NetworkConfig
    from gakumas_acme.agents.networks.for_acme import make_networks, save_checkpoint
    from gakumas_acme.agents.networks.policy import make_policy
    from gakumas_acme.agents.parts import OwnParts
    from gakumas_acme.agents.ppo.builder import PPOBuilder
    from gakumas_acme.agents.ppo.config import PPOConfig

__all__ = [
    "BCBuilder",
    "BCConfig",
    "NetworkConfig",
    "OwnParts",
    "PPOBuilder",
    "PPOConfig",
    "make_networks",
    "make_policy",
    "save_checkpoint",
]

_MODULES = {
    "BCBuilder": "bc.builder",
    "BCConfig": "bc.config",
    "NetworkConfig": "config",
    "OwnParts": "parts",
    "PPOBuilder": "ppo.builder",
    "PPOConfig": "ppo.config",
    "make_networks": "networks.for_acme",
    "make_policy": "networks.policy",
    "save_checkpoint": "networks.for_acme",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)

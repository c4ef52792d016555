"""Imports Acme 0.4.0 and Reverb beside a modern JAX, quietly.

They exist only for CPython 3.10 on Linux x86_64. Elsewhere `INSTALLED` is false and the base classes
are plain, so the same builders work with an in-memory queue.
"""

import contextlib
import ctypes
import dataclasses
import importlib.util
import io
import os
import sysconfig
import types
import warnings
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp

INSTALLED = all(importlib.util.find_spec(name) for name in ("acme", "reverb"))
WHY_MISSING = "Acme, Reverb and Launchpad install only on CPython 3.10 for Linux x86_64"


def libpython() -> Path:
    """Reverb and Courier link against this, which a statically linked Python has not loaded."""
    return Path(sysconfig.get_config_var("LIBDIR"), f"libpython{sysconfig.get_python_version()}.so.1.0")


def _supply_names_that_jax_dropped() -> None:
    for module, name, value in (
        (jax, "xla", types.SimpleNamespace(Device=jax.Device, DeviceArray=jax.Array)),
        (jax, "pxla", types.SimpleNamespace(ShardedDeviceArray=jax.Array)),
        (jax, "tree_map", jax.tree.map),
        (jnp, "DeviceArray", jax.Array),
    ):
        if not hasattr(module, name):
            setattr(module, name, value)


Actor: Any = object
Adder: Any = object
Learner: Any = object
ActorLearnerBuilder: Any = object
FeedForwardNetwork: Any = dataclasses.make_dataclass("FeedForwardNetwork", ["init", "apply"])
TensorSpec: Any = None
reverb: Any = None

if INSTALLED:
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    os.environ.setdefault("NO_GCE_CHECK", "true")
    if libpython().exists():
        ctypes.CDLL(str(libpython()))
    _supply_names_that_jax_dropped()
    # Gym, which Acme imports, prints a notice about itself.
    with contextlib.redirect_stderr(io.StringIO()), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import acme.adders
        import acme.agents.jax.builders
        import acme.jax.networks

        reverb = importlib.import_module("reverb")
        TensorSpec = importlib.import_module("tensorflow").TensorSpec
    Actor, Adder, Learner = acme.Actor, acme.adders.Adder, acme.Learner
    ActorLearnerBuilder = acme.agents.jax.builders.ActorLearnerBuilder
    FeedForwardNetwork = acme.jax.networks.FeedForwardNetwork

"""Chooses where JAX computes, and keeps what it compiles."""

import logging
import os

import jax

from gakumas_acme.errors import GakumasError, choose
from gakumas_acme.files.storage import cache_dir

DEVICES = ("auto", "cpu", "gpu")


def check_device(name: str) -> str:
    """Also takes PyTorch's names."""
    kind, _, number = name.lower().partition(":")
    if kind == "mps":
        raise GakumasError("JAX does not run on Apple's GPUs (mps); use --device=cpu")
    if kind == "cuda" and number not in ("", "0"):
        raise GakumasError(f"to choose a GPU, set CUDA_VISIBLE_DEVICES={number} and use --device=cuda")
    return "gpu" if kind == "cuda" else choose("device", name, DEVICES)


def take_gpu_memory_as_needed() -> None:
    """JAX would reserve three quarters of a GPU at its first computation, and leave a learner too little."""
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")


def use_device(name: str = "cpu") -> str:
    """Call before any computation, and ask for a GPU only to learn. Returns a description of the device."""
    name = check_device(name)
    # JAX warns when a machine has a GPU and this install cannot use it; the description says as much.
    logging.getLogger("jax._src.xla_bridge").setLevel(logging.ERROR)
    jax.config.update("jax_compilation_cache_dir", str(cache_dir() / "jax"))
    jax.config.update("jax_persistent_cache_min_compile_time_secs", 0.1)
    if name == "cpu":
        jax.config.update("jax_platforms", "cpu")
    device = jax.devices()[0]
    if name == "gpu" and device.platform != "gpu":
        raise GakumasError("JAX finds no GPU; install the `cuda` extra, or use --device=cpu")
    return device.device_kind

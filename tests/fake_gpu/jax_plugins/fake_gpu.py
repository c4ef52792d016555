"""JAX finds this as it finds its CUDA plugin. It notes the options that CUDA would have been opened with."""

import json
import os
from pathlib import Path

from jax.extend.backend import register_backend_factory
from jaxlib.xla_client import generate_pjrt_gpu_plugin_options


def open_gpu():
    note = Path(os.environ["FAKE_GPU_NOTES"], f"{os.getpid()}.json")
    note.write_text(json.dumps(generate_pjrt_gpu_plugin_options()), encoding="utf-8")
    raise RuntimeError("there is no GPU after all")


def initialize():
    register_backend_factory("fake_gpu", open_gpu, priority=500, fail_quietly=True)

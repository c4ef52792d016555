"""Keeps compiled entry points between starts.

Numba's own cache would run stale code: it watches only the file that defines a function, not those of its callees,
and when its folder cannot be written it falls back on another that ignores our digest.
"""

import contextlib
import functools
import hashlib
import pickle
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core import compiler, serialize

from gakumas_acme.compiled.digests import source_digest
from gakumas_acme.files.cache import making, read_cached, write_cached
from gakumas_acme.files.storage import cache_dir

_KEPT_SECONDS = 90 * 24 * 3600


def load_or_compile(dispatcher: Any, signature: Any) -> None:
    """Gives the dispatcher its one overload."""
    path = _path_of(dispatcher.py_func, dispatcher.targetctx)
    if _load(dispatcher, path):
        return
    _announce()
    with making(path):
        if not _load(dispatcher, path):  # Another process may have made it while this one waited.
            dispatcher.compile(signature)
            write_cached(path, serialize.dumps(dispatcher.overloads[signature.args]._reduce()))


def _path_of(function: Callable[..., Any], context: Any) -> Path:
    """Named after all that the machine code depends on."""
    versions = (sys.version, numba.__version__, llvmlite.__version__, np.__version__)
    settings = (context.codegen().magic_tuple(), numba.config.BOUNDSCHECK, int(numba.config.OPT))
    build = hashlib.sha256(repr((versions, settings)).encode()).hexdigest()[:8]
    return (
        cache_dir()
        / "compiled"
        / f"{source_digest(function.__module__)}-{build}"
        / f"{function.__name__}.bin"
    )


def _load(dispatcher: Any, path: Path) -> bool:
    if (content := read_cached(path)) is None:
        return False
    dispatcher.targetctx.refresh()
    dispatcher.add_overload(compiler.CompileResult._rebuild(dispatcher.targetctx, *pickle.loads(content)))
    return True


@functools.cache
def _announce() -> None:
    """Also drops what was compiled long ago, so that the cache does not grow with every release."""
    message = (
        "Compiling the rules for this machine, which takes up to a minute. Later starts reuse the result."
    )
    print(message, file=sys.stderr)
    for folder in (cache_dir() / "compiled").glob("*"):
        with contextlib.suppress(OSError):  # Another process may be at it too.
            if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(folder)

"""Keeps compiled catalogues, in this process and on disk."""

import contextlib
import gc
import hashlib
import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.files.cache import read_cached, write_cached
from gakumas_acme.files.storage import cache_dir, fingerprint

MOST_CACHED = 24  # Compiled catalogues, of about 10 MB each.
_NAME_LENGTH = 24
_loaded: dict[Path, tuple[bytes, GameData]] = {}


def cached(key: str, files: Sequence[Path], build: Callable[[], GameData]) -> GameData:
    """Keeps one result for each key and list of files, until one of the files changes."""
    identity = repr([key, *map(os.path.abspath, files)])
    name = hashlib.sha256(identity.encode()).hexdigest()[:_NAME_LENGTH]
    path = cache_dir() / "catalogs" / f"{name}.pickle"
    stamp = fingerprint(files).encode()
    if path not in _loaded or _loaded[path][0] != stamp:
        with _without_collections():
            if (data := _read(path, stamp)) is None:
                data = build()
                write_cached(path, stamp + pickle.dumps(data, protocol=5))
                _prune(path.parent)
        _loaded[path] = (stamp, data)
    return _loaded[path][1]


def _read(path: Path, stamp: bytes) -> GameData | None:
    content = read_cached(path)
    if not content or not content.startswith(stamp):
        return None
    with contextlib.suppress(OSError):
        os.utime(path)  # The time tells `_prune` of its last use.
    return pickle.loads(memoryview(content)[len(stamp) :])


@contextlib.contextmanager
def _without_collections() -> Iterator[None]:
    """Garbage collections would multiply the time that it takes to make so many small objects."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def _prune(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Another process may be pruning too.
        ours = folder.glob("[0-9a-f]" * _NAME_LENGTH + ".pickle")
        for file in sorted(ours, key=lambda file: file.stat().st_mtime_ns)[:-MOST_CACHED]:
            file.unlink()

"""Files that can be made again. A damaged one counts as missing, and an unwritable one costs only time."""

import contextlib
import functools
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

from gakumas_acme.files.storage import cache_dir, write_atomically

_CHECKSUM_BYTES = 4


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES, "little")


def read_cached(path: Path) -> bytes | None:
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    content = stored[_CHECKSUM_BYTES:]
    return content if content and stored[:_CHECKSUM_BYTES] == _checksum(content) else None


def write_cached(path: Path, content: bytes) -> None:
    try:
        write_atomically(path, _checksum(content) + content)
    except OSError as error:
        _warn(cache_dir(), error.strerror)


@contextlib.contextmanager
def making(path: Path) -> Iterator[None]:
    """Lets one process at a time make the file, so that the others wait and read it."""
    import filelock  # Here, because it is slow to import and a warm cache needs none of it.

    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(filelock.FileLock(path.with_suffix(".lock")))
        yield


@functools.cache
def _warn(folder: Path, cause: str | None) -> None:
    print(
        f"warning: cannot write to {folder} ({cause}), so every start will be slow; "
        "set GAKUMAS_CACHE_DIR to another folder",
        file=sys.stderr,
    )

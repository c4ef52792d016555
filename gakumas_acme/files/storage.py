"""Where the package keeps its files, and how it writes them."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

import gakumas_acme_assets
import platformdirs

ASSETS = Path(gakumas_acme_assets.__file__).parent


def cache_dir() -> Path:
    """Holds what can be made again: compiled code and compiled catalogues."""
    return Path(os.environ.get("GAKUMAS_CACHE_DIR") or platformdirs.user_cache_dir("gakumas-acme"))


def data_dir() -> Path:
    """Holds the game data that the user imported."""
    return Path(os.environ.get("GAKUMAS_DATA_DIR") or platformdirs.user_data_dir("gakumas-acme"))


def write_atomically(path: Path, content: bytes) -> None:
    """Readers see the old file or the new one, even after a crash or a full disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def fingerprint(files: Iterable[Path]) -> str:
    """Changes when any of the files does, and takes no reading."""
    stamps = [
        (file.name, (status := file.stat()).st_size, status.st_mtime_ns, status.st_ctime_ns) for file in files
    ]
    return hashlib.sha256(repr(stamps).encode()).hexdigest()[:16]

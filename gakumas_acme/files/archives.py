"""Files of arrays under a versioned JSON header: NumPy's .npz, with no pickle in it."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from gakumas_acme.errors import GakumasError
from gakumas_acme.files.storage import write_atomically
from gakumas_acme.files.versions import check_version


class DamagedFileError(GakumasError):
    """The file was cut short, was corrupted, or never was an archive."""


def write_archive(
    path: Path, kind: str, version: int, header: Mapping[str, Any], arrays: Mapping[str, Any]
) -> None:
    text = json.dumps({"format": f"gakumas-acme {kind}", "format_version": version, **header})
    content = io.BytesIO()
    np.savez(content, header=np.frombuffer(text.encode(), np.uint8), **arrays)
    write_atomically(path, content.getvalue())


def read_archive(path: Path, kind: str, version: int) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    """Reads any format up to `version`. The header's `format_version` says which it was."""
    if not path.is_file():
        raise GakumasError(f"there is no {kind} at {path}")
    try:
        with np.lib.npyio.NpzFile(path, allow_pickle=False) as archive:  # type: ignore[arg-type]
            arrays = dict(archive)
        header = json.loads(arrays.pop("header").tobytes()) if "header" in arrays else {}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError) as error:
        raise DamagedFileError(f"{path} is damaged, or is not a {kind}: {error}") from None
    if header.pop("format", None) != f"gakumas-acme {kind}":
        raise GakumasError(f"{path} is not a {kind} of gakumas-acme")
    check_version(f"the {kind} {path}", header.get("format_version"), version)
    return header, arrays

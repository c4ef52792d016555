"""The JSON files in a training run's folder."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gakumas_acme.errors import GakumasError
from gakumas_acme.files.storage import write_atomically
from gakumas_acme.files.versions import check_version

FORMAT_VERSION = 1
RUNS = Path("runs")
CURRICULUM_SUMMARY = "curriculum_summary.json"
STAGE_SUMMARY = "bootstrap_summary.json"
_RECOMMENDED = "recommended_checkpoint"


def with_full_path(document: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """Makes a summary's recommended checkpoint a path that `--player` can take from any folder."""
    if _RECOMMENDED not in document:
        return dict(document)
    folder = folder.resolve()
    return {
        **document,
        _RECOMMENDED: (folder / document[_RECOMMENDED]).as_posix(),
        "folder": folder.as_posix(),
    }


def write_json(path: Path, document: Mapping[str, Any]) -> None:
    stored = {"format_version": FORMAT_VERSION, **with_full_path(document, path.parent)}
    write_atomically(path, f"{json.dumps(stored, indent=2, ensure_ascii=False)}\n".encode())


def read_json(path: Path) -> dict[str, Any] | None:
    """None if there is no such file. A recommended checkpoint is given from the file's folder, which may have moved."""
    if not path.exists():
        return None
    try:
        document = json.loads(path.read_bytes())
    except ValueError as error:
        raise GakumasError(f"{path} is damaged: {error}") from None
    if not isinstance(document, dict):
        raise GakumasError(f"{path} is damaged: it holds no mapping")
    check_version(str(path), document.pop("format_version", None), FORMAT_VERSION)
    if (folder := document.pop("folder", None)) and isinstance(document.get(_RECOMMENDED), str):
        document[_RECOMMENDED] = document[_RECOMMENDED].removeprefix(folder).lstrip("/")
    return document


def recommended_checkpoint(summary: Path) -> Path:
    name = (read_json(summary) or {}).get(_RECOMMENDED)
    if not isinstance(name, str):
        raise GakumasError(f"{summary} is not a summary that recommends a checkpoint")
    return summary.parent / name

"""Keeps the master data that the user imported: a copy of its tables, and a pointer to that copy.

The data folder may hold the user's own files too, so only what an import wrote is ever replaced or deleted.
"""

import contextlib
import dataclasses
import json
import tempfile
from collections.abc import Callable
from pathlib import Path

import filelock

from gakumas_acme.catalog.readers.fetching import copy_tables, tables_under
from gakumas_acme.catalog.readers.master.accepted import Accepted
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.storage import data_dir, fingerprint, write_atomically
from gakumas_acme.files.versions import check_version

POINTER_VERSION = 2
_MARK = ".written-by-gakumas-acme"  # In each copy, so that one which a killed import left can be told.


@dataclasses.dataclass(frozen=True)
class Import:
    source: str
    copy: str  # The name of the copy's folder.
    stamp: str  # The fingerprint of a local source.
    version: int = POINTER_VERSION
    accepted_fields: list[str] = dataclasses.field(default_factory=list)
    accepted_tables: list[str] = dataclasses.field(default_factory=list)

    @property
    def folder(self) -> Path:
        return _copies() / self.copy

    @property
    def accepted(self) -> Accepted:
        return Accepted(frozenset(self.accepted_fields), frozenset(self.accepted_tables))


def _pointer() -> Path:
    return data_dir() / "default.json"


def _copies() -> Path:
    return data_dir() / "imports"


def locked() -> filelock.BaseFileLock:
    """Hold this while changing the import."""
    data_dir().mkdir(parents=True, exist_ok=True)
    return filelock.FileLock(data_dir() / "import.lock")


def stored_import() -> Import | None:
    """What the pointer says, whether or not its copy still exists."""
    try:
        written = json.loads(_pointer().read_text(encoding="utf-8"))
        if isinstance(written, dict) and "copy" in written:
            check_version(str(_pointer()), written.get("version"), POINTER_VERSION)
        stored = Import(**written)
        if stored.copy not in ("", "..") and Path(stored.copy).name == stored.copy:
            return stored
    except FileNotFoundError:
        return None
    except GakumasError:
        raise
    except (ValueError, TypeError):
        pass
    raise GakumasError(
        f"{_pointer()} is damaged, or is not ours; move it away, or set GAKUMAS_DATA_DIR to another folder"
    )


def current_import() -> Import | None:
    current = stored_import()
    if current and not current.folder.is_dir():
        raise GakumasError(f"{_pointer()} leads to no imported data; run `gakumas-acme data import` again")
    return current


def stamp_of(source: str) -> str:
    """Changes when a local source does. It is empty for a URL, and for a source that is gone."""
    path = Path(source)
    files = [path] if path.is_file() else tables_under(path) if path.is_dir() else []
    return fingerprint(files) if files else ""


def replace_import(source: str, accepted: Accepted, check: Callable[[Path], object]) -> None:
    """The pointer moves only after `check` has passed the new copy, so a failure leaves the old one in use."""
    previous = stored_import()
    _copies().mkdir(exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="", dir=_copies()))
    try:
        (folder / _MARK).touch()
        lists = sorted(accepted.fields), sorted(accepted.whole_tables)
        new = Import(source, folder.name, stamp_of(source), POINTER_VERSION, *lists)
        copy_tables(source, folder)
        accepted.add_to(folder)
        check(folder)
    except BaseException as error:
        _delete_copy(folder)
        if isinstance(error, GakumasError):
            error.args = (str(error).replace(str(folder), source),)
        raise
    write_atomically(_pointer(), json.dumps(vars(new), indent=2).encode())
    _delete_copies(previous, keep=folder)


def forget_import() -> None:
    """Makes the built-in pack the default again."""
    previous = stored_import()
    _pointer().unlink(missing_ok=True)
    _delete_copies(previous)


def _delete_copies(previous: Import | None, keep: Path | None = None) -> None:
    copies = {mark.parent for mark in _copies().glob(f"*/{_MARK}")}
    copies |= {previous.folder} if previous else set()  # Version 1 left no mark.
    for folder in copies - {keep}:
        if folder and not folder.is_symlink():
            _delete_copy(folder)


def _delete_copy(folder: Path) -> None:
    """A copy that cannot be deleted now, as Windows refuses while a table is open, keeps its mark for later."""
    with contextlib.suppress(OSError):
        for table in list(folder.glob("*.yaml")):
            table.unlink()
        (folder / _MARK).unlink(missing_ok=True)
        folder.rmdir()

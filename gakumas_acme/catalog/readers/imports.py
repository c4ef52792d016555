"""Keeps the master data that the user imported: a copy of its tables, and a pointer to that copy."""

import dataclasses
import json
import lzma
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any

import filelock

from gakumas_acme.errors import GakumasError
from gakumas_acme.files.storage import data_dir, fingerprint, write_atomically

POINTER_VERSION = 1
MOST_BYTES = 2_000_000_000  # The game's tables take about 150 MB.
_Check = Callable[[Path], Any]


@dataclasses.dataclass(frozen=True)
class Import:
    source: str
    copy: str  # The name of the copy's folder.
    stamp: str  # The fingerprint of a local source.
    version: int = POINTER_VERSION

    @property
    def folder(self) -> Path:
        return data_dir() / "imports" / self.copy


def _pointer() -> Path:
    return data_dir() / "default.json"


def _read_pointer() -> Import | None:
    try:
        current = Import(**json.loads(_pointer().read_text(encoding="utf-8")))
    except FileNotFoundError:
        return None
    except (ValueError, TypeError):
        current = None
    if current is None or current.version != POINTER_VERSION or not current.folder.is_dir():
        raise GakumasError(f"{_pointer()} leads to no imported data; run `gakumas-acme data import` again")
    return current


def _lock() -> filelock.BaseFileLock:
    data_dir().mkdir(parents=True, exist_ok=True)
    return filelock.FileLock(data_dir() / "import.lock")


def current_import(check: _Check) -> Import | None:
    """The default data. If its source is local and has changed, it is imported again first."""
    current = _read_pointer()
    if current is None or _stamp(current.source) in ("", current.stamp):
        return current
    try:
        with _lock():
            if (latest := _read_pointer()) != current:  # Another process was quicker.
                return latest
            print(f"{current.source} has changed; importing it again.", file=sys.stderr)
            return _replace_copy(current.source, check)
    except (GakumasError, OSError) as error:
        print(f"warning: keeping the previous import, because {error}", file=sys.stderr)
        return current


def import_source(source: str, check: _Check) -> Import:
    path = Path(source).expanduser()
    with _lock():
        return _replace_copy(str(path.resolve()) if source and path.exists() else source, check)


def _replace_copy(source: str, check: _Check) -> Import:
    """The pointer moves only after `check` has read the new copy, so a failure leaves the old one in use."""
    copies = data_dir() / "imports"
    copies.mkdir(exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix="", dir=copies))
    new = Import(source, folder.name, _stamp(source))
    try:
        _copy_tables(source, folder)
        check(folder)
    except BaseException as error:
        shutil.rmtree(folder)
        if isinstance(error, GakumasError):
            raise GakumasError(str(error).replace(str(folder), source)) from None
        raise
    write_atomically(_pointer(), json.dumps(vars(new), indent=2).encode())
    for other in set(copies.iterdir()) - {folder}:  # The last copy, and any that a killed import left.
        shutil.rmtree(other, ignore_errors=True)
    return new


def forget_import() -> None:
    """Makes the built-in pack the default again."""
    _pointer().unlink(missing_ok=True)
    shutil.rmtree(data_dir() / "imports", ignore_errors=True)


def _stamp(source: str) -> str:
    path = Path(source)
    files = [path] if path.is_file() else _tables_under(path) if path.is_dir() else []
    return fingerprint(files) if files else ""


def _tables_under(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.yaml")) or sorted(folder.glob("[!.]*/*.yaml"))


def _copy_tables(source: str, folder: Path) -> None:
    path = Path(source)
    if path.is_file():
        _unpack(path, folder)
    elif path.is_dir() and not (path / "HEAD").exists():
        for table in _tables_under(path):
            shutil.copyfile(table, folder / table.name)
    elif path.is_dir() or ":" in source:
        with tempfile.TemporaryDirectory(dir=folder) as clone:
            _clone(source, clone)
            for table in _tables_under(Path(clone)):
                if not table.is_symlink():
                    table.rename(folder / table.name)
    else:
        raise GakumasError(f"{source} is not a folder, an archive or a git URL")


def _clone(url: str, folder: str) -> None:
    if not shutil.which("git"):
        raise GakumasError(
            "importing from a URL needs git; install it, or download an archive and import that"
        )
    command = ["git", "clone", "--quiet", "--depth=1", "--", url, folder]
    result = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)
    if result.returncode:
        complaint = next(
            (line for line in result.stderr.splitlines() if line.startswith("fatal")), "it failed"
        )
        raise GakumasError(f"git could not clone {url}: {complaint}")


def _unpack(archive: Path, folder: Path) -> None:
    """Writes each table under its bare name, so that no member can land outside the folder."""
    total = 0
    try:
        for name, size, member in _members(archive):
            total += size
            if total > MOST_BYTES:
                raise GakumasError(f"{archive} unpacks to more than the limit of {MOST_BYTES // 10**9} GB")
            table = PurePosixPath(name.replace("\\", "/"))
            if table.suffix == ".yaml" and not any(part.startswith(".") for part in table.parts):
                with (folder / table.name).open("wb") as file:
                    shutil.copyfileobj(member, file, 1 << 20)
    except (tarfile.TarError, zipfile.BadZipFile, EOFError, lzma.LZMAError, zlib.error) as error:
        raise GakumasError(
            f"{archive} is not a complete zip or tar archive: {error}".splitlines()[0]
        ) from None


def _members(archive: Path) -> Iterator[tuple[str, int, IO[bytes]]]:
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            yield from ((info.filename, info.file_size, zipped.open(info)) for info in zipped.infolist())
    else:
        with tarfile.open(archive) as tar:
            for info in tar:
                if info.isfile() and (member := tar.extractfile(info)):
                    yield info.name, info.size, member

"""Copies the tables of a folder, an archive or a git repository into an empty folder."""

import errno
import lzma
import re
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any

from gakumas_acme.errors import GakumasError

MOST_BYTES = 2_000_000_000  # The game's tables take about 150 MB.
_CHUNK_BYTES = 1 << 20
# On Windows these name a drive, a stream or a device, or cannot be written at all.
_UNSAFE_NAME = re.compile(
    r'[<>:"|?*\x00-\x1f\ud800-\udfff]|^(con|prn|aux|nul|com\d|lpt\d) *\.', re.IGNORECASE
)
_ZIP_ENCRYPTED = 0x1
_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
_Member = tuple[str, int, IO[bytes]]  # A name, a size and the content.


def tables_under(folder: Path) -> list[Path]:
    """The tables in the folder or else, as an unpacked archive has them, just inside it."""
    tables = [*folder.glob("*.yaml")] or [*folder.glob("[!.]*/*.yaml")]
    return sorted(tables, key=lambda table: table.parts)  # Paths themselves ignore case on Windows.


def copy_tables(source: str, folder: Path) -> None:
    path, shelf = Path(source), _Shelf(source, folder)
    if path.is_file():
        _unpack(path, shelf)
    elif path.is_dir() and not (path / "HEAD").exists():
        for table in tables_under(path):
            shutil.copyfile(table, shelf.place_for(table.relative_to(path).as_posix()))
    elif path.is_dir() or ":" in source:
        with tempfile.TemporaryDirectory() as clone:
            _clone(source, clone)
            for table in tables_under(Path(clone)):
                if not table.is_symlink():
                    shutil.move(table, shelf.place_for(table.relative_to(clone).as_posix()))
    else:
        raise GakumasError(f"{source} is not a folder, an archive or a git URL")


class _Shelf:
    """Files each table under its bare name, so that none lands outside the folder or on another."""

    def __init__(self, source: str, folder: Path) -> None:
        self._source, self._folder = source, folder
        self._taken: dict[str, str] = {}

    def place_for(self, member: str) -> Path:
        name = PurePosixPath(member).name
        if _UNSAFE_NAME.search(name):
            raise GakumasError(f"{self._source} holds {member!r}, which is not a safe name for a file")
        if first := self._taken.get(name.casefold()):
            raise GakumasError(f"{self._source} holds the table {name} twice, as {first} and as {member}")
        self._taken[name.casefold()] = member
        return self._folder / name


def _clone(url: str, folder: str) -> None:
    if not shutil.which("git"):
        raise GakumasError(
            "importing from a URL needs git; install it, or download an archive and import that"
        )
    # Git for Windows would change the line ends, and with them the data's digest.
    command = ["git", "-c", "core.autocrlf=false", "clone", "--quiet", "--depth=1", "--", url, folder]
    result = subprocess.run(
        command,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        stdin=subprocess.DEVNULL,
        check=False,
    )
    if result.returncode:
        complaint = next(
            (line for line in result.stderr.splitlines() if line.startswith("fatal")), "it failed"
        )
        raise GakumasError(f"git could not clone {url}: {complaint}")


def _unpack(archive: Path, shelf: _Shelf) -> None:
    """Reads every member to its end, because that is where the libraries compare checksums."""
    total = 0
    try:
        for name, size, member in (_zip_members if zipfile.is_zipfile(archive) else _tar_members)(archive):
            total += size
            _check_size(archive, total)
            path = PurePosixPath(name.replace("\\", "/"))
            if path.suffix == ".yaml" and not any(part.startswith(".") for part in path.parts):
                with shelf.place_for(str(path)).open("wb") as file:
                    shutil.copyfileobj(member, file, _CHUNK_BYTES)
            while member.read(_CHUNK_BYTES):
                pass
    except GakumasError:
        raise
    except (tarfile.TarError, zipfile.BadZipFile, lzma.LZMAError, zlib.error, EOFError, ValueError) as error:
        raise _damaged(archive, error) from None
    except NotImplementedError as error:
        raise GakumasError(
            f"{archive} is damaged, or is a kind of zip that we cannot read: {error}"
        ) from None
    except OSError as error:
        if error.errno not in (None, errno.EINVAL):  # Those come from gzip, bz2 and a seek to a bad offset.
            raise
        raise _damaged(archive, error) from None


def _damaged(archive: Path, cause: object) -> GakumasError:
    return GakumasError(
        f"{archive} is not a complete zip or tar archive: {cause}".splitlines()[0].rstrip(":")
    )


def _check_size(archive: Path, size: int) -> None:
    if size > MOST_BYTES:
        raise GakumasError(f"{archive} unpacks to more than the limit of {MOST_BYTES // 10**9} GB")


def _zip_members(archive: Path) -> Iterator[_Member]:
    with zipfile.ZipFile(archive) as zipped:
        for info in zipped.infolist():
            if info.flag_bits & _ZIP_ENCRYPTED:
                raise GakumasError(f"{archive} needs a password; unpack it, and import the folder")
            if info.compress_type not in _ZIP_METHODS:
                method = "Deflate64" if info.compress_type == 9 else f"method {info.compress_type}"
                raise GakumasError(
                    f"{archive} is compressed with {method}, which we cannot read; unpack it, and import the folder"
                )
            with zipped.open(info) as member:
                yield info.filename, info.file_size, member


def _tar_members(archive: Path) -> Iterator[_Member]:
    with tarfile.open(archive) as tar:
        for info in tar:
            if info.isfile() and (member := tar.extractfile(info)):
                yield info.name, info.size, member
        # tarfile stops in silence at a bad header, and before the checksum of the compressed stream.
        stream: Any = tar.fileobj
        padding = 0
        while chunk := stream.read(_CHUNK_BYTES):
            padding += len(chunk)
            _check_size(archive, padding)
            if chunk.strip(b"\0"):
                raise _damaged(archive, "a member's header is damaged")
        if not padding:
            raise _damaged(archive, "its end is missing")

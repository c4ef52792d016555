"""Expands `--flagfile`. absl's own reader trips on a byte-order mark, and on includes from another folder."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from gakumas_acme.errors import GakumasError


def expand_flagfiles(arguments: Iterable[str], including: tuple[Path, ...] = ()) -> Iterator[str]:
    """Replaces each flagfile by its lines. An include is sought beside its file, then from where we are."""
    remaining = iter(arguments)
    for argument in remaining:
        name, equals, value = argument.partition("=")
        if name not in ("--flagfile", "-flagfile"):
            yield argument
            continue
        path = Path(value if equals else next(remaining, "")).expanduser()
        if including and (including[-1].parent / path).exists():
            path = including[-1].parent / path
        if path.resolve() in including:
            raise GakumasError(f"flagfile {path} includes itself")
        yield from expand_flagfiles(_read_flags(path), (*including, path.resolve()))


def _read_flags(path: Path) -> Iterator[str]:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise GakumasError(f"cannot read flagfile {path}: {error}") from None
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith("-"):
            yield line
        elif line and not line.startswith(("#", "//")):
            raise GakumasError(f"{path}, line {number}: expected --flag=value, found {line!r}")

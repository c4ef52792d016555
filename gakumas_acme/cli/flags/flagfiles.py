"""Reads and writes flagfiles. absl's own reader takes a whole line for one value, quotes and comment included."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from gakumas_acme.errors import GakumasError
from gakumas_acme.files.text import plain

_NAME = re.compile(r"[-－—–−ー]{1,2}([\w-]+)")
_EQUALS = re.compile(r"\s*[=＝]\s*")
_COMMENT = re.compile(r"[#＃]|//|\\$")  # A last backslash is left over from a shell command.
# What can follow an unquoted value: a comment, or the next flag.
_VALUE_END = re.compile(r"(?<!\s)\s+(?:[#＃]|//(?:\s|$)|\\$|[-－]{2}[^\W\d]|[-—–]\w+[=＝])")
# A backslash is no escape, because of Windows' paths. A doubled quote stands for one.
_QUOTED = re.compile(r"""("(?:[^"]|"")*"|'(?:[^']|'')*'|[“”＂][^“”＂]*[“”＂]|[‘’][^‘’]*[‘’])(?:\s+|$)""")
_QUOTES = tuple("\"'“”＂‘’")
_MOST_INCLUDES = 100


def expand_flagfiles(arguments: Iterable[str]) -> Iterator[str]:
    """Replaces each flagfile by its flags. An include is sought beside its file, then from where we are."""
    return _expand(arguments, including=(), opened=[])


def flag_line(name: str, value: object) -> str:
    """The line that reads back as exactly this value."""
    text = str(value)
    if "\n" in text or "\r" in text:
        raise GakumasError(f"--{name} cannot hold a line break")
    if text.startswith(_QUOTES) or text != text.strip() or _VALUE_END.search(text) or _COMMENT.match(text):
        text = '"' + text.replace('"', '""') + '"'
    return f"--{name}={text}"


def _expand(arguments: Iterable[str], including: tuple[Path, ...], opened: list[Path]) -> Iterator[str]:
    remaining = iter(arguments)
    for argument in remaining:
        name, equals, value = argument.partition("=")
        if name not in ("--flagfile", "-flagfile"):
            yield argument
            continue
        path = Path(os.path.expanduser(value if equals else next(remaining, "")))
        if including and os.path.exists(including[-1].parent / path):
            path = including[-1].parent / path
        opened.append(real := Path(os.path.realpath(path)))
        if real in including:
            raise GakumasError(f"flagfile {path} includes itself")
        if len(opened) > _MOST_INCLUDES:
            raise GakumasError(f"flagfile {path} is one more than the limit of {_MOST_INCLUDES} flagfiles")
        yield from _expand(_read_flags(path), (*including, real), opened)


def _read_flags(path: Path) -> Iterator[str]:
    from gakumas_acme.files.documents import (
        read_file,  # Here, to keep it out of the time that `--help` takes.
    )

    for number, line in enumerate(re.split("\r\n?|\n", read_file(path)), 1):
        try:
            yield from _flags_on(line.strip(), path.parent)
        except GakumasError as error:
            raise GakumasError(f"{path}, line {number}: {error}") from None


def _flags_on(line: str, folder: Path) -> Iterator[str]:
    while line and not _COMMENT.match(line):
        if not (name := _NAME.match(line)):
            raise GakumasError(f"expected --flag=value, found {line!r:.80}")
        flag, line = f"--{name[1] if name[1].isascii() else plain(name[1])}", line[name.end() :]
        if not line or _VALUE_END.match(line):
            yield flag
        else:
            if not ((equals := _EQUALS.match(line)) or line[0].isspace()):
                raise GakumasError(f"expected = after {flag}, found {line!r:.80}")
            # In `--run_dir=  # note`, the spaces end an empty value.
            start = len(equals[0].rstrip()) if equals else 0
            value, line = _split_value(line[start:], folder)
            yield f"{flag}={value}"
        line = line.lstrip()


def _split_value(text: str, folder: Path) -> tuple[str, str]:
    """Returns the value that `text` starts with, and the rest of the line."""
    if quoted := _QUOTED.match(text.lstrip()):
        quote = quoted[1][0]
        return quoted[1][1:-1].replace(quote * 2, quote), text.lstrip()[quoted.end() :]
    end = _VALUE_END.search(text)
    # A path that exists needs no quotes, and 0.1.0 wrote none in the resolved.flags of its runs.
    paths = [
        part for part in (text, *text.split(",")[:99]) if _VALUE_END.search(part) or part.startswith(_QUOTES)
    ]
    if any(
        os.path.exists(os.path.join(base, os.path.expanduser(part)))
        for part in paths
        for base in ("", folder)
    ):
        return text, ""
    if text.lstrip().startswith(_QUOTES):
        raise GakumasError(f"the quote in {text!r:.80} must close at the end of the value")
    if not end:
        return text.lstrip(), ""
    if re.match(r"\s[#＃]\d", text[end.start() :]):
        raise GakumasError(
            f"{text!r:.80} is ambiguous; put quotes around the value, or a space after the # of a comment"
        )
    return text[: end.start()].lstrip(), text[end.start() :]

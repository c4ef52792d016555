"""Reads the YAML and JSON files that users write, and words what is wrong with them. See docs/files.md."""

import functools
import os
from pathlib import Path
from typing import Any

from gakumas_acme.errors import GakumasError
from gakumas_acme.files.fields import with_readers
from gakumas_acme.files.syntax import MOST_BYTES, MOST_DEPTH, MOST_VALUES, TOO_DEEP, TOO_MANY, parse


def read_document(path: str | Path) -> Any:
    return parse_document(read_file(path), os.path.expanduser(path))


def read_file(path: str | Path) -> str:
    """The text of any file that a user wrote."""
    path = os.path.expanduser(path)
    try:
        with open(path, "rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise GakumasError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > MOST_BYTES:
        raise GakumasError(f"{path} is larger than the limit of {MOST_BYTES // 1_000_000} MB")
    return decode(content, path)


def decode(content: bytes, where: str) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeError:
        raise GakumasError(f"{where} is not UTF-8 text; save it as UTF-8") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise GakumasError(f"{where} has a NUL byte on line {line}; delete it, or save the text as UTF-8")
    return text


def parse_document(text: str, where: str) -> Any:
    try:
        document = parse(text)
    except GakumasError as error:
        raise GakumasError(f"{where} {error}") from None
    check_size(document, where)
    return document


def check_size(document: Any, where: str) -> None:
    """Counts a value again each time that an alias repeats it."""
    level, count = [document], 0
    for _ in range(MOST_DEPTH):
        containers = [value for value in level if isinstance(value, (dict, list))]
        count += sum(map(len, containers))
        if count > MOST_VALUES:
            raise GakumasError(f"{where} {TOO_MANY}")
        level = [
            inner for value in containers for inner in (value.values() if isinstance(value, dict) else value)
        ]
    if level:
        raise GakumasError(f"{where} {TOO_DEEP}")


@functools.cache
def _validator(kind: Any) -> Any:
    # Here, because they are slow to import and a cached catalogue needs neither.
    import pydantic
    import pydantic_core

    return pydantic_core.SchemaValidator(with_readers(pydantic.TypeAdapter(kind).core_schema))


def validate(kind: Any, written: Any, where: str) -> Any:
    """Builds a value of the type `kind`. An error begins with `where` and leads to the place."""
    from pydantic_core import ValidationError

    try:
        return _validator(kind).validate_python(written)
    except ValidationError as error:
        first = error.errors()[0]
        steps = [f"#{step + 1}" if isinstance(step, int) else step for step in first["loc"]]
        problem = first["msg"].removeprefix("Value error, ").replace("a valid tuple", "a list")
        if first["type"] not in ("value_error", "missing"):
            problem = f"{problem}, not {first['input']!r:.80}"
        raise GakumasError(
            ": ".join([where, *steps, problem.replace("Field required", "is missing")])
        ) from None

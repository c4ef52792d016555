"""Reads the YAML and JSON files that users write, and words what is wrong with them."""

import functools
from pathlib import Path
from typing import Any

import yaml_rs

from gakumas_acme.errors import GakumasError

MOST_BYTES = 8_000_000
MOST_DEPTH = 24
MOST_VALUES = 1_000_000


def read_document(path: str | Path) -> Any:
    """JSON is YAML too, so one reader serves both."""
    path = Path(path).expanduser()
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise GakumasError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > MOST_BYTES:
        raise GakumasError(f"{path} is larger than the limit of {MOST_BYTES // 1_000_000} MB")
    try:
        document = yaml_rs.loads(content.decode("utf-8-sig"), parse_datetime=False)
    except UnicodeError:
        raise GakumasError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except yaml_rs.YAMLDecodeError as error:
        raise GakumasError(f"{path} is not valid YAML or JSON: {error}") from None
    check_size(document, str(path))
    return document


def check_size(document: Any, where: str) -> None:
    level, count = [document], 0
    for _ in range(MOST_DEPTH):
        containers = [value for value in level if isinstance(value, dict | list)]
        count += sum(map(len, containers))
        if count > MOST_VALUES:
            raise GakumasError(f"{where} holds more than the limit of {MOST_VALUES} values")
        level = [
            inner for value in containers for inner in (value.values() if isinstance(value, dict) else value)
        ]
    if level:
        raise GakumasError(f"{where} is nested deeper than the limit of {MOST_DEPTH} levels")


@functools.cache
def _adapter(kind: Any) -> Any:
    import pydantic  # Here, because it is slow to import and a cached catalogue needs none of it.

    return pydantic.TypeAdapter(kind)


def validate(kind: Any, written: Any, where: str) -> Any:
    """Builds a value of the type `kind`. An error begins with `where` and leads to the place."""
    from pydantic_core import ValidationError

    try:
        return _adapter(kind).validate_python(written)
    except ValidationError as error:
        first = error.errors()[0]
        steps = [f"#{step + 1}" if isinstance(step, int) else step for step in first["loc"]]
        problem = first["msg"].removeprefix("Value error, ").replace("a valid tuple", "a list")
        if first["type"] not in ("value_error", "missing"):
            problem = f"{problem}, not {first['input']!r:.80}"
        raise GakumasError(
            ": ".join([where, *steps, problem.replace("Field required", "is missing")])
        ) from None

"""Gives every number, text, list and mapping of a user's file the same reader, by the type of its field."""

import functools
import re
from collections.abc import Callable
from typing import Any

from gakumas_acme.errors import GakumasError, choose, fold
from gakumas_acme.files import numbers
from gakumas_acme.files.text import plain

_UNITS = {
    **dict.fromkeys(("turn", "turns", "turns_left"), numbers.TURNS),
    **dict.fromkeys(("times", "uses", "item_uses", "retries"), numbers.TIMES),
    **dict.fromkeys(("score", "clear", "perfect"), numbers.POINTS),
    **dict.fromkeys(("level", "producer_level", "affection"), numbers.LEVELS),
    "votes": numbers.VOTES,
}
# Only what we wrote ourselves is a TypedDict or a model, and a union already tells its members apart by type.
_LEFT_ALONE = ("typed-dict", "model", "union", "tagged-union")
_INNER_KEYS = ("schema", "definitions", "fields", "items_schema", "keys_schema", "values_schema")
_COMMA = re.compile(r"(?<!\d)[,，、､]|[,，、､](?!\d)|[，、､](?!\d{3}(?!\d))")


def with_readers(schema: Any, unit: str = "") -> Any:
    """A copy of one of pydantic's core schemas, in which our readers see each value first."""
    from pydantic_core import core_schema  # Here, because a cached catalogue needs no pydantic.

    if isinstance(schema, list):
        return [with_readers(member, unit) for member in schema]
    if not isinstance(schema, dict) or schema["type"] in _LEFT_ALONE:
        return schema
    if schema["type"] == "dataclass-field":
        unit = _UNITS.get(schema["name"], "")
    schema = schema | {key: with_readers(schema[key], unit) for key in _INNER_KEYS if key in schema}
    if schema["type"] == "dict":
        return core_schema.no_info_wrap_validator_function(_read_mapping, schema)
    reader = _reader_for(schema, unit)
    return core_schema.no_info_before_validator_function(reader, schema) if reader else schema


def _reader_for(schema: dict[str, Any], unit: str) -> Callable[[Any], Any] | None:
    if schema["type"] == "literal":
        words = schema["expected"]
        is_text = isinstance(words[0], str)
        return functools.partial(choose, "word", choices=words) if is_text else numbers.read_whole
    if schema["type"] == "tuple":
        return split_entries if all(map(_is_word_or_number, schema["items_schema"])) else _split_shorthands
    readers: dict[str, Callable[[Any], Any]] = {
        "int": functools.partial(numbers.read_whole, unit=unit),
        "float": numbers.read_decimal,
        "str": read_text,
        "bool": lambda written: plain(written) if isinstance(written, str) else written,
    }
    return readers.get(schema["type"])


def _is_word_or_number(schema: dict[str, Any]) -> bool:
    """A `Term` has a plain function for its schema, and a number is by now wrapped in its reader."""
    return schema.get("schema", schema)["type"] in ("function-plain", "int", "float")


def read_text(written: Any) -> Any:
    """A name such as 2024 is text, though YAML makes it a number."""
    if type(written) in (int, float):
        return str(written)
    if isinstance(written, str) and (found := re.search("[\0\ud800-\udfff]", written)):
        raise GakumasError(f"{found[0]!r} cannot be part of a text")
    return written


def _as_entries(written: Any) -> list[Any]:
    """A key left empty is an empty list, and one entry needs no brackets."""
    if isinstance(written, list | tuple):
        return list(written)
    return [] if written is None else [written]


def split_entries(written: Any) -> list[Any]:
    """Reads a list of words or numbers, which any kind of comma separates."""
    entries: list[Any] = []
    for entry in _as_entries(written):
        if not isinstance(entry, str):
            entries.append(entry)
            continue
        # Among bare numbers, as in 800，900，700, no comma can be taken to mark thousands.
        comma = "[，、､]" if re.fullmatch(r"[\d，、､]+", entry) and len(_as_entries(written)) == 1 else _COMMA
        entries += [piece for piece in map(str.strip, re.split(comma, entry)) if piece]
    return entries


def _split_shorthands(written: Any) -> list[Any]:
    """Separates only English. The game's names contain commas, so telling them apart takes the catalogue."""
    entries: list[Any] = []
    for entry in _as_entries(written):
        is_english = isinstance(entry, str) and re.fullmatch(r"[ -~]+(?:[，、､][ -~]+)+", entry)
        entries += split_entries(entry) if is_english else [entry]
    return entries


def without_empty(fields: dict[str, Any]) -> dict[str, Any]:
    """A key left empty is as good as absent."""
    return {key: value for key, value in fields.items() if value is not None}


def check_distinct(written: Any, read: Any) -> None:
    """Refuses a mapping in which two spellings of a key became one key."""
    if len(read) < len(written):
        raise GakumasError(f"one key is given twice among {', '.join(map(str, written)):.400}")


def _read_mapping(written: Any, read: Callable[[Any], dict[Any, Any]]) -> dict[Any, Any]:
    mapping = read({} if written is None else written)
    check_distinct(written or {}, {fold(key) if isinstance(key, str) else key for key in mapping})
    return mapping

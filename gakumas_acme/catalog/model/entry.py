"""The base of the model's dataclasses, which lets pydantic read them from a pack's notation."""

import dataclasses
from collections.abc import Iterator
from typing import Any, ClassVar

from gakumas_acme.errors import GakumasError, choose

# Python reserves these words, and packs read better with them.
_KEYWORDS = {"condition": "if", "piles": "in"}


class Entry:
    """Subclasses are frozen dataclasses. A pack writes one as a mapping of its fields, or in a shorthand."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        """Returns the fields that `written` stands for. Override it to accept a shorthand."""
        return cls.match_keys(written)

    @classmethod
    def match_keys(cls, written: Any, *more_keys: str) -> dict[str, Any]:
        """Renames each key to the field that it spells, and refuses any other."""
        fields = {_KEYWORDS.get(name, name): name for name in (*cls.__dataclass_fields__, *more_keys)}
        if not isinstance(written, dict):
            raise GakumasError(f"expected a mapping with keys from {', '.join(fields)}, not {written!r}")
        matched = {fields[choose("key", key, fields)]: value for key, value in written.items()}
        if len(matched) < len(written):
            raise GakumasError(f"one key is given twice among {', '.join(map(str, written))}")
        return matched

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from pydantic_core import core_schema  # Here, because a cached catalogue needs no pydantic.

        def expand(written: Any) -> Any:
            return written if isinstance(written, cls) else cls.from_notation(written)

        schema = handler.resolve_ref_schema(handler(source))
        if schema["type"] == "dataclass":
            plain = dict(schema)
            reference = plain.pop("ref", None)
            return core_schema.no_info_before_validator_function(expand, plain, ref=reference)
        return schema


def replace(entry: Any, **changes: Any) -> Any:
    """`dataclasses.replace`, without running the checks of `__post_init__` on the way."""
    copy = object.__new__(type(entry))
    copy.__dict__.update(entry.__dict__, **changes)
    return copy


def walk(value: Any) -> Iterator[Any]:
    """Yields every entry inside `value`, at any depth."""
    if isinstance(value, tuple):
        for member in value:
            yield from walk(member)
    elif dataclasses.is_dataclass(value):
        yield value
        yield from walk(tuple(vars(value).values()))

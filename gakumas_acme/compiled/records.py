"""Fixed-size records, declared as classes so that both mypy and Numba know their fields.

    class Pile(Record):
        count: Int16
        cards: Annotated[Array[Int16], 99]

A record is a NumPy structured scalar: compiled code passes it by pointer, and copying it is a memcpy.
"""

import enum
import typing
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Generic, TypeVar

import numpy as np

Int8 = Annotated[int, np.int8]
Int16 = Annotated[int, np.int16]
Int32 = Annotated[int, np.int32]
UInt8 = Annotated[int, np.uint8]
UInt16 = Annotated[int, np.uint16]
UInt64 = Annotated[Any, np.uint64]
Float32 = Annotated[float, np.float32]

_Element = TypeVar("_Element")
_Record = TypeVar("_Record", bound="Record")


class Array(Generic[_Element]):
    """Annotates a C-ordered NumPy array. `Array[Array[int]]` has two dimensions."""

    if typing.TYPE_CHECKING:

        @typing.overload
        def __getitem__(self, index: int) -> _Element: ...
        @typing.overload
        def __getitem__(self, index: Any) -> Any: ...
        def __getitem__(self, index: Any) -> Any: ...
        def __setitem__(self, index: Any, value: Any) -> None: ...
        def __len__(self) -> int: ...
        def __iter__(self) -> Iterator[_Element]: ...
        def __getattr__(self, name: str) -> Any: ...


class Code(enum.IntEnum):
    """An enumeration counted from 0. Compiled code sees plain integers, and packs spell it in lower case."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> int:
        return count

    __str__ = int.__repr__

    @property
    def word(self) -> str:
        return self.name.lower()


class Record:
    dtype: ClassVar[np.dtype]

    def __init_subclass__(cls) -> None:
        hints = typing.get_type_hints(cls, include_extras=True)
        del hints["dtype"]
        if hidden := [name for name in hints if hasattr(np.record, name)]:
            raise TypeError(f"NumPy's own attributes would hide the fields {hidden} of {cls.__name__}")
        cls.dtype = np.dtype((np.record, _lay_out({name: dtype_of(hint) for name, hint in hints.items()})))

    @classmethod
    def zeros(cls, count: int) -> Any:
        """An array of blank records."""
        return np.zeros(count, cls.dtype)

    @classmethod
    def new(cls: type[_Record]) -> _Record:
        return cls.zeros(1)[0]

    if typing.TYPE_CHECKING:

        def copy(self: _Record) -> _Record: ...


def _lay_out(fields: dict[str, np.dtype]) -> np.dtype:
    # NumPy's `align=True` forgets the alignment of nested records, and Numba then refuses the layout.
    offsets, end = [], 0
    for dtype in fields.values():
        offsets.append(end + -end % (8 if dtype.base.names else dtype.base.itemsize))
        end = offsets[-1] + dtype.itemsize
    formats = list(fields.values())
    return np.dtype(
        {"names": list(fields), "formats": formats, "offsets": offsets, "itemsize": end + -end % 8}
    )


def dtype_of(hint: Any) -> np.dtype:
    """The NumPy type of a field. `int` and enumerations take 64 bits."""
    if typing.get_origin(hint) is Annotated:
        inner, *details = typing.get_args(hint)
        if typing.get_origin(inner) is not Array:
            return np.dtype(details[0])
        return np.dtype((dtype_of(element_of(inner)[0]), tuple(int(length) for length in details)))
    if issubclass(hint, Record):
        return hint.dtype
    return np.dtype(np.int64 if hint is int or issubclass(hint, Code) else hint)


def element_of(hint: Any) -> tuple[Any, int]:
    """The innermost element of an `Array` annotation, and the number of dimensions."""
    dimensions = 0
    while typing.get_origin(hint) is Array:
        (hint,) = typing.get_args(hint)
        dimensions += 1
    return hint, dimensions


def offset_of(record: type[Record], field: str) -> int:
    return typing.cast(Any, record.dtype.fields)[field][1]

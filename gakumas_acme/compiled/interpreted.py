"""Makes the rules compute under NUMBA_DISABLE_JIT=1 as they do when compiled.

Compiled code widens a narrow field to 64 bits before it computes with it. NumPy's scalars stay narrow, so that
`1 << event` or the sum of two flags would come out wrong, and differently in each major version of NumPy. The
interpreted rules therefore see records and arrays through views that hand out Python's own numbers.
"""

import functools
import typing
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from gakumas_acme.compiled.records import dtype_of, element_of


class RecordView:
    __slots__ = ("_record",)

    def __init__(self, record: Any) -> None:
        object.__setattr__(self, "_record", record)

    def __getattr__(self, field: str) -> Any:
        return _widen(self._record[field])

    def __setattr__(self, field: str, value: Any) -> None:
        self._record[field] = _storable(value)

    def __repr__(self) -> str:
        return repr(self._record)


class ArrayView(np.ndarray):
    def __getitem__(self, index: Any) -> Any:
        return _widen(super().__getitem__(_checked(index)))

    def __setitem__(self, index: Any, value: Any) -> None:
        super().__setitem__(_checked(index), _storable(value))

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))


def unwrap(value: Any) -> Any:
    """The record behind a view. Anything else is returned as it is."""
    return value._record if isinstance(value, RecordView) else value


def _widen(value: Any) -> Any:
    if isinstance(value, np.void):
        return RecordView(value)
    if isinstance(value, np.ndarray):
        return value.view(ArrayView)
    # The random streams need their unsigned numbers to wrap around, which Python's never do.
    return value.item() if isinstance(value, np.generic) and not isinstance(value, np.uint64) else value


def _storable(value: Any) -> Any:
    """NumPy casts an array to a narrower field as compiled code does, where it may refuse a bare number."""
    return np.asarray(unwrap(value))


def _checked(index: Any) -> Any:
    if isinstance(index, int):
        if index < 0:
            raise IndexError("compiled code cannot index from the end")
        return int(index)  # NumPy would take True for a mask.
    return index


def _cast_to(hint: Any) -> Callable[[Any], Any]:
    if typing.get_origin(hint) is tuple:
        casts = [_cast_to(member) for member in typing.get_args(hint)]
        return lambda values: tuple(cast(value) for cast, value in zip(casts, values, strict=True))
    if hint is type(None) or element_of(hint)[1] or dtype_of(hint).names:
        return _widen
    dtype = dtype_of(hint)
    return np.uint64 if dtype == np.uint64 else type(dtype.type().item())


def interpret(function: Callable[..., Any]) -> Any:
    """Casts the function's arguments and result to their annotated types, as its compiled form does."""
    *casts, cast_result = map(_cast_to, typing.get_type_hints(function, include_extras=True).values())

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        return cast_result(function(*[cast(value) for cast, value in zip(casts, arguments, strict=True)]))

    return call

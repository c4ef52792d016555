"""Copies, clears and prefetches records as plain bytes, which Numba has no way to say."""

import ctypes
from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core import cgutils

from gakumas_acme.compiled.interpreted import unwrap

_CACHE_LINE = 64


def _address(record: Any) -> int:
    return np.frombuffer(unwrap(record), np.uint8).ctypes.data


def copy_bytes(target: Any, source: Any, count: int) -> None:
    """Copies the first `count` bytes of a record."""
    ctypes.memmove(_address(target), _address(source), int(count))


def clear_bytes(target: Any, count: int) -> None:
    """Zeroes the first `count` bytes of a record."""
    ctypes.memset(_address(target), 0, int(count))


def prefetch_bytes(record: Any, count: int) -> None:
    """Tells the processor that the first `count` bytes of a record will be needed soon."""


@extending.type_callable(copy_bytes)
def _type_copy_bytes(context: Any) -> Any:
    return lambda target, source, count: types.none(target, source, types.int64)


@extending.lower_builtin(copy_bytes, types.Record, types.Record, types.int64)
def _lower_copy_bytes(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    cgutils.raw_memcpy(builder, *arguments, itemsize=1)
    return context.get_dummy_value()


@extending.type_callable(clear_bytes)
@extending.type_callable(prefetch_bytes)
def _type_record_and_count(context: Any) -> Any:
    return lambda record, count: types.none(record, types.int64)


@extending.lower_builtin(clear_bytes, types.Record, types.int64)
def _lower_clear_bytes(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    cgutils.memset(builder, *arguments, 0)
    return context.get_dummy_value()


@extending.lower_builtin(prefetch_bytes, types.Record, types.int64)
def _lower_prefetch_bytes(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (record, count), word = arguments, ir.IntType(32)
    start = builder.bitcast(record, cgutils.voidptr_t)
    kind = ir.FunctionType(ir.VoidType(), [start.type, word, word, word])
    prefetch = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    with cgutils.for_range_slice(builder, count.type(0), count, count.type(_CACHE_LINE)) as (offset, _):
        # For reading, into the nearest cache, as data.
        builder.call(prefetch, [builder.gep(start, [offset]), word(0), word(3), word(1)])
    return context.get_dummy_value()

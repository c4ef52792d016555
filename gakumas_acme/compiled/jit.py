"""The decorators that compile the rules. With NUMBA_DISABLE_JIT=1 they leave plain Python.

Types come from the annotations, so each function is compiled exactly once. Compiled code runs without
Numba's reference counting, which would triple its cost, and therefore cannot allocate.
"""

import enum
import functools
import re
import typing
from collections.abc import Callable
from typing import Any, TypeVar

import llvmlite.binding
import numba
import numpy as np
from numba import extending, types
from numba.core import cgutils
from numba.core.typing import templates

from gakumas_acme.compiled.cache import load_or_compile
from gakumas_acme.compiled.indexing import UnsignedIndexCompiler
from gakumas_acme.compiled.interpreted import interpret
from gakumas_acme.compiled.records import Code, dtype_of, element_of

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "pipeline_class": UnsignedIndexCompiler,
}

if numba.config.DISABLE_JIT:
    np.seterr(over="ignore")  # The random streams wrap around on purpose.

_typeof_enum_class = extending.typeof_impl.dispatch(enum.EnumMeta)
extending.typeof_impl.register(Code, lambda member, context: types.int64)


@extending.typeof_impl.register(enum.EnumMeta)
def _typeof_code_class(cls: type, context: Any) -> Any:
    # As a module, its members are integer constants, which can index arrays as Numba's enums cannot.
    return types.Module(cls) if issubclass(cls, Code) else _typeof_enum_class(cls, context)


@extending.lower_cast(types.NestedArray, types.Array)
def _pass_field_as_array(context: Any, builder: Any, field_type: Any, array_type: Any, value: Any) -> Any:
    return value  # Numba gives both the same representation, but has no such cast.


# Converting a large record takes milliseconds, and most signatures have the same few.
_type_of_dtype = functools.cache(numba.from_dtype)


def _numba_type(hint: Any) -> Any:
    if hint is type(None):
        return types.none
    if typing.get_origin(hint) is tuple:
        return types.Tuple([_numba_type(member) for member in typing.get_args(hint)])
    element, dimensions = element_of(hint)
    scalar = _type_of_dtype(dtype_of(element))
    return types.Array(scalar, dimensions, "C") if dimensions else scalar


def _signature(function: Callable[..., Any]) -> Any:
    *arguments, result = typing.get_type_hints(function, include_extras=True).values()
    return _numba_type(result)(*map(_numba_type, arguments))


def compiled(function: _Function) -> _Function:
    """For functions that only compiled code calls. They are inlined, since Numba's calls are dear."""
    return _compile_lazily(function, forceinline=True)


def out_of_line(function: _Function) -> _Function:
    """Like `compiled`, for a long or rare function that would bloat each of its callers."""
    return _compile_lazily(function, forceinline=False)


def _compile_lazily(function: _Function, forceinline: bool) -> _Function:
    if numba.config.DISABLE_JIT:
        return interpret(function)

    def refuse(*arguments: Any) -> None:
        raise TypeError(f"only compiled code can call {function.__name__}; Python needs an entry point")

    @functools.cache
    def build() -> Any:
        signature = _signature(function)
        try:
            dispatcher = numba.njit(signature, no_cpython_wrapper=True, forceinline=forceinline, **_OPTIONS)(
                function
            )
        except numba.NumbaError as error:  # Every caller would otherwise wrap it in pages of its own.
            raise TypeError(re.sub(r"Record\(.*", "Record...", f"in {function.__name__}: {error}")) from None
        return dispatcher.overloads[signature.args]

    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        context.add_linking_libs([build().library])
        return context.call_internal(builder, build().fndesc, signature, arguments)

    return _expose(functools.wraps(function)(refuse), lambda: build().signature, call)


def entry_point(function: _Function) -> _Function:
    """For functions that Python or a higher layer calls. Define one below everything that it calls.

    It is compiled on import, or loaded from the cache. Compiled callers jump to that one copy, so a higher
    layer does not pay for optimising the layers below it again.
    """
    if numba.config.DISABLE_JIT:
        return interpret(function)
    signature = _signature(function)
    dispatcher = numba.njit(nogil=True, **_OPTIONS)(function)
    load_or_compile(dispatcher, signature)
    dispatcher.disable_compile()
    result = dispatcher.overloads[signature.args]
    symbol = f"{function.__module__}.{function.__name__}"
    llvmlite.binding.add_symbol(symbol, result.library.get_pointer_to_function(result.fndesc.llvm_func_name))

    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        convention = context.call_conv
        callee_type = convention.get_function_type(signature.return_type, signature.args)
        callee = cgutils.get_or_insert_function(builder.module, callee_type, symbol)
        status, value = convention.call_function(
            builder, callee, signature.return_type, signature.args, arguments
        )
        with cgutils.if_unlikely(builder, status.is_error):
            convention.return_status_propagate(builder, status)
        return value

    return _expose(
        functools.wraps(function)(lambda *arguments: dispatcher(*arguments)), lambda: signature, call
    )


def _expose(handle: Any, signature: Callable[[], Any], call: Callable[..., Any]) -> Any:
    """Lets compiled code call `handle`, with its arguments cast to the one signature."""

    class Typing(templates.AbstractTemplate):
        key = staticmethod(handle)

        def generic(self, arguments: Any, keywords: Any) -> Any:
            return self.context.resolve_overload(handle, [signature()], arguments, keywords)

    templates.infer_global(handle, types.Function(Typing))
    extending.lower_builtin(handle, types.VarArg(types.Any))(call)
    return handle

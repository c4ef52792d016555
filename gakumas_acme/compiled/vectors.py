"""One vector operation, spelled out for the compiler.

LLVM unrolls a short loop over two arrays and then, unable to rule out that they overlap, leaves it scalar.
"""

from typing import Any

from llvmlite import ir
from numba import extending, types


def add_scaled(target: Any, start: int, source: Any, factor: float, count: int) -> None:
    """Adds `factor` times the first `count` of `source` to `target` from `start` on. `count` is a constant."""
    target[start : start + count] += source[:count] * target.dtype.type(factor)


@extending.type_callable(add_scaled)
def _type_add_scaled(context: Any) -> Any:
    def typer(target: Any, start: Any, source: Any, factor: Any, count: Any) -> Any:
        if isinstance(count, types.IntegerLiteral) and target.dtype == source.dtype:
            return types.none(target, types.intp, source, target.dtype, count)

    return typer


@extending.lower_builtin(add_scaled, types.Array, types.intp, types.Array, types.Number, types.IntegerLiteral)
def _lower_add_scaled(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    target, source = (
        context.make_array(signature.args[at])(context, builder, arguments[at]).data for at in (0, 2)
    )
    start, factor, count = arguments[1], arguments[3], signature.args[4].literal_value
    vector = ir.VectorType(factor.type, count)
    target, source = (
        builder.bitcast(data, vector.as_pointer()) for data in (builder.gep(target, [start]), source)
    )
    factors = builder.insert_element(vector(None), factor, ir.IntType(32)(0))
    factors = builder.shuffle_vector(factors, factors, ir.VectorType(ir.IntType(32), count)(None))
    old, added = builder.load(target, align=1), builder.load(source, align=1)
    if isinstance(factor.type, ir.IntType):
        builder.store(builder.add(old, builder.mul(added, factors)), target, align=1)
    else:
        product = builder.fmul(added, factors, flags=["contract"])
        builder.store(builder.fadd(old, product, flags=["contract"]), target, align=1)
    return context.get_dummy_value()

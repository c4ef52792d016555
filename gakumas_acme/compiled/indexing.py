"""A compiler pipeline in which indices never count from the end.

Numba tests the sign of every index, to wrap a negative one round as Python does. The rules are little but
look-ups by small numbers, so those tests are much of their code. NUMBA_BOUNDSCHECK=1 catches a negative index.
"""

from typing import Any

from numba import types
from numba.core import compiler, compiler_machinery, ir, typed_passes


@compiler_machinery.register_pass(mutates_CFG=False, analysis_only=False)
class _MakeIndicesUnsigned(compiler_machinery.FunctionPass):
    _name = "make_indices_unsigned"

    def __init__(self) -> None:  # Numba declares it abstract.
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for node, signature in list(state.calltypes.items()):
            if isinstance(node, ir.SetItem) or getattr(node, "op", None) == "getitem":
                array, index, *value = signature.args
                if isinstance(array, types.Array) and isinstance(index, types.Integer):
                    del state.calltypes[node]  # The table refuses to overwrite.
                    state.calltypes[node] = signature.replace(args=(array, types.uintp, *value))
        return True


class UnsignedIndexCompiler(compiler.CompilerBase):
    def define_pipelines(self) -> list[Any]:
        pipeline = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        pipeline.add_pass_after(_MakeIndicesUnsigned, typed_passes.NoPythonSupportedFeatureValidation)
        pipeline.finalize()
        return [pipeline]

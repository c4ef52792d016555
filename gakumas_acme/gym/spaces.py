"""Converts dm_env specs to Gymnasium spaces. Shimmy's converter takes neither lists nor booleans."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from dm_env import specs
from gymnasium import spaces

from gakumas_acme.errors import GakumasError


def spec_to_space(spec: Any, flatten: bool = False) -> spaces.Space:
    """Converts any nest of specs. With `flatten`, gives the one `Box` that `gymnasium.spaces.flatten` fills."""
    if flatten:
        return spaces.flatten_space(spec_to_space(spec))
    if isinstance(spec, Mapping):
        return spaces.Dict([(key, spec_to_space(inner)) for key, inner in spec.items()])
    if isinstance(spec, list | tuple):
        return spaces.Tuple([spec_to_space(inner) for inner in spec])
    if isinstance(spec, specs.DiscreteArray):
        return spaces.Discrete(spec.num_values)
    if not isinstance(spec, specs.Array) or spec.dtype.kind not in "biuf":
        raise GakumasError(f"Gymnasium has no space for {spec!r}")
    bounds = (spec.minimum, spec.maximum) if isinstance(spec, specs.BoundedArray) else _widest(spec.dtype)
    # Box takes its bounds for booleans as integers.
    low, high = (
        np.full(spec.shape, bound, np.int8 if spec.dtype == bool else spec.dtype) for bound in bounds
    )
    return spaces.Box(low, high, spec.shape, spec.dtype.type)


def _widest(dtype: np.dtype) -> tuple[Any, Any]:
    if dtype.kind in "iu":
        return np.iinfo(dtype).min, np.iinfo(dtype).max
    return (0, 1) if dtype.kind == "b" else (-np.inf, np.inf)

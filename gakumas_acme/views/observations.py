"""An observation as text, with its columns named."""

import sys
import textwrap
from collections.abc import Sequence

import numpy as np
import tree

from gakumas_acme.agents.networks.types import Observation
from gakumas_acme.envs.columns import COLUMNS
from gakumas_acme.envs.encoding.lists import ITEM_COLUMNS, LASTING_COLUMNS

_NAMES = {**COLUMNS, "lasting_effects": LASTING_COLUMNS, "items": ITEM_COLUMNS}
_WIDTH = 110


def describe_observation(observation: Observation) -> str:
    """Of the first game of a batch."""
    lines = []
    for path, batch in tree.flatten_with_path(observation):
        key, array = ".".join(map(str, path)), batch[0]
        lines.append(f"{key}: {array.dtype}{list(array.shape)}")
        if key not in _NAMES or array.shape[-1:] != (len(_NAMES[key]),):
            lines.append("  " + np.array2string(array, _WIDTH, threshold=sys.maxsize, prefix="  "))
        elif array.ndim == 1:
            lines.append(_named("", _NAMES[key], array))
        else:
            lines += [
                _named(f"{row}: ", _NAMES[key], values) for row, values in enumerate(array) if values.any()
            ]
            lines += ["  Every other row is zero."] * (not array.any(axis=1).all())
    return "\n".join(lines)


def _named(label: str, names: Sequence[str], values: np.ndarray) -> str:
    pairs = " ".join(f"{name}={value}" for name, value in zip(names, values, strict=True))
    return textwrap.fill(pairs, _WIDTH, initial_indent=f"  {label}", subsequent_indent=" " * (2 + len(label)))

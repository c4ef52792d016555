"""What the adders of PPO and BC share."""

import dataclasses
import warnings
import weakref
from collections.abc import Sequence
from typing import Any

import numpy as np
import tree


def stack(nests: Sequence[Any]) -> Any:
    return tree.map_structure(lambda *arrays: np.stack(arrays), *nests)


@dataclasses.dataclass
class Tally:
    """Warns when an adder goes, or the program ends, with too few steps played for even one update."""

    needed: int
    setting: str  # What to lower.
    steps: int = 0
    has_written: bool = False

    def watch(self, adder: object) -> "Tally":
        weakref.finalize(adder, self._warn_if_nothing_was_written)
        return self

    def _warn_if_nothing_was_written(self) -> None:
        if self.steps and not self.has_written:
            warnings.warn(
                f"the agent learned nothing: it played {self.steps:,} steps, and its first update needs about "
                f"{self.needed:,}. Play longer, or lower {self.setting}",
                stacklevel=1,
            )

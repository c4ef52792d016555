"""Settings common to all agents. Plain data, so that commands can check it before loading JAX."""

import dataclasses
import math

from gakumas_acme.errors import GakumasError

# These limits are far above any useful setting. They catch a slip before it exhausts the memory.
MOST_STEPS_PER_UPDATE = 2**22
MOST_EPOCHS = 1000


def require_between(config: object, low: float, high: float, *fields: str) -> None:
    for field in fields:
        value = getattr(config, field)
        if not low <= value <= high or value == math.inf:
            allowed = f"at least {low}" if high == math.inf else f"between {low} and {high:,}"
            raise GakumasError(f"{field} must be {allowed}, not {value}")


def require_at_least(config: object, low: float, *fields: str) -> None:
    require_between(config, low, math.inf, *fields)


@dataclasses.dataclass(frozen=True)
class NetworkConfig:
    """The shape of the built-in network.

    Attributes:
        width: Units in each layer that reads the state.
        depth: Residual layers after the first.
        action_width: Units that describe each candidate action.
    """

    width: int = 128
    depth: int = 1
    action_width: int = 64

    def __post_init__(self) -> None:
        require_between(self, 1, 4096, "width", "action_width")
        require_between(self, 0, 64, "depth")

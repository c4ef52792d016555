"""Settings common to all agents. Plain data, so that commands can check it before loading JAX."""

import dataclasses
import math

from gakumas_acme.errors import GakumasError


def require_between(config: object, low: float, high: float, *fields: str) -> None:
    for field in fields:
        value = getattr(config, field)
        if not (low <= value <= high and math.isfinite(value)):
            allowed = f"at least {low}" if high == math.inf else f"between {low} and {high}"
            raise GakumasError(f"{field} must be {allowed}, not {value}")


def require_at_least(config: object, low: float, *fields: str) -> None:
    require_between(config, low, math.inf, *fields)


@dataclasses.dataclass(frozen=True)
class NetworkConfig:
    """Attributes:
    width: Units in each layer that reads the state.
    depth: Residual layers after the first.
    action_width: Units that describe each candidate action.
    """

    width: int = 128
    depth: int = 1
    action_width: int = 64

    def __post_init__(self) -> None:
        require_at_least(self, 1, "width", "action_width")
        require_at_least(self, 0, "depth")

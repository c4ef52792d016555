"""Behaviour cloning's settings."""

import dataclasses

from gakumas_acme.agents.config import MOST_EPOCHS, MOST_STEPS_PER_UPDATE, require_at_least, require_between

MINIBATCHES_PER_UPDATE = 8


@dataclasses.dataclass(frozen=True)
class BCConfig:
    """The learning rate falls linearly over a phase, to a twentieth of this value.

    Attributes:
        discount: Of the later rewards in a value target. `gakumas-acme train` uses PPO's instead.
    """

    minibatch_size: int = 256
    epochs: int = 2
    learning_rate: float = 1e-3
    value_cost: float = 0.5
    discount: float = 1.0

    def __post_init__(self) -> None:
        require_between(self, 1, MOST_STEPS_PER_UPDATE // MINIBATCHES_PER_UPDATE, "minibatch_size")
        require_between(self, 1, MOST_EPOCHS, "epochs")
        require_at_least(self, 0, "learning_rate", "value_cost")
        require_between(self, 0, 1, "discount")

    @property
    def steps_per_update(self) -> int:
        return self.minibatch_size * MINIBATCHES_PER_UPDATE

"""PPO's settings."""

import dataclasses
from collections.abc import Callable
from typing import Any

from gakumas_acme.agents.config import MOST_EPOCHS, MOST_STEPS_PER_UPDATE, require_at_least, require_between
from gakumas_acme.errors import GakumasError


@dataclasses.dataclass(frozen=True)
class PPOConfig:
    """Each update learns from one unroll of `num_envs` games by `unroll_length` steps.

    The learning rate and the entropy and barrier costs fall linearly over a phase, to a twentieth of these values.

    Attributes:
        batch_size: Takes the place of `num_envs` when a single environment plays: the unrolls in one update.
        entropy_weight: From a batch of observations, a factor of each one's entropy bonus.
    """

    num_envs: int = 256
    unroll_length: int = 32
    minibatch_size: int = 1024
    epochs: int = 1
    learning_rate: float = 4e-3
    discount: float = 1.0
    gae_lambda: float = 0.9
    clip_epsilon: float = 0.2
    entropy_cost: float = 0.02
    barrier_cost: float = 0.02
    value_cost: float = 3.0
    batch_size: int = 16
    entropy_weight: Callable[[Any], Any] | None = None

    def __post_init__(self) -> None:
        require_at_least(self, 1, "num_envs", "unroll_length", "minibatch_size")
        require_between(self, 1, MOST_EPOCHS, "epochs")
        if self.steps_per_update > MOST_STEPS_PER_UPDATE:
            raise GakumasError(f"num_envs times unroll_length must be at most {MOST_STEPS_PER_UPDATE:,}")
        require_at_least(
            self, 0, "learning_rate", "clip_epsilon", "entropy_cost", "barrier_cost", "value_cost"
        )
        require_between(self, 1, MOST_STEPS_PER_UPDATE, "batch_size")
        require_between(self, 0, 1, "discount", "gae_lambda")

    @property
    def steps_per_update(self) -> int:
        return self.num_envs * self.unroll_length

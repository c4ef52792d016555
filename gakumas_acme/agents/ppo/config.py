"""PPO's settings."""

import dataclasses

from gakumas_acme.agents.config import require_at_least, require_between


@dataclasses.dataclass(frozen=True)
class PPOConfig:
    """Each update learns from one unroll of `num_envs` games by `unroll_length` steps.

    The learning rate and the entropy cost fall linearly over a phase, to a tenth of these values.
    """

    num_envs: int = 256
    unroll_length: int = 16
    minibatch_size: int = 512
    epochs: int = 2
    learning_rate: float = 2e-3
    discount: float = 1.0
    gae_lambda: float = 0.9
    clip_epsilon: float = 0.2
    entropy_cost: float = 0.04
    value_cost: float = 5.0

    def __post_init__(self) -> None:
        require_at_least(self, 1, "num_envs", "unroll_length", "minibatch_size", "epochs")
        require_at_least(self, 0, "learning_rate", "clip_epsilon", "entropy_cost", "value_cost")
        require_between(self, 0, 1, "discount", "gae_lambda")

    @property
    def steps_per_update(self) -> int:
        return self.num_envs * self.unroll_length


# A week's choice moves a run's evaluation by less than the value estimate's error, so credit has to come
# from the real outcome, through long traces, in small steps. With a battle's settings, runs get worse.
PLANNING_PPO = PPOConfig(
    num_envs=64,
    unroll_length=256,
    minibatch_size=1024,
    learning_rate=6e-4,
    gae_lambda=0.98,
    entropy_cost=0.003,
    value_cost=1.0,
)

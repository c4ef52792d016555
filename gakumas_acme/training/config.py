"""The settings of a run. Plain data, so that commands can check it before loading anything."""

import dataclasses
from typing import Any

from gakumas_acme.agents import sockets
from gakumas_acme.agents.bc.config import BCConfig
from gakumas_acme.agents.config import NetworkConfig, require_at_least, require_between
from gakumas_acme.agents.ppo.config import PPOConfig
from gakumas_acme.errors import GakumasError, choose
from gakumas_acme.training.stages import CurriculumStage

RECIPES = ("bootstrap", "ppo", "bc")
BEST_GAME = "best_game"
# A setting's flag is its field's name behind this.
FLAG_PREFIXES = {BCConfig: "bc_", NetworkConfig: "network_"}
# The settings that decide how long PPO trains.
LENGTHS = ("iterations", "rl_timesteps", "final_rl_timesteps", "last_pass_factor")
_SHORT_PASS = 65_536
_LAST_PASS_OF_RUNS, _LAST_PASS_OF_BATTLES = 224, 16  # In short passes.
_MOST_TIMESTEPS = 10**12


@dataclasses.dataclass(frozen=True)
class TrainingConfig:
    """`gakumas-acme train --help` explains each field under its flag.

    Attributes:
        stages: The whole curriculum, including any stages before `start_stage`, which counts from 1.
        recipe: None stands for `bootstrap` if there is a `teacher` or `games`, and otherwise for `ppo`.
    """

    stages: tuple[CurriculumStage, ...]
    start_stage: int = 1
    recipe: str | None = None
    initial_checkpoint: str | None = None
    seed: int = 0
    iterations: int = 3
    rl_timesteps: int = 131_072
    final_rl_timesteps: int = 131_072
    last_pass_factor: int = 1
    rehearsal: float = 0.25
    checkpoints_per_phase: int = 3
    teacher: str = BEST_GAME
    games: str | None = None
    teacher_episodes: int = 512
    selection_episodes: int = 256
    report_episodes: int = 512
    baselines: tuple[str, ...] = ("random", "greedy")
    network: NetworkConfig = dataclasses.field(default_factory=NetworkConfig)
    ppo: PPOConfig = dataclasses.field(default_factory=PPOConfig)
    bc: BCConfig = dataclasses.field(default_factory=BCConfig)

    def __post_init__(self) -> None:
        has_teacher = bool(self.games) or self.teacher != BEST_GAME
        implied = "bootstrap" if has_teacher else "ppo"
        object.__setattr__(
            self, "recipe", implied if self.recipe is None else choose("recipe", self.recipe, RECIPES)
        )
        require_between(self, 1, len(self.stages), "start_stage")
        require_between(self, 0, 0.9, "rehearsal")
        require_at_least(self, 0, "seed")
        require_between(self, 0, _MOST_TIMESTEPS, "final_rl_timesteps")
        require_between(self, 1, _MOST_TIMESTEPS, "rl_timesteps")
        require_between(self, 1, 10_000, "iterations", "last_pass_factor", "checkpoints_per_phase")
        require_between(self, 1, 100_000, "teacher_episodes")  # BC holds every decision of them in memory.
        require_between(self, 2, 1_000_000, "selection_episodes", "report_episodes")
        if self.games and self.teacher != BEST_GAME:
            raise GakumasError("give --teacher or --games, not both")
        if self.recipe == "bc" and not has_teacher:
            raise GakumasError("BC alone needs a player as --teacher (greedy, for one) or a file as --games")
        if self.recipe == "ppo" and has_teacher:
            raise GakumasError("PPO alone has no use for --teacher or --games")
        for stage in self.stages[self.start_stage - 1 :]:
            if len(stage.tasks) > self.ppo.num_envs:
                raise GakumasError(f"stage {stage.name} has more tasks than --num_envs={self.ppo.num_envs}")

    def with_long_last_pass(self) -> "TrainingConfig":
        """Short stages and then one long pass over every task, which is where PPO gains most for its time."""
        has_runs = any(task.mode == "planning" for task in self.stages[-1].tasks)
        return dataclasses.replace(
            self,
            iterations=1,
            rl_timesteps=_SHORT_PASS,
            final_rl_timesteps=_SHORT_PASS,
            last_pass_factor=_LAST_PASS_OF_RUNS if has_runs else _LAST_PASS_OF_BATTLES,
        )

    def plan(self) -> list[dict[str, Any]]:
        """The stages that the run trains, as JSON would hold them."""
        return [
            {
                "number": number,
                "name": stage.name,
                "tasks": [dataclasses.asdict(task) for task in stage.tasks],
            }
            for number, stage in enumerate(self.stages, 1)
            if number >= self.start_stage
        ]


@dataclasses.dataclass(frozen=True)
class DistributedConfig:
    """`run_distributed.py --help` explains each field under its flag."""

    num_actors: int = 2
    max_staleness: int = 1
    interface: str = sockets.LOOPBACK
    port: int | None = None

    def __post_init__(self) -> None:
        require_between(self, 0, 256, "num_actors", "max_staleness")
        object.__setattr__(self, "interface", sockets.check_interface(self.interface))
        if self.port is not None:
            require_between(self, 1, 65534, "port")

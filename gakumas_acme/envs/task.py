"""What an environment plays. Plain data, so that commands can check it before loading anything."""

import dataclasses

from gakumas_acme.errors import GakumasError, choose

MODES = ("lesson", "exam")
SCENARIOS = (
    "first_star_regular",
    "first_star_pro",
    "first_star_master",
    "first_star_legend",
    "nia_pro",
    "nia_master",
)
STAGES = ("mid", "mid2", "final")
EXAM_REWARD_MODES = ("score", "clear")


@dataclasses.dataclass(frozen=True)
class Task:
    """A kind of episode.

    Attributes:
        stage: The exam to sit or, for lessons, the exam that they lead up to.
        idol: An idol's id or name. By default each episode draws one.
        loadouts: A file of loadouts. Each episode plays one of them instead of drawing a set-up.
    """

    mode: str = "exam"
    scenario: str = "first_star_regular"
    stage: str = "final"
    exam_reward_mode: str = "score"
    idol: str | None = None
    loadouts: str | None = None

    def __post_init__(self) -> None:
        fields = {
            "mode": MODES,
            "scenario": SCENARIOS,
            "stage": STAGES,
            "exam_reward_mode": EXAM_REWARD_MODES,
        }
        for field, choices in fields.items():
            object.__setattr__(self, field, choose(field, getattr(self, field), choices))
        if self.stage == "mid2" and not self.scenario.startswith("nia"):
            raise GakumasError(f"{self.scenario} has no stage 'mid2'; choose from mid, final")

    @property
    def name(self) -> str:
        return f"{self.scenario}_{self.stage}_{self.mode}"

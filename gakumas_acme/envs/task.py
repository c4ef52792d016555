"""What an environment plays. Plain data, so that commands can check it before loading anything."""

import dataclasses
import os
from typing import Any

from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.run import OUTLINES, SCENARIOS, Mechanic, has_mechanic, stages_of
from gakumas_acme.catalog.model.run_effects import Stage
from gakumas_acme.envs.rewards.run_config import read_reward_config
from gakumas_acme.errors import GakumasError, choose
from gakumas_acme.files.fields import check_distinct

MODES = ("lesson", "exam", "planning")
STAGES = tuple(stage.word for stage in Stage)
EXAM_REWARD_MODES = ("score", "clear")
DRAWN_LOADOUTS = "drawn"
IDOL_SPLITS = ("training", "held_out")


def modes_of(scenario: str) -> tuple[str, ...]:
    offered = {
        "lesson": has_mechanic(scenario, Mechanic.LESSONS) or OUTLINES[scenario].borrows_lessons,
        "exam": True,
        "planning": has_mechanic(scenario, Mechanic.WHOLE_RUN),
    }
    return tuple(mode for mode in MODES if offered[mode])


@dataclasses.dataclass(frozen=True)
class Task(Entry):
    """A kind of episode.

    Attributes:
        stage: The exam to sit or, for lessons, the exam that they lead up to. A whole run has them all.
        idol: An idol's id or name. By default each episode draws one. `held_out` draws from a fixed eighth
            of the idols, and `training` from the rest.
        loadouts: A file of loadouts. Each episode plays one of them instead of drawing a set-up.
            `drawn` draws set-ups as bare as loadouts: a deck and items, with no rivals, gimmicks or drinks.
        loadout: The name of the only one of them to play.
        produce_reward_config: A JSON file of the weights that shape a whole run's reward.
        card_lists: Observations also list the cards of each pile, the drinks, the lasting effects and the items.
    """

    mode: str = "exam"
    scenario: str = "first_star_regular"
    stage: str = "final"
    exam_reward_mode: str = "score"
    idol: str | None = None
    loadouts: str | None = None
    loadout: str | None = None
    produce_reward_config: str | None = None
    card_lists: bool = False

    def __post_init__(self) -> None:
        fields = {
            "mode": MODES,
            "scenario": SCENARIOS,
            "stage": STAGES,
            "exam_reward_mode": EXAM_REWARD_MODES,
        }
        for field, choices in fields.items():
            object.__setattr__(self, field, choose(field, getattr(self, field), choices))
        if self.mode not in modes_of(self.scenario):
            raise GakumasError(
                f"{self.scenario} has only its exams so far (mode exam): "
                "its whole run and its lessons wait for complete data"
            )
        if self.stage not in (stages := [stage.word for stage in stages_of(self.scenario)]):
            raise GakumasError(
                f"{self.scenario} has no stage {self.stage!r}; choose from {', '.join(stages)}"
            )
        if not isinstance(self.idol, str | None):
            raise GakumasError(f"`idol` is an id or a name, not {self.idol!r}")
        for field in ("loadouts", "produce_reward_config"):
            if getattr(self, field) is not None:
                object.__setattr__(self, field, os.fspath(getattr(self, field)))
        read_reward_config(self.produce_reward_config)  # So that a mistake in it is found before training.
        if self.loadouts == DRAWN_LOADOUTS and self.mode == "planning":
            raise GakumasError(
                "drawn loadouts are single battles; without loadouts, each run draws its account"
            )
        if self.idol and self.loadouts not in (None, DRAWN_LOADOUTS):
            raise GakumasError("give an idol or loadouts, not both: a loadout already fixes the deck")
        if self.loadouts == DRAWN_LOADOUTS and self.exam_reward_mode == "clear":
            raise GakumasError("drawn loadouts have no line to clear; play them for score")
        if not isinstance(self.card_lists, bool):
            raise GakumasError(f"`card_lists` is true or false, not {self.card_lists!r}")
        if self.loadout and not self.loadouts:
            raise GakumasError("`loadout` names one of `loadouts`, which is not given")

    @classmethod
    def from_fields(cls, fields: dict[str, Any]) -> "Task":
        matched = {choose("option", name, cls.__dataclass_fields__): value for name, value in fields.items()}
        check_distinct(fields, matched)
        return cls(**matched)

    @property
    def clears(self) -> bool:
        """Whether it is played to pass. A whole run is played for its evaluation, whatever the reward mode."""
        return self.exam_reward_mode == "clear" and self.mode != "planning"

    @property
    def name(self) -> str:
        stage = "" if self.mode == "planning" else f"{self.stage}_"
        return f"{self.scenario}_{stage}{self.mode}"

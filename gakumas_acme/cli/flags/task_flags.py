"""Flags that say what to play. They mean the same in every subcommand that has them."""

from collections.abc import Sequence
from typing import Any

from absl import flags

from gakumas_acme.cli.flags.unused_flags import warn_of_unused
from gakumas_acme.envs.task import EXAM_REWARD_MODES, MODES, SCENARIOS, STAGES, Task

MODE = flags.DEFINE_string("mode", Task.mode, f"One of {', '.join(MODES)}.")
SCENARIO = flags.DEFINE_string("scenario", Task.scenario, f"One of {', '.join(SCENARIOS)}.")
STAGE = flags.DEFINE_string("stage", Task.stage, f"The exam: one of {', '.join(STAGES)}.")
EXAM_REWARD_MODE = flags.DEFINE_string(
    "exam_reward_mode",
    Task.exam_reward_mode,
    f"What a battle is played for: {' or '.join(EXAM_REWARD_MODES)}.",
)
IDOL = flags.DEFINE_string(
    "idol", None, "An idol's id or name, or `training` or `held_out`. Default: each episode draws one."
)
LOADOUTS = flags.DEFINE_string("loadouts", None, "A file of loadouts to play instead of drawn set-ups.")
PRODUCE_REWARD_CONFIG = flags.DEFINE_string(
    "produce_reward_config", None, "A JSON file of the weights that shape the reward of whole runs."
)
CARD_LISTS = flags.DEFINE_boolean(
    "card_lists", False, "Observations also list the cards of each pile, the lasting effects and the items."
)

FIELDS = (MODE, SCENARIO, STAGE, EXAM_REWARD_MODE, IDOL, LOADOUTS, PRODUCE_REWARD_CONFIG, CARD_LISTS)


def task() -> Task:
    values: dict[str, Any] = {flag.name: flag.value for flag in FIELDS}
    return Task(**values)


def warn_of_unused_by(tasks: Sequence[Task]) -> None:
    modes = {task.mode for task in tasks}
    if modes == {"planning"}:
        warn_of_unused([STAGE.name, EXAM_REWARD_MODE.name], "for whole runs")
    elif "planning" not in modes:
        warn_of_unused([PRODUCE_REWARD_CONFIG.name], "for single battles")

"""Turns tasks into the records that compiled code reads."""

from collections.abc import Sequence
from typing import Any

from gakumas_acme.battle.builder import Lineup, build_battle
from gakumas_acme.battle.state import Battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.world import NONE
from gakumas_acme.envs.game import Assignment
from gakumas_acme.envs.loadouts import lineups_of
from gakumas_acme.envs.task import DRAWN_LOADOUTS, MODES, SCENARIOS, STAGES, Task
from gakumas_acme.errors import GakumasError


def _idol_row(data: GameData, name: str, scenario: str) -> int:
    idol = data.catalog.find("idols", name)
    if reason := data.world_index.unplayable.get((idol, scenario)):
        raise GakumasError(f"{name} cannot play {scenario}: {reason}")
    return data.world_index.idols[idol]


def assign(data: GameData, tasks: Sequence[Task]) -> tuple[Any, Any]:
    """An `Assignment` for each task, and the `Battle` of each loadout that they refer to."""
    assignments = Assignment.zeros(len(tasks))
    lineups: list[Lineup] = []
    for number, task in enumerate(tasks):
        row = assignments[number]
        row.number, row.mode, row.clears = number, MODES.index(task.mode), task.exam_reward_mode == "clear"
        row.scenario, row.stage = SCENARIOS.index(task.scenario), STAGES.index(task.stage)
        row.idol = NONE if task.idol is None else _idol_row(data, task.idol, task.scenario)
        row.is_bare = task.loadouts == DRAWN_LOADOUTS
        if task.loadouts and not row.is_bare:
            own = lineups_of(task, data)
            row.first_loadout, row.loadout_count = len(lineups), len(own)
            lineups += own
    battles = Battle.zeros(len(lineups))
    for number, lineup in enumerate(lineups):
        build_battle(lineup, data.rules, into=battles[number])
    return assignments, battles

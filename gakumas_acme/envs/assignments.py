"""Turns tasks into the records that compiled code reads."""

import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from gakumas_acme.battle.builder import Lineup, build_battle
from gakumas_acme.battle.state import Battle
from gakumas_acme.catalog.compile.run_builder import write
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.game import MOST_IDOLS, Assignment
from gakumas_acme.envs.loadouts import lineups_of
from gakumas_acme.envs.rewards.run_config import read_reward_config
from gakumas_acme.envs.task import DRAWN_LOADOUTS, IDOL_SPLITS, MODES, SCENARIOS, STAGES, Task
from gakumas_acme.errors import GakumasError, fold
from gakumas_acme.produce.lookup import idol_row, scenario_number
from gakumas_acme.produce.state import Account


def _idol_rows(data: GameData, task: Task) -> list[int]:
    if task.idol is None:
        return []
    if fold(task.idol) not in IDOL_SPLITS:
        return [idol_row(data, task.scenario, task.idol)]
    # By a hash of the id, so that an idol stays on her side when the game adds others.
    wanted, index = fold(task.idol) == "held_out", data.run_index
    split = [id_ for id_ in index.idols if (zlib.crc32(id_.encode()) % 8 == 0) == wanted]
    rows = [index.idols[id_] for id_ in split if (id_, task.scenario) not in index.unplayable]
    if not rows:
        raise GakumasError(f"{data.description} has no {task.idol} idols; import the master data")
    return rows


def assign(data: GameData, tasks: Sequence[Task]) -> tuple[Any, Any, Any]:
    """An `Assignment` for each task, and the `Battle`s and `Account`s of the loadouts that they refer to."""
    assignments = Assignment.zeros(len(tasks))
    lineups: list[Lineup] = []
    accounts: list[Account] = []
    first_with: dict[Task, int] = {}
    for number, task in enumerate(tasks):
        if first_with.setdefault(task, number) < number:  # A mixture repeats its tasks many times.
            assignments[number] = assignments[first_with[task]]
            assignments[number].number = number
            continue
        row = assignments[number]
        row.number, row.mode, row.clears = number, MODES.index(task.mode), task.clears
        row.scenario, row.stage = SCENARIOS.index(task.scenario), STAGES.index(task.stage)
        idols = _idol_rows(data, task)[:MOST_IDOLS]
        row.idol_count, row.idols[: len(idols)] = len(idols), idols
        write(row.weights, **read_reward_config(task.produce_reward_config).weights())
        row.is_bare = task.loadouts == DRAWN_LOADOUTS
        if task.loadouts and not row.is_bare:
            own = lineups_of(task, data)
            gathered: list[Any] = accounts if task.mode == "planning" else lineups
            row.first_loadout, row.loadout_count = len(gathered), len(own)
            gathered += own
        else:
            scenario_number(data, task.scenario)  # Compiled code could not say why the data cannot play it.
    battles = Battle.zeros(len(lineups))
    for number, lineup in enumerate(lineups):
        build_battle(lineup, data.rules, into=battles[number])
    return assignments, battles, np.array(accounts, Account.dtype)


def differ_in_task(assignments: Any, others: Any) -> np.ndarray:
    """Which pairs stand for different tasks. Where a task comes among its batch's tasks does not matter."""
    fields = [
        field for field in Assignment.dtype.names or () if field not in ("number", "first_loadout", "idols")
    ]
    is_listed = np.arange(MOST_IDOLS) < assignments["idol_count"][:, None]
    other_idols = (is_listed & (assignments["idols"] != others["idols"])).any(axis=1)
    return other_idols | (assignments[fields] != others[fields])

"""Plays one game through its environment, and writes it down as a trace."""

import dataclasses
from collections.abc import Iterable, Mapping
from math import isfinite
from pathlib import Path
from typing import NamedTuple

from gakumas_acme.advice.options import Rating, consult
from gakumas_acme.battle import RULES_VERSION
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import GRADES
from gakumas_acme.envs.state import GameState
from gakumas_acme.envs.task import Task
from gakumas_acme.envs.view.types import BattleView, EventView, GameView, OptionView, RunView
from gakumas_acme.envs.view.watched import WatchedEnvironment
from gakumas_acme.players.base import Player
from gakumas_acme.views.glossary import Glossary
from gakumas_acme.views.trace import (
    TRACE_FORMAT,
    TRACE_VERSION,
    BattleEnd,
    BattleTrace,
    RunStep,
    RunTrace,
    Trace,
    TracedOption,
)
from gakumas_acme.views.tracing import events_of, option_of, run_state_of, setting_of, state_of


def record(data: GameData, task: Task, seed: int, player: Player, player_name: str) -> Trace:
    """The game that `evaluate` plays from the same seed."""
    recorder = Recorder(data, task, seed)
    while not recorder.view.is_finished:
        recorder.take(*consult(player, recorder.envs))
    return recorder.trace(player_name)


class _Snapshot(NamedTuple):
    state: GameState
    view: GameView
    battles: list[BattleTrace]
    run_steps: list[RunStep]
    actions: list[int]


class Recorder:
    """Nothing that it has written is changed afterwards, only replaced, so undoing is going back to a snapshot.

    Attributes:
        envs: A batch of the one game.
        view: What the player sees now.
        battles: Those begun so far. The last one's `end` is its state now.
    """

    def __init__(self, data: GameData, task: Task, seed: int) -> None:
        self.envs, self.glossary = WatchedEnvironment(data, task, seed), Glossary(data)
        self._task, self._seed = task, seed
        self.battles: list[BattleTrace] = []
        self._run_steps: list[RunStep] = []
        self._actions: list[int] = []
        self._snapshots: list[_Snapshot] = []
        opening = self.envs.watch_reset()
        self.view = self._look()
        self._open_battle(opening)

    def options(self, ratings: Mapping[int, Rating] | None = None) -> list[TracedOption]:
        """Those of the open decision, each with its rating if it has one."""
        return [self._rated(option, (ratings or {}).get(option.number, {})) for option in self.view.options]

    def take(self, option: int, ratings: Mapping[int, Rating] | None = None) -> None:
        """Takes the option with this number. The ratings are kept beside the options."""
        before = _Snapshot(self.envs.get_state(), self.view, self.battles, self._run_steps, self._actions)
        options, watched = self.options(ratings), self.envs.watch_option(option)
        self._snapshots.append(before)
        self._actions = [*self._actions, *watched.actions]
        self.view = self._look()
        if not before.view.battle:
            self._add_run_step(before.view.run, options, option)
            self._open_battle(watched.opening)
            return
        trace = self.battles[-1].copy()
        if options:  # There are none if the battle's opening already ended it.
            events = events_of(watched.events, self.glossary)
            state = trace["end"]["state"]
            trace["steps"] = [
                *trace["steps"],
                {"state": state, "options": options, "chosen": option, "events": events},
            ]
        battle = watched.ended or self.view.battle
        assert battle is not None
        trace["end"] = self._end(battle, bool(watched.ended), watched.place)
        self.battles = [*self.battles[:-1], trace]
        if watched.ended:
            self._open_battle(watched.opening)

    def undo(self) -> bool:
        """Takes back the last option, if there is one."""
        if not self._snapshots:
            return False
        state, self.view, self.battles, self._run_steps, self._actions = self._snapshots.pop()
        self.envs.set_state(state)
        return True

    def trace(self, player_name: str) -> Trace:
        fields = {name: value for name, value in dataclasses.asdict(self._task).items() if value}
        fields.pop("card_lists", None)  # It changes what an agent sees, not the game.
        # A page is made to be shared, and a path would tell of the computer that it came from.
        fields |= {
            name: Path(fields[name]).name for name in {"loadouts", "produce_reward_config"} & set(fields)
        }
        return {
            "format": TRACE_FORMAT,
            "version": TRACE_VERSION,
            "rules_version": RULES_VERSION,
            "data_digest": self.envs.data.digest,
            "task": fields,
            "idol": self.view.idol,
            "seed": self._seed,
            "player": Path(player_name).name,
            "actions": self._actions,
            "glossary": self.glossary.entries,
            "battles": self.battles,
            "run": self._run_trace(self.view.run) if self.view.run else None,
            "cut_short": bool(
                self.envs.get_state(copy=False).is_finished[0] and self.envs.outcomes[0].cut_short
            ),
        }

    def _look(self) -> GameView:
        return self.envs.get_state(copy=False).view()[0]

    def _rated(self, option: OptionView, figures: Rating) -> TracedOption:
        traced = option_of(option, self.glossary)
        if rating := {name: round(value, 4) for name, value in figures.items() if isfinite(value)}:
            traced["rating"] = rating
        return traced

    def _open_battle(self, opening: Iterable[EventView]) -> None:
        battle = self.view.battle
        if self.view.is_finished or not battle:
            return
        self._add_run_step(self.view.run, [], None, battle=len(self.battles))
        trace: BattleTrace = {
            "setting": setting_of(battle, self.glossary),
            "opening": events_of(opening, self.glossary),
            "steps": [],
            "end": self._end(battle, False, None),
        }
        self.battles = [*self.battles, trace]

    def _add_run_step(
        self, run: RunView | None, options: list[TracedOption], chosen: int | None, battle: int | None = None
    ) -> None:
        if not run:
            return
        state = run_state_of(run, self.glossary)
        step: RunStep = {"state": state, "decision": run.decision, "options": options, "chosen": chosen}
        if battle is not None:
            step["battle"] = battle
        self._run_steps = [*self._run_steps, step]

    def _end(self, battle: BattleView, is_over: bool, place: int | None) -> BattleEnd:
        passed = None
        if place:
            passed = place <= battle.passing_place
        elif is_over and battle.line:
            passed = battle.score >= battle.line
        return {
            "state": state_of(battle, self.glossary),
            "is_over": is_over,
            "passed": passed,
            "place": place,
        }

    def _run_trace(self, run: RunView) -> RunTrace:
        outcome, is_over = self.envs.outcomes[0], run.decision == "over"
        return {
            "calendar": [list(actions) for actions in run.calendar],
            "parameter_cap": run.parameter_cap,
            "steps": self._run_steps,
            "end": {
                "state": run_state_of(run, self.glossary),
                "evaluation": int(outcome.score) if is_over else None,
                "grade": GRADES[outcome.grade] if is_over else None,
                "passed": run.is_completed,
            },
        }

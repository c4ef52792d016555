"""Plays one game through its environment, and writes it down as a trace."""

import dataclasses
from collections.abc import Mapping, Sequence
from math import isfinite, nan
from pathlib import Path
from typing import NamedTuple

from gakumas_acme.advice.options import Rating, consult
from gakumas_acme.battle import RULES_VERSION
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import GRADES
from gakumas_acme.envs.state import GameState
from gakumas_acme.envs.task import Task
from gakumas_acme.envs.view.run_events import Causes
from gakumas_acme.envs.view.types import BattleView, GameView, RunEventView, RunView
from gakumas_acme.envs.view.watched import Sequel, WatchedEnvironment, WatchedOption
from gakumas_acme.players.base import Player
from gakumas_acme.views.glossary import Glossary
from gakumas_acme.views.trace import (
    TRACE_FORMAT,
    TRACE_VERSION,
    BattleEnd,
    BattleStep,
    BattleTrace,
    RunEnd,
    RunStep,
    RunTrace,
    Trace,
    TracedOption,
)
from gakumas_acme.views.tracing import events_of, option_of, run_events_of, run_state_of, setting_of, state_of

_FIGURES = ("probability", "score", "error", "pass_chance")


def record(data: GameData, task: Task, seed: int, player: Player, player_name: str) -> Trace:
    """The game that `evaluate` plays from the same seed."""
    recorder = Recorder(data, task, seed)
    while not recorder.view.is_finished:
        recorder.take(*consult(player, recorder.envs))
    return recorder.trace(player_name)


class _Snapshot(NamedTuple):
    state: GameState
    causes: Causes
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
        run_opening, run_steps: A whole run's events before its first step, and its steps so far.
    """

    def __init__(self, data: GameData, task: Task, seed: int) -> None:
        self.envs, self.glossary = WatchedEnvironment(data, task, seed), Glossary(data)
        self._task, self._seed = task, seed
        self.battles: list[BattleTrace] = []
        self.run_steps: list[RunStep] = []
        self._actions: list[int] = []
        self._snapshots: list[_Snapshot] = []
        sequel = self.envs.watch_reset()
        self.view = self._look()
        self.run_opening = run_events_of(sequel.run_events, self.glossary)
        self._go_on(sequel)

    def options(self, ratings: Mapping[int, Rating] | None = None) -> list[TracedOption]:
        """Those of the open decision, each with its rating if it has one. A search rates its best first."""
        options = {option.number: option_of(option, self.glossary) for option in self.view.options}
        ratings = {number: rating for number, rating in (ratings or {}).items() if number in options}
        preferred = sorted(ratings, key=lambda number: -ratings[number].get("probability", 0))
        for rank, number in enumerate(preferred):
            self._rate(options[number], ratings[number], rank)
        return list(options.values())

    def take(self, option: int, ratings: Mapping[int, Rating] | None = None) -> None:
        """Takes the option with this number. The ratings are kept beside the options."""
        before = _Snapshot(
            self.envs.get_state(), self.envs.causes, self.view, self.battles, self.run_steps, self._actions
        )
        try:
            self._take(option, self.options(ratings))
        except BaseException:  # After Ctrl-C, the trace must not end halfway through a move.
            self._restore(before)
            raise
        self._snapshots.append(before)

    def undo(self) -> bool:
        """Takes back the last option, if there is one."""
        if not self._snapshots:
            return False
        self._restore(self._snapshots.pop())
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

    def _restore(self, snapshot: _Snapshot) -> None:
        state, self.envs.causes, self.view, self.battles, self.run_steps, self._actions = snapshot
        self.envs.set_state(state)

    def _rate(self, option: TracedOption, rating: Rating, rank: int) -> None:
        figures = {name: rating[name] for name in _FIGURES if isfinite(rating.get(name, nan))}
        if not figures:
            return
        option["rating"], option["rank"] = {name: round(value, 4) for name, value in figures.items()}, rank
        if rating.get("is_exact"):
            option["is_exact"] = True
        if len(line := rating.get("line", ())) > 1:
            option["then"] = [
                {"kind": kind, "subject": self.glossary.key(subject)} if subject else {"kind": kind}
                for kind, subject in self.envs.follow(line)[1:]
            ]

    def _take(self, option: int, options: list[TracedOption]) -> None:
        before, watched = self.view, self.envs.watch_option(option)
        self._actions = [*self._actions, *watched.actions]
        self.view = self._look()
        if before.battle:
            self._add_battle_step(options, option, watched)
        else:
            self._add_run_step(before.run, options, option)
        if sequel := watched.sequel:
            self._add_run_events(sequel.run_events)
            self._go_on(sequel)

    def _add_battle_step(self, options: list[TracedOption], chosen: int, watched: WatchedOption) -> None:
        trace = self.battles[-1].copy()
        if options:  # There are none if the battle's opening already ended it.
            state, events = trace["end"]["state"], events_of(watched.events, self.glossary)
            step: BattleStep = {"state": state, "options": options, "chosen": chosen, "events": events}
            trace["steps"] = [*trace["steps"], step]
        battle = watched.ended or self.view.battle
        assert battle is not None
        trace["end"] = self._end(battle, bool(watched.ended), watched.place)
        self.battles = [*self.battles[:-1], trace]

    def _go_on(self, sequel: Sequel) -> None:
        """Writes down the weeks that took themselves, and the battle that has begun, if one has."""
        for week in sequel.forced_weeks:
            self._add_run_step(week.run, [option_of(week.option, self.glossary)], week.option.number)
            self._add_run_events(week.events)
        battle = self.view.battle
        if self.view.is_finished or not battle:
            return
        self._add_run_step(self.view.run, [], None, battle=len(self.battles))
        trace: BattleTrace = {
            "setting": setting_of(battle, self.glossary),
            "opening": events_of(sequel.opening, self.glossary),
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
        step: RunStep = {
            "state": state,
            "decision": run.decision,
            "options": options,
            "chosen": chosen,
            "events": [],
        }
        if battle is not None:
            step["battle"] = battle
        self.run_steps = [*self.run_steps, step]

    def _add_run_events(self, events: Sequence[RunEventView]) -> None:
        """They follow the last step."""
        if events:
            step = self.run_steps[-1].copy()
            step["events"] = run_events_of(events, self.glossary)
            self.run_steps = [*self.run_steps[:-1], step]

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
        state = run_state_of(run, self.glossary)
        end: RunEnd = {"state": state, "evaluation": None, "grade": None, "passed": run.is_completed}
        if run.decision == "over":
            outcome, evaluation = self.envs.outcomes[0], self.envs.evaluation()
            end["evaluation"], end["grade"] = int(outcome.score), GRADES[outcome.grade]
            end["parts"], end["thresholds"] = evaluation.parts, evaluation.thresholds
        return {
            "calendar": [list(actions) for actions in run.calendar],
            "parameter_cap": run.parameter_cap,
            "opening": self.run_opening,
            "steps": self.run_steps,
            "end": end,
        }

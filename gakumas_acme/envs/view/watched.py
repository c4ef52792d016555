"""An environment of one game that also tells what happened on the way from each decision to the next."""

import dataclasses
from collections.abc import Sequence
from typing import Any

import numpy as np

from gakumas_acme.battle.state import Moment
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.game import PLANNING, Game
from gakumas_acme.envs.task import Task
from gakumas_acme.envs.view.battle import follow_line, view_battle
from gakumas_acme.envs.view.events import watch, watch_option
from gakumas_acme.envs.view.game import in_battle
from gakumas_acme.envs.view.run import view_evaluation
from gakumas_acme.envs.view.run_events import Causes, RunWatcher
from gakumas_acme.envs.view.types import (
    BattleView,
    EvaluationView,
    EventView,
    ForcedWeek,
    Named,
    RunEventView,
)
from gakumas_acme.produce.state import Decision, Run


@dataclasses.dataclass(frozen=True)
class Sequel:
    """What happened outside the player's hands, up to the next decision.

    Attributes:
        opening: The events before the first decision of a new battle, if one began.
        run_events: What happened to a run, up to the first of the `forced_weeks`, which hold the rest.
    """

    opening: list[EventView]
    run_events: Sequence[RunEventView] = ()
    forced_weeks: Sequence[ForcedWeek] = ()


@dataclasses.dataclass(frozen=True)
class WatchedOption:
    """What taking an option led to.

    Attributes:
        actions: Those that took it. All but the last turned pages.
        events: What it set off in its battle.
        ended: The last state of the battle, if the option ended it.
        place: The player's place among the rivals, if it ended an exam that has any.
        sequel: How a whole run went on, unless its battle does.
    """

    actions: list[int]
    events: list[EventView]
    ended: BattleView | None
    place: int | None
    sequel: Sequel | None


class WatchedEnvironment(BatchEnvironment):
    """It watches each move on a copy of the game, and then makes the move as any environment does.

    Attributes:
        causes: Why a run's waiting work is there. Whoever puts back an earlier state must put these back too.
    """

    def __init__(self, data: GameData, task: Task, seed: int) -> None:
        super().__init__(data, [task], 1, seed)
        self.causes = Causes()

    def watch_reset(self) -> Sequel:
        """Starts the next episode."""
        copy, self.causes = self._watched_copy(), Causes()
        self._stepper.restart(copy, np.ones(1, bool))
        self.reset()
        run = copy[0].run
        return self._watch_run(run, None) if self._is_run else Sequel(watch(run.battle, self.data))

    def watch_option(self, option: int) -> WatchedOption:
        """Takes the option with this number, on whichever page it is."""
        state, copy = self.get_state(copy=False), self._watched_copy()[0]
        actions, battle, was_in_battle = state[0].actions_for(option), copy.run.battle, in_battle(copy)
        for action in actions:
            state.advance([action])
        if not was_in_battle:
            return WatchedOption(actions, [], None, None, self._watch_run(copy.run, option))
        # There are no options if the battle's opening already ended it.
        events = watch_option(battle, option, self.data) if battle.option_count else []
        if battle.moment != Moment.OVER:
            return WatchedOption(actions, events, None, None, None)
        ended = view_battle(copy, battle, self.data)
        place = int(self._game.run.place) if ended.rivals else None
        sequel = self._watch_run(copy.run, None) if self._is_run else None
        return WatchedOption(actions, events, ended, place, sequel)

    def follow(self, line: Sequence[int]) -> list[tuple[str, Named | None]]:
        """The kind and the subject of each option of a line in the battle."""
        return follow_line(self._game.run.battle, line, self.data)

    def evaluation(self) -> EvaluationView:
        return view_evaluation(self._game.run, self.data)

    @property
    def _game(self) -> Game:
        return self._games[0]

    @property
    def _is_run(self) -> bool:
        return bool(self._game.assignment.mode == PLANNING)

    def _watched_copy(self) -> Any:
        """An array of one game, in which a battle or a run that starts waits to be stepped."""
        copy: Any = np.frombuffer(self._games.view(np.uint8).copy(), self._games.dtype)
        copy[0].run.battle.is_watched = True
        return copy

    def _watch_run(self, run: Run, option: int | None) -> Sequel:
        """Takes the option, if one is given, and plays on to the next decision."""
        watcher = RunWatcher(run, self.data, self.causes)
        if option is not None:
            watcher.choose(option)
        opening: list[EventView] = []
        while True:
            if run.decision == Decision.BATTLE:
                opening = watch(run.battle, self.data)
                if run.battle.moment != Moment.OVER:
                    break
                run.decision = Decision.NONE
            watcher.play_on()
            if run.decision != Decision.BATTLE:
                break
        self.causes = watcher.causes
        return Sequel(opening, watcher.events, watcher.forced_weeks)

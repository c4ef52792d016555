"""Plays one game through its environment, and writes it down as a trace."""

import dataclasses
from collections.abc import Callable, Mapping
from math import isfinite
from pathlib import Path

from gakumas_acme.advice.options import Rating, consult
from gakumas_acme.battle import RULES_VERSION
from gakumas_acme.battle.state import Battle, Moment
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import GRADES
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.game import Game
from gakumas_acme.envs.task import Task
from gakumas_acme.players.base import Player
from gakumas_acme.produce.lookup import idol_id
from gakumas_acme.produce.state import Decision
from gakumas_acme.views.battle_events import watch, watch_option
from gakumas_acme.views.battle_states import options_of, setting_of, state_of
from gakumas_acme.views.glossary import Glossary
from gakumas_acme.views.run_states import calendar_of, run_options_of, run_state_of
from gakumas_acme.views.trace import (
    TRACE_FORMAT,
    TRACE_VERSION,
    BattleTrace,
    RunStep,
    Trace,
    TracedEvent,
    TracedOption,
)


def in_battle(game: Game) -> bool:
    return game.run.decision <= Decision.BATTLE


def open_options(game: Game, glossary: Glossary) -> list[TracedOption]:
    return options_of(game.run.battle, glossary) if in_battle(game) else run_options_of(game.run, glossary)


def options_by_action(game: Game, glossary: Glossary) -> dict[int, TracedOption]:
    """Those on the page that the environment shows."""
    options = {option["option"]: option for option in open_options(game, glossary)}
    return {action: options[option] for action, option in enumerate(game.slots) if option in options}


def with_ratings(options: list[TracedOption], ratings: Mapping[int, Rating]) -> list[TracedOption]:
    for option in options:
        figures = ratings.get(option["option"], {}).items()
        if rating := {name: round(value, 4) for name, value in figures if isfinite(value)}:
            option["rating"] = rating
    return options


def record(data: GameData, task: Task, seed: int, player: Player, player_name: str) -> Trace:
    """The game that `evaluate` plays from the same seed."""
    recorder = Recorder(data, task, seed)
    while not recorder.game.is_finished:
        recorder.take(*consult(player, recorder.envs))
    return recorder.trace(player_name)


class Recorder:
    """
    Attributes:
        envs: A batch of the one game.
        battles: Those begun so far. The last one's `end` is its state now.
    """

    def __init__(self, data: GameData, task: Task, seed: int) -> None:
        self.envs, self.glossary = BatchEnvironment(data, [task], 1, seed), Glossary(data)
        self.game: Game = self.envs.games[0]
        self._task, self._seed = task, seed
        self._restart()

    def take(self, option: int, ratings: Mapping[int, Rating] | None = None) -> None:
        """Takes one of `open_options`. The ratings are kept beside the options."""
        game, options = self.game, with_ratings(open_options(self.game, self.glossary), ratings or {})
        *turns, action = self.envs.get_state(copy=False)[0].actions_for(option)
        for turn in turns:
            self.envs.step([turn])
        self._actions += [*turns, action]
        self._taken.append((option, ratings))
        if not in_battle(game):
            self._add_run_step(options, option)
            self._open_battle(self._move(lambda: self.envs.step([action])))
            return
        battle, trace = game.run.battle.copy(), self.battles[-1]
        if options:  # There are none if the battle's opening already ended it.
            events = watch_option(battle, option, self.glossary)
            trace["steps"].append(
                {"state": trace["end"]["state"], "options": options, "chosen": option, "events": events}
            )
        opening = self._move(lambda: self.envs.step([action]))
        trace["end"]["state"] = state_of(battle, self.glossary)
        if battle.moment == Moment.OVER:
            self._judge(trace, battle)
            self._open_battle(opening)

    def undo(self) -> bool:
        """Takes back the last option, if there is one."""
        taken = self._taken
        if taken:
            self._restart()
            for option, ratings in taken[:-1]:
                self.take(option, ratings)
        return bool(taken)

    def trace(self, player_name: str) -> Trace:
        data, run, outcome = self.envs.data, self.game.run, self.envs.outcomes[0]
        fields = {name: value for name, value in dataclasses.asdict(self._task).items() if value}
        fields.pop("card_lists", None)  # It changes what an agent sees, not the game.
        # A page is made to be shared, and a path would tell of the computer that it came from.
        fields |= {
            name: Path(fields[name]).name for name in {"loadouts", "produce_reward_config"} & set(fields)
        }
        has_idol = self.game.has_rivals or self.game.assignment.is_bare
        trace: Trace = {
            "format": TRACE_FORMAT,
            "version": TRACE_VERSION,
            "rules_version": RULES_VERSION,
            "data_digest": data.digest,
            "task": fields,
            "idol": data.catalog.name_of("idols", idol_id(data, run.account.idol)) if has_idol else None,
            "seed": self._seed,
            "player": Path(player_name).name,
            "actions": self._actions,
            "glossary": self.glossary.entries,
            "battles": self.battles,
            "run": None,
        }
        if self._task.mode == "planning":
            is_finished = run.decision == Decision.OVER
            trace["run"] = {
                "calendar": calendar_of(run, data.run_rules),
                "parameter_cap": int(data.run_rules.scenarios[run.scenario].parameter_cap),
                "steps": self._run_steps,
                "end": {
                    "state": run_state_of(run, self.glossary),
                    "evaluation": int(outcome.score) if is_finished else None,
                    "grade": GRADES[outcome.grade] if is_finished else None,
                    "passed": bool(run.completed),
                },
            }
        return trace

    def _restart(self) -> None:
        self.battles: list[BattleTrace] = []
        self._run_steps: list[RunStep] = []
        self._actions: list[int] = []
        self._taken: list[tuple[int, Mapping[int, Rating] | None]] = []
        self._open_battle(self._move(lambda: self.envs.reset(self._seed)))

    def _move(self, step: Callable[[], object]) -> list[TracedEvent]:
        """Moves the game on. If that starts a battle, returns the events before its first decision."""
        saved, battle = self.envs.games.copy(), self.game.run.battle
        battle.is_watched = True
        step()
        battle.is_watched = False
        if not in_battle(self.game) or battle.moment != Moment.BATTLE_START:
            return []
        opening = watch(battle, self.glossary)
        self.envs.games[:] = saved
        step()
        return opening

    def _open_battle(self, opening: list[TracedEvent]) -> None:
        if self.game.is_finished or not in_battle(self.game):
            return
        self._add_run_step([], None)["battle"] = len(self.battles)
        state = state_of(self.game.run.battle, self.glossary)
        self.battles.append(
            {
                "setting": setting_of(self.game, self.glossary),
                "opening": opening,
                "steps": [],
                "end": {"state": state, "is_over": False, "passed": None, "place": None},
            }
        )

    def _add_run_step(self, options: list[TracedOption], chosen: int | None) -> RunStep:
        run = self.game.run
        state, decision = run_state_of(run, self.glossary), Decision(run.decision).word
        self._run_steps.append({"state": state, "decision": decision, "options": options, "chosen": chosen})
        return self._run_steps[-1]

    def _judge(self, trace: BattleTrace, battle: Battle) -> None:
        setting, end = trace["setting"], trace["end"]
        end["is_over"] = True
        if setting["rivals"]:
            end["place"] = int(self.game.run.place)
            end["passed"] = int(self.game.run.place) <= setting["passing_place"]
        elif setting["line"]:
            end["passed"] = bool(battle.stats[Stat.SCORE] >= setting["line"])

"""An environment of one game that also tells what happened on the way from each decision to the next."""

import dataclasses
from collections.abc import Callable

from gakumas_acme.battle.state import Moment
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.game import Game
from gakumas_acme.envs.task import Task
from gakumas_acme.envs.view.battle import copy_of, view_battle
from gakumas_acme.envs.view.events import watch, watch_option
from gakumas_acme.envs.view.game import in_battle
from gakumas_acme.envs.view.types import BattleView, EventView


@dataclasses.dataclass(frozen=True)
class WatchedOption:
    """What taking an option led to.

    Attributes:
        actions: Those that took it. All but the last turned pages.
        events: What it set off in its battle.
        ended: The last state of the battle, if the option ended it.
        place: The player's place among the rivals, if it ended an exam that has any.
        opening: What happened before the first decision of a new battle, if one began.
    """

    actions: list[int]
    events: list[EventView]
    ended: BattleView | None
    place: int | None
    opening: list[EventView]


class WatchedEnvironment(BatchEnvironment):
    def __init__(self, data: GameData, task: Task, seed: int) -> None:
        super().__init__(data, [task], 1, seed)

    def watch_reset(self) -> list[EventView]:
        """Starts the next episode. If it starts with a battle, returns the events before its first decision."""
        return self._watch_opening(self.reset)

    def watch_option(self, option: int) -> WatchedOption:
        """Takes the option with this number, on whichever page it is."""
        game, state = self._game, self.get_state(copy=False)
        actions = state[0].actions_for(option)
        for turn in actions[:-1]:
            state.advance([turn])
        events, ended = [], None
        if in_battle(game):
            battle = copy_of(game.run.battle)
            if battle.option_count:  # There are none if the battle's opening already ended it.
                events = watch_option(battle, option, self.data)
            if battle.moment == Moment.OVER:
                ended = view_battle(game, battle, self.data)
        opening = self._watch_opening(lambda: state.advance(actions[-1:]))
        place = int(game.run.place) if ended and ended.rivals else None
        return WatchedOption(actions, events, ended, place, opening)

    @property
    def _game(self) -> Game:
        return self._games[0]

    def _watch_opening(self, move: Callable[[], object]) -> list[EventView]:
        """A battle that the move starts waits to be watched. The move is then made again, as usual."""
        memory, battle = self._games.view("uint8"), self._game.run.battle
        saved = memory.copy()
        battle.is_watched = True
        move()
        battle.is_watched = False
        if not in_battle(self._game) or battle.moment != Moment.BATTLE_START:
            return []
        opening = watch(battle, self.data)
        memory[:] = saved
        move()
        return opening

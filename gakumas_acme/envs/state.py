"""`GameState`: a game, or a batch of games, as a value that can be copied, stepped, sampled and stored."""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import dm_env
import numpy as np

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.sources import Source, load_data
from gakumas_acme.envs.copies import copy_games, empty_games, tidy_games
from gakumas_acme.envs.game import EMPTY
from gakumas_acme.envs.state_bytes import StoredState, decode_state, encode_state
from gakumas_acme.envs.stepper import IllegalActionError, Stepper, check_size, spread_seeds
from gakumas_acme.errors import GakumasError
from gakumas_acme.produce.state import Decision

_ONLY_GAME = np.zeros(1, np.int64)


class GameState:
    """One game or, with a leading batch axis on all that it takes and gives, many.

    An environment's `get_state` and `sample_state` make one. It steps as that environment would, except that a
    finished game stays finished: it ignores its action and repeats its last step, with no reward.
    """

    __slots__ = ("_games", "_is_batch", "_stepper")

    def __init__(self, games: Any, stepper: Stepper, is_batch: bool) -> None:
        self._games, self._stepper, self._is_batch = games, stepper, is_batch

    @property
    def data(self) -> GameData:
        return self._stepper.data

    @property
    def is_batch(self) -> bool:
        return self._is_batch

    @property
    def size(self) -> int:
        return len(self._games)

    @property
    def is_finished(self) -> Any:
        return self._hand_out(self._games["is_finished"].copy())

    @property
    def legal_actions(self) -> np.ndarray:
        return self._hand_out(self._games["slots"] != EMPTY)

    @property
    def action_options(self) -> np.ndarray:
        """The number of the option that each action stands for, as the view has it, or -1 if it is illegal."""
        return self._hand_out(self._games["slots"].copy())

    @property
    def unshown_options(self) -> Any:
        """How many options wait on later pages. While any do, an action only turns the page."""
        return self._hand_out(self._games["unshown"].copy())

    @property
    def between_battles(self) -> Any:
        """Whether it is a run that stands at a decision outside a battle."""
        return self._hand_out(self._games["run"]["decision"] > Decision.BATTLE)

    @property
    def outcome(self) -> Any:
        """The `Outcome` of a finished game. That of a game which goes on is all zeros."""
        outcomes = self._games["outcome"].copy()
        outcomes[~self._games["is_finished"]] = 0
        return self._hand_out(outcomes)

    @property
    def records(self) -> Any:
        """The door for compiled players: the `Game` records themselves, as an array even for one game.

        They hold the secrets, their fields change from release to release, and writing to them is not checked.
        """
        return self._games

    def view(self) -> Any:
        """What the player can see, as a `GameView` or, for a batch, a list of them."""
        from gakumas_acme.envs.view.game import view_game  # Here, so that environments start without it.

        views = [view_game(game, self.data) for game in self._games]
        return views if self._is_batch else views[0]

    def observe(self) -> dm_env.TimeStep:
        """The game as it stands: a first step or, if it is finished, a last one."""
        if self._is_batch:
            return self._stepper.observe(self._games, False)
        return self._stepper.observe_one(self._games)

    def step(self, action: Any) -> dm_env.TimeStep:
        """Changes this state. An illegal action raises `IllegalActionError` and changes no game."""
        if self._is_batch:
            return self._stepper.step(self._games, action, False)
        return self._stepper.step_one(self._games, action, False)

    def advance(self, action: Any) -> Any:
        """Like `step`, but it returns only the reward, and so saves the time that observations take."""
        return self._hand_out(self._stepper.advance(self._games, action if self._is_batch else [action]))

    def actions_for(self, option: int) -> list[int]:
        """For one game, the actions that take the option with this number. All but the last turn pages."""
        self._check_single("actions_for")
        state, actions = self, []
        while True:
            game = state._games[0]
            is_shown = option != EMPTY and option in game.slots
            if not (is_shown or game.unshown):
                raise IllegalActionError(f"option {option!r} is not on offer")
            actions.append(int(np.argmax(game.slots == option)))
            if not game.unshown:
                return actions
            state = state.clone()
            state.advance(actions[-1])

    def clone(self) -> "GameState":
        """An exact copy, secrets included."""
        picks = np.arange(len(self._games), dtype=np.int64) if self._is_batch else _ONLY_GAME
        return GameState(copy_games(self._games, picks), self._stepper, self._is_batch)

    def sample(self, seed: Any) -> "GameState":
        """A copy that looks the same to the player, with every secret drawn anew.

        It depends only on the seed and on what the player has seen. A batch takes one seed, to which game i adds
        i, or one for each game.
        """
        from gakumas_acme.envs.worlds import redraw_games  # Here, so that environments start without it.

        games, data = tidy_games(self._games), self.data
        redraw_games(games, spread_seeds(seed, len(games)), data.rule_array, data.run_rule_array)
        return GameState(games, self._stepper, self._is_batch)

    def repeat(self, count: int) -> "GameState":
        """A batch with that many copies of each game in a row."""
        check_size(check_size(count) * self.size)
        picks = np.arange(self.size, dtype=np.int64).repeat(count)
        return GameState(copy_games(self._games, picks), self._stepper, True)

    def __getitem__(self, which: Any) -> "GameState":
        """Copies from a batch: one game for a number, and a batch for a slice, a mask or a list of numbers."""
        if not self._is_batch:
            raise TypeError("this state is one game, not a batch")
        picks = np.arange(self.size, dtype=np.int64)[which]
        check_size(picks.size)
        return GameState(copy_games(self._games, picks.ravel()), self._stepper, picks.ndim > 0)

    def __iter__(self) -> Iterator["GameState"]:
        return (self[index] for index in range(self.size))

    def __len__(self) -> int:
        return len(self._games)

    @classmethod
    def join(cls, states: Iterable["GameState"]) -> "GameState":
        """One batch with copies of the games of all these states, which may be of different tasks."""
        states = list(states)
        games, end = empty_games(check_size(sum(map(len, states)))), 0
        for state in states:
            if state._form != states[0]._form:
                raise GakumasError("states can be joined only if they have the same data and `card_lists`")
            picks, end = np.arange(state.size, dtype=np.int64), end + state.size
            copy_games(state._games, picks, into=games[end - state.size : end])
        return cls(games, states[0]._stepper, True)

    def to_bytes(self) -> bytes:
        """Equal games give equal bytes. They hold the secrets, unless this state is a sample."""
        return encode_state(StoredState(self._games, self._is_batch, self._stepper.card_lists), self.data)

    @classmethod
    def from_bytes(
        cls, blob: bytes, data: Source = None, packs: Sequence[str | os.PathLike[str]] = ()
    ) -> "GameState":
        """`data` and `packs` are those of `make`. Damaged bytes, and those of other rules or data, are refused."""
        loaded = load_data(data, packs)
        stored = decode_state(blob, loaded)
        return cls(stored.games, Stepper(loaded, stored.card_lists), stored.is_batch)

    def __eq__(self, other: object) -> bool:
        """Whether they are the same games, secrets included."""
        return (
            isinstance(other, GameState)
            and (self._form, self._is_batch) == (other._form, other._is_batch)
            and tidy_games(self._games).tobytes() == tidy_games(other._games).tobytes()
        )

    def __copy__(self) -> "GameState":
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> "GameState":
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return GameState.from_bytes, (self.to_bytes(), self.data)

    def __repr__(self) -> str:
        return f"<GameState of {f'a batch of {self.size}' if self._is_batch else 'one game'}>"

    @property
    def _form(self) -> tuple[str, bool]:
        return self.data.digest, self._stepper.card_lists

    def _check_single(self, method: str) -> None:
        if self._is_batch:
            raise GakumasError(f"`{method}` is for one game; take one from this batch with `state[i]`")

    def _hand_out(self, values: np.ndarray) -> Any:
        return values if self._is_batch else values[0]

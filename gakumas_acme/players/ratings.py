"""Keeps the score of a search: which lines still contend, and what each action is found to be worth."""

from typing import Any, NamedTuple

import numpy as np

from gakumas_acme.envs.layout import ACTION_COUNT, SKIP_SLOT
from gakumas_acme.players.lines import LONGEST_LINE
from gakumas_acme.players.rollouts import Tally

# Runs vary so much that the search leaves the scripted player's choice only for a lead of this many errors.
_DOUBT = 1.0
# The lines that contend beside the best one of each action.
RUNNERS_UP = 4
_SUMS = Tally.dtype.names or ()


class Ratings(NamedTuple):
    """By game and action. The first three are NaN where an action is illegal or was not simulated.

    Attributes:
        score: The expected final score or, between a run's battles, evaluation. It supposes that the rollout
            policy plays on after the action's line; the search itself does better.
        error: The standard error of `score`.
        best: By game, the action to take.
        cut_short: How many of the `simulations` ran into the limit on a battle's decisions.
        rank: The action's place in the order that the search prefers, from 0.
        is_exact: No chance is left after the action, and `score` is the most that any order of play makes.
        line: The options to take in a row, starting with the action's own, up to the end of the turn or the next
            draw. They are numbered as in `GameState.view`, and padded with -1. Empty between battles.
    """

    score: np.ndarray
    error: np.ndarray
    pass_chance: np.ndarray
    simulations: np.ndarray
    best: np.ndarray
    cut_short: np.ndarray
    rank: np.ndarray
    is_exact: np.ndarray
    line: np.ndarray


class Contest:
    """Successive halving among the lines of each game. Arrays are by game and line.

    Lines that lead to the same position are twins: the one that is worth most is simulated for them all.
    """

    def __init__(self, lines: Any, is_solved: np.ndarray, is_scripted: np.ndarray) -> None:
        self.lines, self._is_solved, self._is_scripted = lines, is_solved, is_scripted
        self._games = np.arange(len(lines))[:, None]
        self._exists = np.isfinite(lines["worth"])
        self._worth = lines["worth"] + is_scripted
        is_twin = lines["key"][:, :, None] == lines["key"][:, None, :]
        self._twin = np.where(is_twin, self._worth[:, None, :], -np.inf).argmax(axis=2)
        self.contenders = self._exists & (self._twin == np.arange(lines.shape[1]))
        is_runner_up = self.contenders & ~(
            is_twin[:, :, :ACTION_COUNT] & self._exists[:, None, :ACTION_COUNT]
        ).any(axis=2)
        self.contenders &= ~is_runner_up | (
            self._places(np.where(is_runner_up, self._worth, -np.inf)) < RUNNERS_UP
        )
        self._exists &= self.contenders[self._games, self._twin]
        self._sums = {field: np.zeros(lines.shape) for field in _SUMS}
        # For each round, who played in it, and the means up to its end.
        self._means: list[tuple[np.ndarray, dict[str, np.ndarray]]] = []
        self._standing = self._worth  # What lines are compared by, most first.

    def worlds_met(self) -> np.ndarray:
        return self._sums["count"].max(axis=1).astype(np.int64)

    def is_settled(self) -> np.ndarray:
        """By game, whether all the lines that still contend start with the same action."""
        actions = self.lines["action"]
        first = actions[self._games, self.contenders.argmax(axis=1)[:, None]]
        return ((actions == first) | ~self.contenders).all(axis=1)

    def end_round(self, tallies: Any) -> None:
        """Counts in a round's tallies, which have a first axis for threads, and drops the worse half."""
        played = tallies["count"].sum(axis=0) > 0
        for field in _SUMS:
            self._sums[field] += tallies[field].sum(axis=0)
        merit = self._mean("merit") + _DOUBT * np.where(self._is_scripted, np.nan_to_num(self._error()), 0)
        self._means.append((played, {"merit": merit, "score": self._mean("score")}))
        in_play = played.any(axis=1, keepdims=True)
        self._standing = np.where(in_play, np.where(played, merit, -np.inf), self._standing)
        place = self._places(np.where(self.contenders, self._standing, -np.inf))
        stays = place < np.maximum(2, (self.contenders.sum(axis=1, keepdims=True) + 1) // 2)
        # The best of the certain lines stays too, in case the others have only been lucky so far.
        certain_place = np.where(self.contenders & self.lines["is_certain"], place, place.shape[1])
        stays |= place == certain_place.min(axis=1, keepdims=True)
        self.contenders &= stays | ~in_play

    def best_actions(self) -> np.ndarray:
        actions = self.lines["action"][self._games, self._winner()][:, 0]
        return np.where(self._exists.any(axis=1), actions, SKIP_SLOT).astype(np.int32)

    def ratings(self) -> Ratings:
        merit = self._as_if_it_had_stayed("merit") if self._means else self._worth
        merit = np.where(self._exists, merit[self._games, self._twin], -np.inf)
        merit[self._games, self._winner()] = np.inf
        place = self._places(merit)
        is_own = self._exists[:, None, :] & (
            self.lines["action"][:, None, :] == np.arange(ACTION_COUNT)[:, None]
        )
        own_places = np.where(is_own, place[:, None, :], place.shape[1])
        lines = self.lines[self._games, own_places.argmin(axis=2)]
        simulated, is_legal = self._twin[self._games, own_places.argmin(axis=2)], is_own.any(axis=2)

        def by_action(values: np.ndarray, otherwise: float = np.nan) -> np.ndarray:
            return np.where(is_legal, values[self._games, simulated], otherwise)

        in_line = is_legal[..., None] & (np.arange(LONGEST_LINE) < lines["length"][..., None])
        return Ratings(
            score=by_action(self._as_if_it_had_stayed("score")),
            error=by_action(self._error()),
            pass_chance=by_action(self._mean("passes")),
            simulations=by_action(self._sums["count"], 0).astype(np.int64),
            best=self.best_actions(),
            cut_short=by_action(self._sums["cut_short"], 0).astype(np.int64),
            rank=np.argsort(np.argsort(own_places.min(axis=2), axis=1, kind="stable"), axis=1),
            is_exact=self._is_solved,
            line=np.where(in_line, lines["options"].astype(np.int16), -1),
        )

    def _winner(self) -> np.ndarray:
        return self._places(np.where(self.contenders, self._standing, -np.inf)).argmin(axis=1)[:, None]

    def _places(self, merits: np.ndarray) -> np.ndarray:
        """From 0 for the best. Equal merits go by the lines' worth, which spares drinks and stamina."""
        return np.argsort(np.lexsort((-self._worth, -merits), axis=1), axis=1)

    def _mean(self, field: str) -> np.ndarray:
        with np.errstate(invalid="ignore"):
            return self._sums[field] / self._sums["count"]

    def _error(self) -> np.ndarray:
        variance = np.maximum(0, self._mean("score_squared") - self._mean("score") ** 2)
        with np.errstate(invalid="ignore", divide="ignore"):
            error = np.sqrt(variance / (self._sums["count"] - 1))
        return np.where(self.lines["is_certain"] & (self._sums["count"] > 0), 0, error)

    def _as_if_it_had_stayed(self, field: str) -> np.ndarray:
        """A line that was dropped met fewer worlds. The winner met them too, and shows how lucky they were."""
        means, winner = self._mean(field), self._winner()
        for played, so_far in self._means:
            luck = (so_far[field] - self._means[-1][1][field])[self._games, winner]
            means = np.where(played, so_far[field] - luck * ~self.lines["is_certain"], means)
        return np.maximum(means, 0)

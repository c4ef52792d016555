"""Decisions as people see them: all the options at once, where an environment shows a page at a time."""

from collections.abc import Callable
from typing import Any

import numpy as np

from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.game import EMPTY
from gakumas_acme.envs.state import GameState
from gakumas_acme.players.base import Player
from gakumas_acme.players.ratings import Ratings
from gakumas_acme.players.search import SearchPlayer

# What a player thinks of an option: a policy's `probability`, or a search's `score`, `error`, `pass_chance`,
# `cut_short`, `is_exact` and `line`.
Rating = dict[str, Any]
# The number of the option that a player would take, and its rating of each option by number. A search lists
# them in the order that it prefers.
Verdict = tuple[int, dict[int, Rating]]
# The action that a player would take, and each figure of its ratings by action.
_Page = tuple[int, dict[str, Any]]


def consult(player: Player, envs: BatchEnvironment) -> Verdict:
    """Asks a player about a batch of one game, which is left as it was."""
    state = envs.get_state(copy=False)
    saved = state.clone() if state.unshown_options else None
    try:
        return _go_through_pages(state, lambda: _rate_page(player, envs))
    finally:
        if saved:
            envs.set_state(saved)


def rate_options(search: SearchPlayer, state: GameState) -> dict[int, Rating]:
    """Asks a search about a state of one game, which is left as it was. The ratings come best first."""
    batch = state.repeat(1)
    return _go_through_pages(batch, lambda: _read_ratings(search.rate(batch)))[1]


def _go_through_pages(state: GameState, rate_page: Callable[[], _Page]) -> Verdict:
    """Leaves the state, a batch of one, on its last page."""
    ratings: dict[int, Rating] = {}
    while True:
        (action, columns), options = rate_page(), state.action_options[0].tolist()
        order = np.argsort(columns.pop("rank", range(len(options))))
        page = {
            options[slot]: {name: values[slot].tolist() for name, values in columns.items()}
            for slot in order
            if options[slot] != EMPTY
        }
        for rating in page.values() if "line" in columns else ():
            rating["line"] = [number for number in rating["line"] if number != EMPTY]
        if ratings and "probability" in columns:
            # The first slot stands for all the pages before, which share its probability.
            carried = page.pop(options[0])["probability"]
            ratings = {
                option: {"probability": carried * old["probability"]} for option, old in ratings.items()
            }
        ratings = page | {option: old for option, old in ratings.items() if option not in page}
        if not state.unshown_options:
            return options[action], ratings
        state.advance([action])


def _rate_page(player: Player, envs: BatchEnvironment) -> _Page:
    if hasattr(player, "rate"):
        return _read_ratings(player.rate(envs))
    timestep = envs.observe()
    action = int(player.act(envs, timestep)[0])
    if hasattr(player, "probabilities"):
        return action, {"probability": np.asarray(player.probabilities(envs, timestep))[0]}
    return action, {}


def _read_ratings(rated: Ratings) -> _Page:
    # A user's own ratings may lack some.
    names = ("score", "error", "pass_chance", "rank", "cut_short", "is_exact", "line")
    return int(rated.best[0]), {
        name: np.asarray(getattr(rated, name))[0] for name in names if hasattr(rated, name)
    }

"""The compiled loops over a batch of games."""

import dm_env

from gakumas_acme.battle.state import Battle, prefetch_battle
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import RunRules
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.memory import prefetch_bytes
from gakumas_acme.compiled.records import Array, Float32, Int8, Int16, offset_of
from gakumas_acme.envs.encoding.observation import observe
from gakumas_acme.envs.episodes import is_truncated, start_episode, take_action
from gakumas_acme.envs.game import EMPTY, PLANNING, Assignment, Game, between_battles, must_end_turn
from gakumas_acme.envs.layout import ACTION_COUNT
from gakumas_acme.envs.run_episodes import start_run_episode
from gakumas_acme.produce.state import Account

_MID, _LAST = int(dm_env.StepType.MID), int(dm_env.StepType.LAST)  # FIRST is 0.
_GAME_HEAD_BYTES = offset_of(Game, "assignment") + offset_of(Assignment, "idols")
# In place of an action: observe the game as it stands.
STAY = -1


@compiled
def _start(
    game: Game, rules: Rules, run_rules: RunRules, loadouts: Array[Battle], accounts: Array[Account]
) -> None:
    if game.assignment.mode == PLANNING:
        start_run_episode(game, rules, run_rules, accounts)
    else:
        start_episode(game, rules, run_rules, loadouts)


@entry_point
def first_illegal(games: Array[Game], actions: Array[int]) -> int:
    """The first game whose action is illegal, or -1. A finished game ignores its action."""
    for index in range(len(games)):
        game, action = games[index], actions[index]
        if not game.is_finished and not (0 <= action < ACTION_COUNT and game.slots[action] != EMPTY):
            return index
    return -1


@entry_point
def mark_endless_turns(games: Array[Game], found: Array[bool]) -> None:
    for index in range(len(games)):
        game = games[index]
        found[index] = not (game.is_finished or between_battles(game)) and must_end_turn(game.run.battle)


@entry_point
def restart_games(
    games: Array[Game],
    where: Array[bool],
    loadouts: Array[Battle],
    accounts: Array[Account],
    rules: Array[Rules],
    run_rules: Array[RunRules],
) -> None:
    for index in range(len(games)):
        if where[index]:
            _start(games[index], rules[0], run_rules[0], loadouts, accounts)


@entry_point
def advance_games(
    games: Array[Game],
    actions: Array[int],
    rules: Array[Rules],
    run_rules: Array[RunRules],
    rewards: Array[Float32],
) -> None:
    """Steps the games that are not finished, and encodes none."""
    for index in range(len(games)):
        game = games[index]
        if not game.is_finished:
            rewards[index] = take_action(game, rules[0], run_rules[0], actions[index], game.outcome)


@entry_point
def step_games(
    first: int,
    end: int,
    scratch: Array[Battle],
    actions: Array[int],
    games: Array[Game],
    restarts: bool,
    loadouts: Array[Battle],
    accounts: Array[Account],
    rules: Array[Rules],
    run_rules: Array[RunRules],
    step_types: Array[Int8],
    rewards: Array[Float32],
    discounts: Array[Float32],
    states: Array[Array[Int16]],
    action_features: Array[Array[Array[Int16]]],
    action_cards: Array[Array[Int16]],
    legal_actions: Array[Array[bool]],
) -> None:
    """Steps the games from `first` to `end`, and writes their time steps into the last seven arrays.

    Those arrays must be zeroed. With `restarts` a finished game starts its next episode, and otherwise it stays.
    """
    for index in range(first, end):
        game, following = games[index], games[min(index + 1, end - 1)]
        prefetch_bytes(following, _GAME_HEAD_BYTES)
        prefetch_battle(following.run.battle)
        if game.is_finished and restarts:
            _start(game, rules[0], run_rules[0], loadouts, accounts)
        elif game.is_finished:
            step_types[index] = _LAST
        elif actions[index] != STAY:
            rewards[index] = take_action(game, rules[0], run_rules[0], actions[index], game.outcome)
            step_types[index] = _LAST if game.is_finished else _MID
        discounts[index] = not game.is_finished or is_truncated(game)
        state, features = states[index], action_features[index]
        cards, legal = action_cards[index], legal_actions[index]
        observe(game, rules[0], run_rules[0], scratch[0], state, features, cards, legal)

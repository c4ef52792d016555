"""Encodes a game for the agent. Training, evaluation, replays and advice all use this one encoder."""

import numpy as np
from dm_env import specs

from gakumas_acme.battle.state import Battle
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Pile
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import NONE, RunRules
from gakumas_acme.compiled.jit import entry_point
from gakumas_acme.compiled.records import Array, Int16
from gakumas_acme.envs.encoding.battle import describe_option, encode_battle, preview_option
from gakumas_acme.envs.encoding.run import encode_run
from gakumas_acme.envs.encoding.run_options import compare_gains, encode_run_option
from gakumas_acme.envs.game import EMPTY, PLANNING, Game, between_battles
from gakumas_acme.envs.layout import (
    ACTION_COLUMNS,
    ACTION_COUNT,
    FLAG,
    OBSERVATION_LAYOUT,
    STATE_COLUMNS,
    block_start,
)
from gakumas_acme.envs.task import MODES

__all__ = ["OBSERVATION_LAYOUT", "observation_spec", "observe"]

_MODE, _SCENARIO, _STAGE, _REWARD = map(block_start, ("mode", "scenario", "stage", "reward"))
_LESSON, _EXAM = MODES.index("lesson"), MODES.index("exam")


def observation_spec(data: GameData) -> dict[str, specs.BoundedArray]:
    amounts = np.iinfo(np.int16)
    bounds = {
        "state": ((len(STATE_COLUMNS),), np.int16, amounts.min, amounts.max),
        "action_features": ((ACTION_COUNT, len(ACTION_COLUMNS)), np.int16, amounts.min, amounts.max),
        "action_cards": ((ACTION_COUNT,), np.int16, 0, len(data.card_features) - 1),
        "legal_actions": ((ACTION_COUNT,), np.bool_, False, True),
    }
    return {name: specs.BoundedArray(*arguments, name=name) for name, arguments in bounds.items()}


@entry_point
def observe(
    game: Game,
    rules: Rules,
    run_rules: RunRules,
    scratch: Battle,
    state: Array[Int16],
    action_features: Array[Array[Int16]],
    action_cards: Array[Int16],
    legal_actions: Array[bool],
) -> None:
    """Fills the last four, which must be zeroed."""
    task, run, battle = game.assignment, game.run, game.run.battle
    state[_MODE + task.mode] = FLAG
    state[_REWARD] = FLAG * task.clears
    if game.has_rivals:
        state[_SCENARIO + task.scenario] = state[_STAGE + run.stage] = FLAG
    if task.mode == PLANNING:
        encode_run(state, run, run_rules, rules)
        if between_battles(game):
            for slot in range(ACTION_COUNT):
                legal_actions[slot] = game.slots[slot] != EMPTY
                if legal_actions[slot] and not game.is_finished:
                    row, chosen = action_features[slot], run.options[game.slots[slot]]
                    action_cards[slot] = encode_run_option(row, game.preview, run, rules, run_rules, chosen)
            compare_gains(action_features, legal_actions)
            return
        # A run's battle also shows as the practice that it resembles, so that what was learnt there carries over.
        state[_MODE + (_LESSON if run.exam == NONE else _EXAM)] = FLAG
    encode_battle(state, battle, rules, game.par, game.line)
    for slot in range(ACTION_COUNT):
        option, row = game.slots[slot], action_features[slot]
        legal_actions[slot] = option != EMPTY
        if option == EMPTY and not battle.choice and slot < battle.pile_sizes[Pile.HAND]:
            option = battle.hand[slot]  # It cannot be played, but the player sees it.
        if option != EMPTY:
            action_cards[slot] = describe_option(row, battle, rules, option)
        if legal_actions[slot] and battle.option_count and not battle.choice:
            preview_option(row, scratch, battle, rules, option, game.par)

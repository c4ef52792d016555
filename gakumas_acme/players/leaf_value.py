"""A small learned estimate of a battle's final score, quick enough to steer every step of a rollout.

It reads the observation's battle columns. experiments/fit_players.py fits its weights.
"""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import numpy as np

from gakumas_acme.battle.flow import preview
from gakumas_acme.battle.state import DRINK_CAPACITY, FIRST_DRINK, SKIP, Battle, is_over
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.traits import Trait
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.records import Array, Float32, Int16, Record, UInt16
from gakumas_acme.compiled.vectors import add_scaled
from gakumas_acme.envs.columns import gather
from gakumas_acme.envs.encoding.battle import encode_battle, multiplier_in
from gakumas_acme.envs.game import must_end_turn
from gakumas_acme.envs.layout import STATE_BLOCKS, STATE_COLUMNS, block_start
from gakumas_acme.files.archives import read_archive, write_archive
from gakumas_acme.files.storage import ASSETS

WEIGHTS_FILE = ASSETS / "players" / "leaf_value.npz"
_KIND, _VERSION = "leaf value", 1
LAYERS = ("first", "first_bias", "second", "second_bias", "last", "last_bias")
WIDTH, SECOND_WIDTH = 128, 32
# The network gives the logarithm of this plus the points still to come per turn.
POINTS_OFFSET = 10.0

# After the battle's columns come the traits of the drinks in hand, and those of the option just taken
# that a preview may have left undone.
_DRINKS = block_start("lasting") + len(STATE_BLOCKS["lasting"])
_EFFECT_TRAIT_COUNT = int(Trait.COST)
_UNDONE = _DRINKS + _EFFECT_TRAIT_COUNT
_UNDONE_TRAITS = tuple(int(trait) for trait in (Trait.DRAW, Trait.HOLD, Trait.REPLAY, Trait.UTILITY))
INPUT_COLUMNS = (
    *STATE_COLUMNS[:_DRINKS],
    *(f"drinks.{Trait(trait).word}" for trait in range(_EFFECT_TRAIT_COUNT)),
    *(f"undone.{Trait(trait).word}" for trait in _UNDONE_TRAITS),
)
INPUTS = len(INPUT_COLUMNS)
LARGEST_INPUT = 2047
_NO_PAR = 10**15  # Leaves the columns about passing at zero: the estimate is of the score alone.


class LeafValue(Record):
    """The weights, and room to work in."""

    first: Annotated[Array[Array[Float32]], INPUTS, WIDTH]
    second: Annotated[Array[Array[Float32]], WIDTH, SECOND_WIDTH]
    first_bias: Annotated[Array[Float32], WIDTH]
    second_bias: Annotated[Array[Float32], SECOND_WIDTH]
    last: Annotated[Array[Float32], SECOND_WIDTH]
    hidden: Annotated[Array[Float32], WIDTH]  # The first layer's sums for the inputs `seen`.
    second_hidden: Annotated[Array[Float32], SECOND_WIDTH]
    squashed: Annotated[Array[Float32], 2 * LARGEST_INPUT + 1]
    rows: Annotated[Array[UInt16], INPUTS]
    inputs: Annotated[Array[Int16], INPUTS]
    seen: Annotated[Array[Int16], INPUTS]
    last_bias: Float32
    best_worth: float  # Of the option that `best_option` last gave.
    after: Battle


def squash_table() -> np.ndarray:
    """The network's view of each input from -LARGEST_INPUT to LARGEST_INPUT."""
    amounts = np.arange(-LARGEST_INPUT, LARGEST_INPUT + 1)
    return (np.sign(amounts) * np.log1p(np.abs(amounts) / 3) / 2).astype(np.float32)


def save_weights(path: Path, weights: Mapping[str, np.ndarray]) -> None:
    write_archive(path, _KIND, _VERSION, {"columns": INPUT_COLUMNS}, weights)


def load_weights(path: Path) -> dict[str, np.ndarray]:
    """The weights for today's inputs. A column that the file does not name has no say in the estimate."""
    header, weights = read_archive(path, _KIND, _VERSION)
    return weights | {"first": gather(weights["first"], header["columns"], INPUT_COLUMNS)}


def new_leaf_value(weights: Mapping[str, np.ndarray] | None = None) -> Any:
    """An array of one `LeafValue`, by default with the trained weights. Each thread needs its own."""
    value = LeafValue.zeros(1)
    weights = load_weights(WEIGHTS_FILE) if weights is None else weights
    for layer in LAYERS:
        value[layer] = weights[layer]
    value["squashed"] = squash_table()
    return value


@compiled
def forget(value: LeafValue) -> None:
    """Clears the running sums, so that their rounding does not depend on what was estimated before."""
    value.seen[:] = 0
    for unit in range(WIDTH):
        value.hidden[unit] = value.first_bias[unit]


@compiled
def _log_points(value: LeafValue) -> float:
    """Runs the network on `inputs`. Successive positions are alike, so only changed inputs are added in."""
    inputs, seen, rows, count = value.inputs, value.seen, value.rows, 0
    for index in range(INPUTS):
        inputs[index] = max(-LARGEST_INPUT, min(LARGEST_INPUT, inputs[index]))
    # Both layers first list the rows that they need, because a branch on each would be unpredictable.
    for index in range(INPUTS):
        rows[count] = index
        count += inputs[index] != seen[index]
    for at in range(count):
        row = rows[at]
        change = value.squashed[LARGEST_INPUT + inputs[row]] - value.squashed[LARGEST_INPUT + seen[row]]
        seen[row] = inputs[row]
        add_scaled(value.hidden, 0, value.first[row], change, WIDTH)
    count = 0
    for unit in range(WIDTH):
        rows[count] = unit
        count += value.hidden[unit] > 0
    for unit in range(SECOND_WIDTH):
        value.second_hidden[unit] = value.second_bias[unit]
    for at in range(count):
        add_scaled(value.second_hidden, 0, value.second[rows[at]], value.hidden[rows[at]], SECOND_WIDTH)
    total = value.last_bias
    for unit in range(SECOND_WIDTH):
        total += value.last[unit] * max(0.0, value.second_hidden[unit])
    return min(20.0, total)


@compiled
def multipliers_left(battle: Battle) -> float:
    total = 0
    for turns in range(min(battle.stats[Stat.TURNS_LEFT], 64)):
        total += multiplier_in(battle, turns)
    return total / 1000


@compiled
def final_worth(battle: Battle) -> float:
    """The score of a finished battle, with under two points more for the drinks and stamina that are left."""
    spared = min(999, battle.stats[Stat.STAMINA])
    for drink in battle.drinks:
        spared += 1000 * (drink != 0)
    return battle.stats[Stat.SCORE] + 1 + spared / (1000 * (DRINK_CAPACITY + 1))


@entry_point
def estimate(value: LeafValue, battle: Battle, rules: Rules, option: int) -> float:
    """The final score to expect after an option. It leaves the preview in `after`, and its `inputs`."""
    after, inputs = value.after, value.inputs
    preview(after, battle, rules, option)
    if is_over(after):  # It reaches the cap.
        return final_worth(after)
    if option == SKIP and not battle.choice:
        after.stats[Stat.USES] = 0
    inputs[:] = 0
    encode_battle(inputs, after, rules, _NO_PAR, 0)
    for slot in range(DRINK_CAPACITY):
        effects = rules.drinks[after.drinks[slot]].effects
        for effect in range(effects.first, effects.first + effects.count):
            add_scaled(inputs, _DRINKS, rules.effect_traits[effect], 1, _EFFECT_TRAIT_COUNT)
    if after.unseen_cards and option < FIRST_DRINK and not battle.choice:
        for index, trait in enumerate(_UNDONE_TRAITS):
            inputs[_UNDONE + index] = rules.card_traits[battle.cards[option].row, trait]
    worth = after.stats[Stat.SCORE] + (math.exp(_log_points(value)) - POINTS_OFFSET) * multipliers_left(after)
    # Among ways to a cap that all seem sure, the higher estimate is still the safer one.
    return min(worth, after.score_cap + 1 - after.score_cap / max(1.0, worth)) if after.score_cap else worth


@entry_point
def best_option(value: LeafValue, battle: Battle, rules: Rules, may_drink: bool) -> int:
    if must_end_turn(battle):
        value.best_worth = estimate(value, battle, rules, SKIP)
        return SKIP
    best, value.best_worth = SKIP, -math.inf
    for index in range(battle.option_count):
        if FIRST_DRINK <= battle.options[index] < SKIP and not may_drink:
            continue
        worth = estimate(value, battle, rules, battle.options[index])
        if worth > value.best_worth:
            best, value.best_worth = int(battle.options[index]), worth
    return best

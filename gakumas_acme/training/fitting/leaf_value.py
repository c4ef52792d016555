"""Fits the leaf value by TD(lambda) on its own play, as TD-Gammon did."""

from collections.abc import Callable
from typing import Annotated, Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from gakumas_acme.battle.flow import act
from gakumas_acme.battle.state import Battle, is_over
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.tables import Rules
from gakumas_acme.catalog.terms import Stat
from gakumas_acme.catalog.world import World
from gakumas_acme.chance import Stream, below, happens
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.episodes import start_episode
from gakumas_acme.envs.game import Game
from gakumas_acme.jit import compiled, entry_point
from gakumas_acme.players import leaf_value
from gakumas_acme.players.leaf_value import INPUTS, LARGEST_INPUT, POINTS_OFFSET, LeafValue
from gakumas_acme.records import Array, Float32, Int16, Record
from gakumas_acme.training.fitting import TASKS

_LAMBDA = 0.6
_EXPLORATION_PERMIL = 80
_LONGEST_BATTLE = 120
_MINIBATCH, _MINIBATCHES = 512, 64
_LEARNING_RATE = 2e-3


class _Trail(Record):
    """What a battle's decisions need to be given their targets."""

    luck: Stream
    scores: Annotated[Array[float], _LONGEST_BATTLE]
    multipliers: Annotated[Array[float], _LONGEST_BATTLE]
    best_worths: Annotated[Array[float], _LONGEST_BATTLE]
    explored: Annotated[Array[int], _LONGEST_BATTLE]


@compiled
def _write_targets(targets: Array[Float32], trail: _Trail, steps: int, final_score: float) -> None:
    outcome = final_score
    for step in range(steps - 1, -1, -1):
        targets[step] = POINTS_OFFSET + max(0.0, outcome - trail.scores[step]) / trail.multipliers[step]
        # What follows an exploring move says nothing about good play before it.
        trust = 0.0 if trail.explored[step] else _LAMBDA
        outcome = trust * outcome + (1 - trust) * trail.best_worths[step]


@entry_point
def _play(
    inputs: Array[Array[Float32]],
    targets: Array[Float32],
    games: Array[Game],
    value: LeafValue,
    trail: _Trail,
    loadouts: Array[Battle],
    rules: Rules,
    world: World,
    card_traits: Array[Array[Int16]],
    effect_traits: Array[Array[Int16]],
) -> float:
    """Fills all but the last `_LONGEST_BATTLE` rows at least. Returns the geometric mean of score over par."""
    row, battles, log_sum = 0, 0, 0.0
    while row < len(targets) - _LONGEST_BATTLE:
        game = games[battles % len(games)]
        start_episode(game, rules, world, loadouts)
        battle, steps = game.run.battle, 0
        battle.score_cap = 0
        leaf_value.forget(value)
        while not is_over(battle) and steps < _LONGEST_BATTLE:
            option = leaf_value.best_option(value, battle, rules, card_traits, effect_traits, True)
            trail.best_worths[steps], trail.explored[steps] = (
                value.best_worth,
                happens(trail.luck, _EXPLORATION_PERMIL),
            )
            if trail.explored[steps]:
                option = battle.options[below(trail.luck, battle.option_count)]
            leaf_value.estimate(value, battle, rules, card_traits, effect_traits, option)
            for index in range(INPUTS):
                inputs[row + steps, index] = value.squashed[LARGEST_INPUT + value.inputs[index]]
            trail.scores[steps] = value.after.stats[Stat.SCORE]
            trail.multipliers[steps] = leaf_value.multipliers_left(value.after)
            act(battle, rules, option)
            steps += 1
        if is_over(battle):
            _write_targets(targets[row:], trail, steps, battle.stats[Stat.SCORE])
            row += steps
        battles += 1
        log_sum += np.log(battle.stats[Stat.SCORE] / game.par + 0.01)
    return np.exp(log_sum / battles)


def _initial_weights(rng: np.random.Generator) -> dict[str, np.ndarray]:
    blank = LeafValue.new()
    weights = {layer: np.zeros_like(getattr(blank, layer)) for layer in leaf_value.LAYERS}
    for layer, scale in (("first", 1.0), ("second", 1.4), ("last", 0.1)):
        weights[layer] += scale * rng.normal(size=weights[layer].shape) / np.sqrt(len(weights[layer]))
    weights["last_bias"] += np.log(4 * POINTS_OFFSET)
    return weights


def _loss(weights: Any, inputs: Any, targets: Any) -> Any:
    """The gamma deviance: least at the mean, and alike for weak decks and strong ones."""
    hidden = jax.nn.relu(inputs @ weights["first"] + weights["first_bias"])
    hidden = jax.nn.relu(hidden @ weights["second"] + weights["second_bias"])
    excess = jnp.log(targets) - (hidden @ weights["last"] + weights["last_bias"])
    return jnp.mean(jnp.exp(excess) - excess - 1)


def train_leaf_value(
    data: GameData, rounds: int, seed: int, report: Callable[[str], None], start: Any = None
) -> dict[str, np.ndarray]:
    """A round plays and then learns from 32,768 decisions. Returns the weights."""
    rng = np.random.default_rng(seed)
    weights = _initial_weights(rng) if start is None else dict(start)
    schedule = optax.warmup_cosine_decay_schedule(
        0, _LEARNING_RATE, _MINIBATCHES, (rounds + 1) * _MINIBATCHES, 1e-5
    )
    optimiser = optax.chain(optax.clip_by_global_norm(1.0), optax.adam(schedule))
    state = optimiser.init(weights)

    @jax.jit
    def update(weights: Any, state: Any, inputs: Any, targets: Any) -> Any:
        loss, gradients = jax.value_and_grad(_loss)(weights, inputs, targets)
        updates, state = optimiser.update(gradients, state)
        return optax.apply_updates(weights, updates), state, loss

    games, trail = BatchEnvironment(data, TASKS, len(TASKS), seed).games, _Trail.new()
    trail.luck.position = seed
    tables: tuple[Any, ...] = (
        Battle.zeros(0),
        data.rules,
        data.world,
        data.features.card_traits,
        data.features.effect_traits,
    )
    samples = _MINIBATCH * _MINIBATCHES
    inputs: Any = np.zeros((samples + _LONGEST_BATTLE, INPUTS), np.float32)
    targets: Any = np.zeros(len(inputs), np.float32)
    recent = []
    for number in range(1, rounds + 1):
        score = _play(inputs, targets, games, leaf_value.new_leaf_value(weights)[0], trail, *tables)
        for rows in rng.permutation(samples).reshape(_MINIBATCHES, _MINIBATCH):
            weights, state, loss = update(weights, state, inputs[rows], targets[rows])
        recent.append((score, float(loss)))
        if number % 25 == 0:
            report(
                "round {}: score {:.3f} of par, loss {:.4f}".format(number, *np.mean(recent[-25:], axis=0))
            )
    return {layer: np.asarray(weights[layer]) for layer in leaf_value.LAYERS}

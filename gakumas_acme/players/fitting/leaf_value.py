"""Fits the leaf value by temporal differences on its own play.

Each position trains several of its options, played on under the same draws. Luck and the deck's strength
then cancel out of the differences between them, and those differences are what a player needs.
"""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from gakumas_acme.agents.soap import one_blas_thread, soap
from gakumas_acme.battle.flow import act
from gakumas_acme.battle.state import Battle, copy_battle, is_over
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import RunRules
from gakumas_acme.compiled.chance import Stream, below, happens
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.records import Array, Float32, Record
from gakumas_acme.envs.assignments import assign
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.episodes import start_episode
from gakumas_acme.envs.game import MOST_DECISIONS, Game
from gakumas_acme.envs.task import Task
from gakumas_acme.players import leaf_value
from gakumas_acme.players.fitting import TASKS
from gakumas_acme.players.leaf_value import INPUTS, LARGEST_INPUT, POINTS_OFFSET, LeafValue

_SIBLINGS = 4
_EXPLORATION_PERMIL = 50
_MINIBATCH, _MINIBATCHES = 128, 64
_LEARNING_RATE = 2e-3
# How much more the differences between a position's options matter than their common level.
_CONTRAST = 10
_HORIZON = 2  # Turns.


class _Sample(Record):
    """One option of a position. Scores count from that position on."""

    gained: Float32  # By the option itself.
    multipliers: Float32  # Of the turns left; 0 marks padding.
    target: Float32


class _Bench(Record):
    value: LeafValue
    luck: Stream
    line: Battle


@compiled
def _look_ahead(bench: _Bench, battle: Battle, option: int, rules: Rules) -> float:
    """The final score to expect, judged a few turns after the option. Siblings meet the same draws."""
    line = bench.line
    copy_battle(line, battle)
    act(line, rules, option)
    while not is_over(line) and line.decisions < MOST_DECISIONS:
        option = leaf_value.best_option(bench.value, line, rules, True)
        if line.stats[Stat.TURN] >= battle.stats[Stat.TURN] + _HORIZON:
            return bench.value.best_worth
        act(line, rules, option)
    return line.stats[Stat.SCORE]


@entry_point
def _play(
    inputs: Array[Array[Array[Float32]]],
    samples: Array[Array[_Sample]],
    games: Array[Game],
    bench: _Bench,
    loadouts: Array[Battle],
    rules: Rules,
    run_rules: RunRules,
) -> float:
    """Fills `inputs` and the zeroed `samples`. Returns the geometric mean of score over par."""
    row, battles, log_sum, value = 0, 0, 0.0, bench.value
    while row < len(samples):
        game = games[battles % len(games)]
        start_episode(game, rules, run_rules, loadouts)
        battle = game.run.battle
        battle.score_cap = 0
        leaf_value.forget(value)
        while not is_over(battle) and battle.decisions < MOST_DECISIONS // 4:
            count, score = battle.option_count, battle.stats[Stat.SCORE]
            first = below(bench.luck, count)
            for sibling in range(min(count, _SIBLINGS) if row < len(samples) else 0):
                option, sample = battle.options[(first + sibling) % count], samples[row, sibling]
                leaf_value.estimate(value, battle, rules, option)
                for index in range(INPUTS):
                    inputs[row, sibling, index] = value.squashed[LARGEST_INPUT + value.inputs[index]]
                sample.gained = value.after.stats[Stat.SCORE] - score
                sample.multipliers = leaf_value.multipliers_left(value.after)
                sample.target = _look_ahead(bench, battle, option, rules) - score
            row += 1
            option = leaf_value.best_option(value, battle, rules, True)
            act(battle, rules, battle.options[first] if happens(bench.luck, _EXPLORATION_PERMIL) else option)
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


def _loss(weights: Any, inputs: Any, gained: Any, multipliers: Any, target: Any) -> Any:
    """Squared errors relative to the position's worth, so that weak decks count as much as strong ones."""
    hidden = jax.nn.relu(inputs.reshape(-1, INPUTS) @ weights["first"] + weights["first_bias"])
    hidden = jax.nn.relu(hidden @ weights["second"] + weights["second_bias"])
    points = jnp.exp(hidden @ weights["last"] + weights["last_bias"]).reshape(target.shape)
    is_real = multipliers > 0
    worth = gained + points * multipliers
    scale = jax.lax.stop_gradient(jnp.mean(worth, axis=1, where=is_real, keepdims=True))
    errors = (worth - POINTS_OFFSET * multipliers - target) / scale
    level = jnp.mean(errors, axis=1, where=is_real, keepdims=True)
    contrast = jnp.mean(optax.huber_loss(errors - level, delta=0.5), where=is_real)
    return jnp.mean(optax.huber_loss(level)) + _CONTRAST * contrast


def train_leaf_value(
    data: GameData, rounds: int, seed: int, report: Callable[[str], None], loadouts: str | None = None
) -> dict[str, np.ndarray]:
    """A round plays and then learns from 8,192 positions. Returns the weights.

    Given a file of `loadouts`, half the games are played with those.
    """
    rng = np.random.default_rng(seed)
    weights = _initial_weights(rng)
    schedule = optax.warmup_cosine_decay_schedule(
        0, _LEARNING_RATE, _MINIBATCHES, (rounds + 1) * _MINIBATCHES, 1e-5
    )
    optimiser = soap(schedule)
    state = optimiser.init(weights)

    @jax.jit
    def update(weights: Any, state: Any, *batch: Any) -> Any:
        loss, gradients = jax.value_and_grad(_loss)(weights, *batch)
        updates, state = optimiser.update(gradients, state, weights)
        return optax.apply_updates(weights, updates), state, loss

    tasks = [*TASKS, *[Task(loadouts=loadouts)] * (len(TASKS) if loadouts else 0)]
    envs = BatchEnvironment(data, tasks, len(tasks), seed)
    envs.reset()
    games, bench = envs.get_state(copy=False).records, _Bench.new()
    bench.luck.position = seed
    tables: tuple[Any, ...] = (assign(data, tasks)[1], data.rules, data.run_rules)
    positions = _MINIBATCH * _MINIBATCHES
    inputs: Any = np.zeros((positions, _SIBLINGS, INPUTS), np.float32)
    recent = []
    for number in range(1, rounds + 1):
        samples = _Sample.zeros(positions * _SIBLINGS).reshape(positions, _SIBLINGS)
        bench.value = leaf_value.new_leaf_value(weights)[0]
        score = _play(inputs, samples, games, bench, *tables)
        with one_blas_thread():
            for rows in rng.permutation(positions).reshape(_MINIBATCHES, _MINIBATCH):
                fields = (samples[field][rows] for field in ("gained", "multipliers", "target"))
                weights, state, loss = update(weights, state, inputs[rows], *fields)
            recent.append((score, float(loss)))
        if number % 25 == 0:
            report(
                "round {}: score {:.3f} of par, loss {:.4f}".format(number, *np.mean(recent[-25:], axis=0))
            )
    return {layer: np.asarray(weights[layer]) for layer in leaf_value.LAYERS}

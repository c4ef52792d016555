"""Fits the scripted player: the worth of cards by regression, and then its prices by an evolution strategy."""

import functools
import json
from collections.abc import Callable
from typing import Any

import numpy as np

from gakumas_acme.battle.state import TURN_CAPACITY
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import FAMILIES, SCENARIOS, family_of
from gakumas_acme.catalog.model.run_effects import Style
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import NONE, RunRules
from gakumas_acme.compiled.jit import entry_point
from gakumas_acme.compiled.records import Array
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.game import MOST_DECISIONS
from gakumas_acme.envs.task import Task
from gakumas_acme.players.fitting.evolution import evolve
from gakumas_acme.players.greedy import GreedyPlayer
from gakumas_acme.players.projection import Projection
from gakumas_acme.players.scripted import (
    CARD_WORDS,
    SCRIPT_VERSION,
    SCRIPTED_FAMILIES,
    Price,
    Script,
    scripted_option,
)
from gakumas_acme.produce.accounts import draw_account
from gakumas_acme.produce.flow import decide, start_run
from gakumas_acme.produce.results import evaluation
from gakumas_acme.produce.state import Decision, Run

_EXAMS = tuple(
    Task("exam", name) for name in ("first_star_master", "first_star_legend", "nia_pro", "nia_master")
)
_GAMES, _BATCHES, _RIDGE = 2048, 60, 0.03
_RUNS, _PAIRS = 24, 48
# Evaluation alone would trade many failed runs for a few brilliant ones.
_COMPLETION_BONUS = 2000


def _played_exams(envs: BatchEnvironment, player: GreedyPlayer) -> tuple[np.ndarray, ...]:
    """For a batch of exams: the idol, the deck's mean features, what else explains the score, and its log."""
    data, timestep = envs.data, envs.reset()
    runs = envs.get_state().records["run"]
    scores, finished = np.zeros(envs.size), np.zeros(envs.size, bool)
    while not finished.all():
        timestep = envs.step(player.act(envs, timestep))
        ending = timestep.last() & ~finished
        scores[ending], finished = envs.outcomes["score"][ending], finished | ending
    features = np.column_stack(
        [
            data.rules.card_traits[: len(data.index.card_keys)],
            data.run_rules.cards["rarity"][: len(data.index.card_keys)],
        ]
    )
    held = np.arange(runs["deck"].shape[1]) < runs["card_count"][:, None]
    decks = np.einsum("gc,gcf->gf", held, features[runs["deck"] * held]) / runs["card_count"][:, None]
    turns = runs["battle"]["turn_multipliers"] * (
        np.arange(TURN_CAPACITY) < runs["battle"]["turn_count"][:, None]
    )
    others = [
        runs["drink_count"],
        runs["item_count"],
        runs["battle"]["stats"][:, Stat.STAMINA],
        runs["card_count"],
    ]
    others += [runs["scenario"] == SCENARIOS.index(task.scenario) for task in _EXAMS]
    return (
        runs["account"]["idol"],
        decks,
        np.column_stack(others),
        np.log(5 + 1000 * scores / turns.sum(axis=1)),
    )


def _fit_cards(data: GameData, player: GreedyPlayer, seed: int) -> np.ndarray:
    """[style, feature]: what each adds to the log of the score, as a mean over the deck."""
    envs = BatchEnvironment(data, _EXAMS, _GAMES, seed)
    idols, decks, others, scores = map(
        np.concatenate, zip(*(_played_exams(envs, player) for _ in range(_BATCHES)), strict=True)
    )
    table = np.column_stack([decks, others, scores])
    for idol in np.unique(idols):  # An idol's own card and item are not the deck builder's to choose.
        table[idols == idol] -= table[idols == idol].mean(axis=0)
    weights = np.zeros((len(Style), len(CARD_WORDS)))
    for style in Style:
        rows = table[data.run_rules.idols["style"][idols] == style]
        scale = rows[:, :-1].std(axis=0) + 1e-6
        inputs = rows[:, :-1] / scale
        gram = inputs.T @ inputs + _RIDGE * (len(rows) + 1) * np.eye(len(scale))
        weights[style] = (np.linalg.solve(gram, inputs.T @ rows[:, -1]) / scale)[: len(CARD_WORDS)]
    return weights


@entry_point
def _mean_result(
    scripts: Array[Script],
    work: Projection,
    run: Run,
    rules: Rules,
    run_rules: RunRules,
    scenarios: Array[int],
    first_seed: int,
) -> float:
    total = 0.0
    for number in range(_RUNS):
        scenario, seed = scenarios[number % len(scenarios)], first_seed + number
        draw_account(run, run_rules, scenario, NONE, seed)
        start_run(run, rules, run_rules, scenario, seed)
        while run.decision != Decision.OVER and not (
            run.decision == Decision.BATTLE and run.battle.decisions >= MOST_DECISIONS
        ):
            decide(run, rules, run_rules, scripted_option(scripts, work, run, rules, run_rules))
        total += evaluation(run, run_rules) + _COMPLETION_BONUS * run.completed
    return total / _RUNS


def tune_scripted(data: GameData, generations: int, seed: int, report: Callable[[str], None]) -> str:
    """Starts from the shipped prices, and returns all of the weights as JSON."""
    player, rng, run = GreedyPlayer(), np.random.default_rng(seed), Run.new()
    scripts = player.scripts
    scripts["card_weights"] = cards = _fit_cards(data, player, seed)
    tables = (data.rules, data.run_rules)

    def tune_prices(script: Script, family: str) -> dict[str, float]:
        scenarios: Any = np.flatnonzero([family_of(name) == family for name in SCENARIOS])

        def mean_result(first_seed: int, prices: np.ndarray) -> float:
            script.prices[:] = prices
            return _mean_result(scripts, player.work[0], run, *tables, scenarios, first_seed)

        tuned = evolve(
            script.prices.copy(),
            lambda: functools.partial(mean_result, int(rng.integers(1 << 40))),
            lambda number, _, result: report(f"{family}, generation {number}: {result:.0f}"),
            rng,
            generations,
            _PAIRS,
        )
        return {price.word: float(f"{tuned[price]:.3g}") for price in Price}

    prices = {family: tune_prices(scripts[FAMILIES.index(family)], family) for family in SCRIPTED_FAMILIES}
    by_style = {
        style.word: {
            word: round(weight, 3)
            for word, weight in zip(CARD_WORDS, cards[style], strict=True)
            if abs(weight) >= 0.001
        }
        for style in Style
    }
    return json.dumps({"version": SCRIPT_VERSION, "prices": prices, "cards": by_style}, indent=2) + "\n"

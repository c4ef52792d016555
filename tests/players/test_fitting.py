import json

import numpy as np
from playing import finish

from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.task import Task
from gakumas_acme.players import leaf_value
from gakumas_acme.players.fitting.decks import evolve_decks
from gakumas_acme.players.fitting.evolution import evolve
from gakumas_acme.players.fitting.greedy import tune_greedy
from gakumas_acme.players.fitting.leaf_value import train_leaf_value
from gakumas_acme.players.projection import Weight
from gakumas_acme.players.random import RandomPlayer
from gakumas_acme.players.registry import make_player
from gakumas_acme.players.search import SearchPlayer


def test_a_few_rounds_give_a_leaf_value_that_plays_well(starter, tmp_path, monkeypatch):
    monkeypatch.setattr(leaf_value, "WEIGHTS_FILE", tmp_path / "weights.npz")
    leaf_value.save_weights(leaf_value.WEIGHTS_FILE, train_leaf_value(starter, 8, 0, print))
    random, fitted = (
        finish(BatchEnvironment(starter, [Task("exam", "nia_pro")], 256), player)[0]["score"].mean()
        for player in (RandomPlayer(), SearchPlayer(0))
    )
    assert fitted > 1.3 * random


def test_the_leaf_value_finds_its_columns_by_name_and_gives_a_new_one_no_weight(tmp_path, monkeypatch):
    shipped, columns = leaf_value.load_weights(leaf_value.WEIGHTS_FILE), leaf_value.INPUT_COLUMNS
    new = columns.index("stat.genki")
    order = np.random.default_rng(0).permutation(np.delete(np.arange(len(columns)), new))
    with monkeypatch.context() as earlier:
        earlier.setattr(leaf_value, "INPUT_COLUMNS", [columns[row] for row in order])
        leaf_value.save_weights(tmp_path / "earlier.npz", shipped | {"first": shipped["first"][order]})
    first = leaf_value.load_weights(tmp_path / "earlier.npz")["first"]
    assert len(set(columns)) == len(columns)
    assert np.array_equal(first[order], shipped["first"][order])
    assert shipped["first"][new].any() and not first[new].any()


def test_evolution_finds_the_best_weights_through_luck_that_a_pair_shares():
    rng, best = np.random.default_rng(0), np.array([0.2, 1, 30])

    def draw_games():
        luck = rng.normal(scale=1000)
        return lambda weights: luck - np.sum(np.log(weights / best) ** 2)

    np.testing.assert_allclose(evolve(np.ones(3), draw_games, lambda *_: None, rng, 80, 12), best, rtol=0.1)


def test_tuning_gives_a_positive_number_for_each_weight(starter):
    weights = json.loads(tune_greedy(starter, 1, 0, print))
    assert list(weights) == [weight.word for weight in Weight]
    assert min(weights.values()) > 0


def test_evolved_decks_repeat_from_a_seed_and_outscore_drawn_ones(starter, tmp_path):
    decks = evolve_decks(starter, 6, "training", 0, 0, print)
    assert decks == evolve_decks(starter, 6, "training", 0, 0, print)
    (tmp_path / "decks.json").write_text(decks)
    drawn = [
        Task("exam", name, loadouts="drawn")
        for name in ("nia_master", "first_star_master", "first_star_legend")
    ]
    evolved_score, drawn_score = (
        np.log(
            finish(BatchEnvironment(starter, tasks, 300), make_player("greedy", starter))[0]["score"] + 1
        ).mean()
        for tasks in ([Task(loadouts=tmp_path / "decks.json")], drawn)
    )
    assert evolved_score > drawn_score + 0.2

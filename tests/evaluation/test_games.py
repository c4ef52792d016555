import numpy as np
import pytest
from fake_factory import FakeFactory
from fake_games import PickTheLargest

from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation import games, seeds, statistics
from gakumas_acme.evaluation.compare import evaluate
from gakumas_acme.evaluation.saved_games import load_games, save_games
from gakumas_acme.training.demonstrations import demonstrations, shuffled_batches


class UnevenLengths(PickTheLargest):
    def reset(self, seeds):
        self.turns = 1 + np.array(seeds) % 4
        return super().reset(seeds)

    def pay(self, actions):
        return self.amounts[np.arange(self.size), actions] / 10


SIMULATOR = FakeFactory(game=UnevenLengths)


def play(player, game_seeds, seed=0):
    return games.play(SIMULATOR, SIMULATOR.make_player(player, seed), Task(), np.array(game_seeds))


def test_a_seed_gives_the_same_game_wherever_it_falls_in_the_batches():
    many = play("greedy", range(300))
    for seed in (0, 255, 256, 299):
        assert play("greedy", [seed]).outcomes[0] == many.outcomes[seed]
    np.testing.assert_array_equal((many.moves >= 0).sum(axis=1), 1 + many.seeds % 4)


def test_best_games_replay_to_the_best_result_of_each_seed():
    attempts = [play("random", range(300), seed) for seed in range(3)]
    best = games.best_games(attempts)
    highest = np.max([attempt.outcomes["objective"] for attempt in attempts], axis=0)
    np.testing.assert_array_equal(best.outcomes["objective"], highest)

    examples = demonstrations(SIMULATOR, [best], discount=1.0)
    assert len(examples.action) == (best.moves >= 0).sum()
    assert examples.observation["legal_actions"][np.arange(len(examples.action)), examples.action].all()
    openings = examples.observation["state"][:, 0] == 0
    np.testing.assert_allclose(np.sort(examples.value_target[openings]), np.sort(highest), atol=1e-5)


def test_saved_games_that_changed_are_named_and_the_rest_load(tmp_path):
    played = play("greedy", range(300))
    moves, outcomes = played.moves.copy(), played.outcomes.copy()
    outcomes["score"][5] += 1
    moves[7, 3], moves[8, 1], moves[299, 0] = games.NO_MOVE, 0, 100  # Too short, too long, and illegal.
    save_games(
        tmp_path / "games.npz", [games.Games(Task(), played.seeds, moves, outcomes)], SIMULATOR.provenance
    )
    warnings = []
    (loaded,) = load_games(tmp_path / "games.npz", FakeFactory("other", game=UnevenLengths), warnings.append)
    assert "4 of 300: seeds 5, 7, 8, 299" in warnings[0] and "tiny there and other here" in warnings[0]
    same = np.delete(played.seeds, [5, 7, 8, 299])
    assert loaded.task == played.task and np.array_equal(loaded.seeds, same)
    assert np.array_equal(loaded.moves, played.moves[same]) and np.array_equal(
        loaded.outcomes, outcomes[same]
    )


def test_games_of_which_none_replays_are_refused(tmp_path):
    played = play("greedy", range(5))
    played.outcomes["score"] += 1
    save_games(tmp_path / "games.npz", [played], SIMULATOR.provenance)
    with pytest.raises(GakumasError, match="none of the games"):
        load_games(tmp_path / "games.npz", SIMULATOR)
    with pytest.raises(GakumasError, match="do not replay"):
        demonstrations(SIMULATOR, [played], 1.0)


@pytest.mark.parametrize(("count", "batch_size", "epochs"), [(1, 64, 1), (100, 7, 3), (64, 64, 2)])
def test_bc_sees_every_example_in_full_batches(count, batch_size, epochs):
    batches = shuffled_batches(count, batch_size, epochs, seed=0)
    assert batches.shape[1] == batch_size
    assert np.bincount(batches.ravel(), minlength=count).min() >= epochs
    assert batches.size < count * epochs + batch_size


def test_seeds_for_training_choosing_and_reporting_never_meet():
    drawn = [seeds.for_training(7, 5000), seeds.first(seeds.SELECTION, 5000), seeds.first(seeds.REPORT, 5000)]
    assert len(np.unique(drawn)) == 15_000


def with_scores(*scores):
    played = play("greedy", range(len(scores)))
    played.outcomes["score"] = played.outcomes["objective"] = scores
    return played


def test_a_paired_difference_has_student_s_interval():
    difference = statistics.paired_difference(with_scores(101, 202, 303), with_scores(100, 200, 300))
    np.testing.assert_allclose(difference["ci95"], [2 - 2.4841, 2 + 2.4841], atol=1e-3)


def test_of_two_near_means_the_steadier_wins():
    assert statistics.steadiness([with_scores(10, 10)]) > statistics.steadiness([with_scores(1, 21)])


def test_evaluate_compares_each_player_with_the_first():
    (first, second), _ = evaluate(SIMULATOR, ["random", "greedy"], {"a": Task()}, np.arange(100))
    assert "difference" not in first
    assert second["difference"]["mean"] == pytest.approx(second["mean"] - first["mean"])
    assert second["difference"]["ci95"][0] > 0
    assert second["difference"]["se"] < second["se"]

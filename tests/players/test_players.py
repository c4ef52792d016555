import numpy as np
import pytest
from playing import LOADOUT, PRACTICES, RUNS, finish, scramble_hidden, write_json

from gakumas_acme import GakumasError
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.layout import SKIP_SLOT
from gakumas_acme.envs.task import Task
from gakumas_acme.players.random import RandomPlayer
from gakumas_acme.players.registry import make_player
from gakumas_acme.players.search import SearchPlayer

FINAL = Task("exam", "nia_master")


def mean_log_score(data, name, task, games):
    outcomes, _ = finish(BatchEnvironment(data, [task], games), make_player(name, data))
    return np.log1p(outcomes["score"]).mean()


def positions(data, tasks, games, steps):
    envs, player = BatchEnvironment(data, tasks, games), RandomPlayer()
    timestep = envs.reset()
    for _ in range(steps):
        timestep = envs.step(player.act(envs, timestep))
    return envs, envs.observe()


def loadout_position(tmp_path, data, reward="score", **changes):
    task = Task(loadouts=write_json(tmp_path / "loadout.json", LOADOUT | changes), exam_reward_mode=reward)
    envs = BatchEnvironment(data, [task], 1)
    return envs, envs.reset()


def test_each_player_beats_the_one_before(starter):
    random, greedy, search = (
        mean_log_score(starter, name, FINAL, 64) for name in ("random", "greedy", "search:60")
    )
    assert greedy > random + np.log(1.5)
    assert search > greedy + np.log(1.1)


@pytest.mark.parametrize("name", ["random", "greedy", "search:0", "search:6"])
def test_every_player_finishes_every_mode(starter, name):
    tasks = [*PRACTICES[::5], *RUNS[::4]]
    outcomes, _ = finish(BatchEnvironment(starter, tasks, len(tasks)), make_player(name, starter))
    assert (outcomes["score"] > 0).all()


def test_random_skips_only_when_it_must(starter):
    envs, timestep = positions(starter, [FINAL], 256, 12)
    legal, actions = timestep.observation["legal_actions"], RandomPlayer().act(envs, timestep)
    is_turn = envs.get_state(copy=False).records["run"]["battle"]["choice"] == 0
    np.testing.assert_array_equal((actions == SKIP_SLOT)[is_turn], (legal.sum(axis=1) == 1)[is_turn])
    assert len(set(actions)) > 5


@pytest.mark.parametrize("steps", [0, 5, 11])
def test_nothing_hidden_changes_a_choice(starter, steps):
    envs, timestep = positions(starter, [*PRACTICES, *RUNS[::3]], 60, steps)
    search, greedy = SearchPlayer(24), make_player("greedy", starter)
    before = (*search.rate(envs), greedy.act(envs, timestep))
    scramble_hidden(envs, np.random.default_rng(steps))
    for old, new in zip(before, (*search.rate(envs), greedy.act(envs, timestep)), strict=True):
        np.testing.assert_array_equal(old, new)


def test_search_leaves_the_games_alone_and_does_not_depend_on_threads(starter):
    envs, _ = positions(starter, [FINAL], 16, 4)
    games = envs.get_state()
    one, three, reseeded = (
        SearchPlayer(60, seed=s, threads=t).rate(envs) for s, t in [(0, 1), (0, 3), (1, 1)]
    )
    assert envs.get_state() == games
    np.testing.assert_array_equal(one.best, three.best)
    np.testing.assert_allclose(one.score, three.score)
    assert not np.allclose(one.score, reseeded.score, equal_nan=True)


def test_ratings_are_exact_where_nothing_is_left_to_chance(tmp_path, starter):
    deck = ["アピールの基本", "アピールの基本", "アピールの基本+"]
    envs, timestep = loadout_position(tmp_path, starter, deck=deck, turns=["vocal 200"], clear=20)
    ratings, cards = SearchPlayer().rate(envs), timestep.observation["action_cards"][0]
    upgraded = int(cards.argmax())
    expected = [28 if slot == upgraded else 18 for slot in range(3)] + [np.nan] * 5 + [0]
    np.testing.assert_array_equal(ratings.score[0], expected)
    np.testing.assert_array_equal(ratings.pass_chance[0], np.array(expected) // 20)
    assert (ratings.best[0], np.nanmax(ratings.error)) == (upgraded, 0)


def test_ratings_agree_with_what_the_rollout_policy_really_scores(tmp_path, starter):
    envs, _ = loadout_position(tmp_path, starter, deck=LOADOUT["deck"] * 3, turns=["vocal"] * 4)
    ratings, size = SearchPlayer(6000).rate(envs), 2000
    copies, player = BatchEnvironment(starter, envs.tasks, size), SearchPlayer(0)
    copies.set_state(envs.get_state().repeat(size).sample(0))
    timestep = copies.step(np.full(size, ratings.best[0]))
    for _ in range(3):
        timestep = copies.step(player.act(copies, timestep))
    scores, best = copies.outcomes["score"], (0, ratings.best[0])
    assert timestep.last().all()
    assert ratings.error[best] == pytest.approx(scores.std() / np.sqrt(ratings.simulations[best]), rel=0.15)
    assert abs(ratings.score[best] - scores.mean()) < 4 * np.hypot(
        ratings.error[best], scores.std() / size**0.5
    )


def test_playing_to_clear_it_saves_stamina_once_the_line_is_reached(tmp_path, starter):
    envs, _ = loadout_position(
        tmp_path, starter, "clear", deck=["アピールの基本"], turns=["vocal"] * 4, clear=9
    )
    outcomes, _ = finish(envs, SearchPlayer(30))
    assert outcomes[["score", "passed"]].tolist() == [(9, True)]


def test_a_budget_in_time_simulates_every_legal_action(starter):
    envs, timestep = positions(starter, [FINAL], 2, 0)
    ratings = make_player("search:0.01s", starter).rate(envs)
    np.testing.assert_array_equal(ratings.simulations > 0, timestep.observation["legal_actions"])


@pytest.mark.parametrize(
    ("name", "message"),
    [("gready", "choose from random, greedy"), ("search:0s", "seconds"), ("search:-1", "unknown")],
)
def test_a_mistaken_player_is_named(starter, name, message):
    with pytest.raises(GakumasError, match=message):
        make_player(name, starter)


@pytest.mark.parametrize("task", [FINAL, Task("lesson", "first_star_legend"), Task("planning", "nia_pro")])
def test_pretrained_beats_greedy_on_the_built_in_pack(starter, task):
    greedy, pretrained = (mean_log_score(starter, name, task, 256) for name in ("greedy", "pretrained"))
    assert pretrained > greedy


def test_a_coached_player_takes_the_scripted_weeks_and_its_own_battles(starter):
    envs, timestep = positions(starter, RUNS, 60, 12)
    coached, greedy, own = (make_player(name, starter) for name in ("coached:random", "greedy", "random"))
    is_week = envs.between_battles
    assert 0 < is_week.sum() < envs.size
    expected = np.where(is_week, greedy.act(envs, timestep), own.act(envs, timestep))
    np.testing.assert_array_equal(coached.act(envs, timestep), expected)


def test_greedy_has_a_legal_action_even_after_another_player_passed_over_its_choice(starter):
    envs, timestep = positions(starter, RUNS, 200, 0)
    random, greedy, last_pages = RandomPlayer(), make_player("greedy", starter), 0
    for _ in range(150):
        was_paging = envs.get_state(copy=False).unshown_options > 0
        timestep = envs.step(random.act(envs, timestep))
        assert timestep.observation["legal_actions"][np.arange(envs.size), greedy.act(envs, timestep)].all()
        last_pages += was_paging.sum()
    assert last_pages > 50

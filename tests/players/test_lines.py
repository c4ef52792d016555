"""The search's plans for a turn, against trying every order through the public interface."""

import json

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import gakumas_acme as ga
from gakumas_acme.catalog.model.terms import Plan
from gakumas_acme.players.search import SearchPlayer


def one_turn(folder, data, **loadout):
    path = folder / "loadout.json"
    path.write_text(json.dumps({"max_stamina": 30, "turns": ["vocal 1500%"], **loadout}))
    env = ga.make(loadouts=path, data=data)
    env.reset()
    return env.get_state()


def best_score_after(state, action):
    state = state.clone()
    state.advance(action)
    if state.is_finished:
        return int(state.outcome["score"])
    return max(best_score_after(state, action) for action in np.flatnonzero(state.legal_actions))


def names_of_plan(entries, plan):
    first_levels = {id_: entry[0] if isinstance(entry, tuple) else entry for id_, entry in entries.items()}
    return [id_ for id_, entry in first_levels.items() if entry.plan in (plan, Plan.COMMON)]


@settings(max_examples=40)
@given(seed=st.integers(0, 2**32), plan=st.sampled_from(list(Plan)[1:]))
def test_an_exact_score_is_the_best_of_every_order_in_every_world(tmp_path_factory, starter, seed, plan):
    rng = np.random.default_rng(seed)
    cards, drinks = (
        names_of_plan(entries, plan) for entries in (starter.catalog.cards, starter.catalog.drinks)
    )
    deck, held = rng.choice(cards, 3).tolist(), rng.choice(drinks, 2).tolist()
    state = one_turn(tmp_path_factory.mktemp("turn"), starter, deck=deck, drinks=held)
    ratings = SearchPlayer(threads=1).rate(state)
    for action in np.flatnonzero(ratings.is_exact[0]):
        assert (ratings.score[0, action], ratings.error[0, action]) == (
            best_score_after(state.sample(seed), action),
            0,
        )
        followed = state.clone()
        for option in ratings.line[0, action][ratings.line[0, action] >= 0]:
            for step in followed.actions_for(option):
                followed.advance(step)
        assert followed.is_finished
        assert followed.outcome["score"] == ratings.score[0, action]
    if ratings.is_exact[0, state.legal_actions].all():
        assert ratings.score[0, ratings.best[0]] == np.nanmax(ratings.score)


def test_a_last_turn_without_chance_is_exact_and_one_with_a_draw_is_not(tmp_path, starter):
    known = one_turn(
        tmp_path, starter, deck=["アピールの基本", "挑戦", "表現の基本"], drinks=["アイスコーヒー"]
    )
    np.testing.assert_array_equal(SearchPlayer().rate(known).is_exact[0], known.legal_actions)
    deck = ["アピールの基本", "挑戦", "表現の基本", "ポーズの基本", "表情の基本", "意地", "軽い足取り"]
    unknown = one_turn(tmp_path, starter, deck=deck, drinks=["ミックススムージー"])
    is_exact = SearchPlayer().rate(unknown).is_exact[0]
    assert (is_exact[5], is_exact[8]) == (False, True)


def test_rating_and_choosing_agree_and_the_choice_ranks_first(starter):
    envs = ga.make_batch(24, scenario="nia_master", data=starter)
    envs.reset()
    state, search = envs.get_state(), SearchPlayer(40)
    for _ in range(12):
        ratings, is_playing = search.rate(state), ~state.is_finished
        np.testing.assert_array_equal(ratings.best, search.choose(state))
        np.testing.assert_array_equal(ratings.rank.argmin(axis=1)[is_playing], ratings.best[is_playing])
        state.advance(ratings.best)

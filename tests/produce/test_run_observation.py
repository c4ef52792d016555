"""What a run's observation shows of its deck, its income and its open battle."""

import numpy as np
import pytest

import gakumas_acme as ga
from gakumas_acme.envs.layout import ACTION_COLUMNS, STATE_COLUMNS
from gakumas_acme.players.registry import make_player
from gakumas_acme.produce.state import Decision


def block(state, name):
    return state[:, [column.startswith(f"{name}.") for column in STATE_COLUMNS]]


def decisions(starter, scenario):
    """Yields the runs and observations of the scripted player's unfinished games."""
    envs, player = ga.make_batch(16, "planning", scenario, data=starter), make_player("greedy", starter)
    timestep = envs.reset()
    for _ in range(200):
        playing = ~envs.games["is_finished"]
        yield envs.games["run"][playing], {key: value[playing] for key, value in timestep.observation.items()}
        timestep = envs.step(player.act(envs, timestep))


@pytest.mark.parametrize("scenario", ["first_star_master", "nia_pro"])
def test_the_deck_is_shown_in_battles_and_between_them(starter, scenario):
    for runs, observation in decisions(starter, scenario):
        decks = [run["deck"][: run["card_count"]] for run in runs]
        expected = [starter.rules.card_traits[deck].sum(axis=0) for deck in decks]
        np.testing.assert_array_equal(block(observation["state"], "deck"), expected)
        assert (block(observation["state"], "income").sum(axis=1) > 0).all()


def test_a_lesson_s_stake_only_falls_as_its_score_rises(starter):
    env, player = ga.make("planning", "first_star_regular", data=starter), make_player("greedy", starter)
    stakes = [STATE_COLUMNS.index(f"run.{rank}_at_stake") for rank in ("first", "second", "third")]
    timestep, run, shown = env.reset(), env.batch.games["run"], []
    while not shown or run["decision"][0] == Decision.BATTLE:
        if run["decision"][0] == Decision.BATTLE:
            shown.append(timestep.observation["state"][[*stakes, STATE_COLUMNS.index("run.earned")]])
        timestep = env.step(player.act(env.batch, env.batch.observe())[0])
    at_stake, earned = np.sum(shown, axis=1) - np.array(shown)[:, -1], np.array(shown)[:, -1]
    assert (np.diff(at_stake) <= 0).all() and at_stake[0] > at_stake[-1]
    assert (np.diff(earned) >= 0).all() and earned[0] < earned[-1]


def test_each_option_shows_how_far_its_gains_are_behind_the_best(starter):
    first, behind_best = ACTION_COLUMNS.index("first_gain"), ACTION_COLUMNS.index("behind_best")
    widest = 0
    for _, observation in decisions(starter, "nia_master"):
        features, legal = observation["action_features"], observation["legal_actions"]
        gains = features[:, :, first : first + 3].sum(axis=2)
        np.testing.assert_array_equal(
            features[:, :, behind_best], legal * (gains.max(axis=1)[:, None] - gains)
        )
        widest = max(widest, features[:, :, behind_best].max())
    assert widest > 0

"""What a run's observation shows of its deck, its income and its open battle."""

import collections

import numpy as np
import pytest

import gakumas_acme as ga
from gakumas_acme.catalog.tables.run_rules import NONE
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
        playing = ~envs.get_state(copy=False).records["is_finished"]
        yield (
            envs.get_state(copy=False).records["run"][playing],
            {key: value[playing] for key, value in timestep.observation.items()},
        )
        timestep = envs.step(player.act(envs, timestep))


@pytest.mark.parametrize("scenario", ["first_star_master", "nia_pro"])
def test_the_deck_is_shown_in_battles_and_between_them(starter, scenario):
    for runs, observation in decisions(starter, scenario):
        decks = [run["deck"][: run["card_count"]] for run in runs]
        expected = [starter.rules.card_traits[deck].sum(axis=0) for deck in decks]
        np.testing.assert_array_equal(block(observation["state"], "deck"), expected)
        assert (block(observation["state"], "income").sum(axis=1) > 0).all()


def test_what_a_lesson_has_earned_and_has_at_stake_add_up_to_a_perfect_one(starter):
    stakes = [STATE_COLUMNS.index(f"run.{rank}_at_stake") for rank in ("first", "second", "third")]
    totals, earned = collections.defaultdict(list), set()
    for runs, observation in decisions(starter, "first_star_regular"):
        for run, state in zip(runs, observation["state"], strict=True):
            if run["decision"] == Decision.BATTLE and run["exam"] == NONE:
                points = 20 * state[STATE_COLUMNS.index("run.earned")]
                totals[run["battle"]["shuffle_seed"]].append(points + 2.3 * 4 * state[stakes].sum())
                earned.add(points)
    assert max(earned) > 200
    # The columns are rounded down to 20 points, and to 4 of each parameter.
    assert max(map(np.ptp, totals.values())) < 20 + 3 * 4 * 2.3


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

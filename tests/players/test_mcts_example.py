"""examples/agents/mcts.py, loaded as `--player` loads it."""

from pathlib import Path

import numpy as np
import pytest
from playing import LOADOUT, finish, scramble_hidden, write_json

import gakumas_acme as ga
from gakumas_acme.players.registry import make_player


@pytest.fixture
def player(starter, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    return make_player("examples.agents.mcts:TreeSearch", starter)


def test_it_finds_the_best_line_where_nothing_is_hidden(starter, player, tmp_path):
    def score(*actions):
        state = envs.get_state()[0]
        for action in actions:
            state.advance(action)
        legal = np.flatnonzero(state.legal_actions)
        return state.outcome.score if state.is_finished else max(score(*actions, action) for action in legal)

    changes = {
        "deck": ["アピールの基本", "振る舞いの基本", "表情の基本"],
        "turns": ["vocal", "dance", "visual 400"],
    }
    envs = ga.make_batch(1, loadouts=write_json(tmp_path / "deck.json", LOADOUT | changes), data=starter)
    envs.reset()
    best = score()
    envs.seed(0)
    assert finish(envs, player)[0]["score"] == best


def test_no_secret_changes_its_choice(starter, player):
    envs = ga.make_batch(6, "lesson", data=starter)
    timestep = envs.reset()
    before = player.act(envs, timestep)
    scramble_hidden(envs, np.random.default_rng(0))
    np.testing.assert_array_equal(player.act(envs, timestep), before)

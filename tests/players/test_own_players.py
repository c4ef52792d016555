"""Players that users bring: their own code, and what their runs recommend."""

import json
import shutil
import sys
import types

import numpy as np
import pytest
from hypothesis import given, strategies

import gakumas_acme as ga
from gakumas_acme.files.run_records import CURRICULUM_SUMMARY, STAGE_SUMMARY, write_json
from gakumas_acme.players.own import CheckedPlayer
from gakumas_acme.players.registry import checkpoint_of, make_player, names_code

MODULE = """
class First:
    def __init__(self, data):
        assert data.digest

    def act(self, envs, timestep):
        return timestep.observation["legal_actions"].argmax(axis=1).tolist()

def nothing(data):
    pass

def no_argument():
    pass
"""


@pytest.fixture
def own_module(tmp_path, monkeypatch):
    (tmp_path / "own_players.py").write_text(MODULE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield
    sys.modules.pop("own_players", None)


def test_a_named_player_and_an_object_get_the_same_result(own_module, starter):
    (named,) = ga.evaluate("own_players:First", episodes=300, data=starter)
    first = sys.modules["own_players"].First(starter)
    given, greedy = ga.evaluate({"mine": first, "rival": "greedy"}, episodes=300, data=starter)
    assert given == named | {"player": "mine"}
    assert greedy["difference"]["from"] == "mine" and greedy["difference"]["ci95"][0] > 0
    assert ga.evaluate("coached:own_players:First", mode="planning", episodes=2, data=starter)[0]["mean"] > 0


def test_an_installed_module_does_not_hide_one_in_the_current_folder(own_module, tmp_path, starter):
    (installed := tmp_path / "installed").mkdir()
    (installed / "own_players.py").touch()
    sys.path.insert(0, str(installed))
    make_player("own_players:First", starter)
    assert (sys.path[0], sys.path[-1]) == (str(installed), str(tmp_path))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("own_players:nothing", "must be an object with act"),
        ("own_players:no_argument", "must take the game data"),
        ("own_players:Frist", "First"),
        ("no_such_module:make", "cannot import"),
    ],
)
def test_a_mistake_in_naming_a_player_is_explained(own_module, starter, name, message):
    with pytest.raises(ga.GakumasError, match=message):
        make_player(name, starter)


def answering(answer):
    return CheckedPlayer(types.SimpleNamespace(act=lambda envs, timestep: answer), "mine")


@pytest.mark.parametrize(
    "answer", [None, 8, [8], [8.0, 8.0], [[8], [8]], [8, [8]], [True, True], "88", [8, 2**70]]
)
def test_an_answer_of_the_wrong_form_is_refused(starter, answer):
    envs = ga.make_batch(2, data=starter)
    with pytest.raises(
        ga.GakumasError, match="mine must return a whole number for each of the batch's 2 games"
    ):
        answering(answer).act(envs, envs.reset())


@given(strategies.integers(-2, 10) | strategies.sampled_from([2**32 + 8, 256]))
def test_only_a_legal_action_gets_through(starter, action):
    envs = ga.make_batch(2, data=starter)
    timestep = envs.reset()
    if action in np.flatnonzero(timestep.observation["legal_actions"][1]):
        assert answering([8, action]).act(envs, timestep).tolist() == [8, action]
    else:
        with pytest.raises(ga.GakumasError, match=f"chose action {action} in game 1"):
            answering([8, action]).act(envs, timestep)


def test_only_a_module_s_name_counts_as_code():
    names = ["a:b", "coached:coached:a.b:c", "search:100", "search:0.5s", "coached:greedy", "runs/a:b"]
    assert [names_code(name) for name in names] == [True, True, False, False, False, False]


def write_run(folder):
    checkpoint = folder / "stage_1_a" / "ppo_1" / "final.npz"
    checkpoint.parent.mkdir(parents=True)
    checkpoint.touch()
    write_json(folder / CURRICULUM_SUMMARY, {"recommended_checkpoint": "stage_1_a/ppo_1/final.npz"})
    write_json(folder / "stage_1_a" / STAGE_SUMMARY, {"recommended_checkpoint": "ppo_1/final.npz"})
    return checkpoint


def test_a_summary_s_field_names_the_checkpoint_from_any_folder(tmp_path):
    checkpoint = write_run(tmp_path / "run")
    for summary in (tmp_path / "run" / CURRICULUM_SUMMARY, tmp_path / "run" / "stage_1_a" / STAGE_SUMMARY):
        assert checkpoint_of(json.loads(summary.read_bytes())["recommended_checkpoint"]) == checkpoint


@pytest.mark.parametrize("part", ["", CURRICULUM_SUMMARY, "stage_1_a", f"stage_1_a/{STAGE_SUMMARY}"])
def test_a_copied_run_recommends_its_own_checkpoint(tmp_path, part):
    write_run(tmp_path / "run")
    copy = shutil.copytree(tmp_path / "run", tmp_path / "copy")
    assert checkpoint_of(str(copy / part)) == copy / "stage_1_a/ppo_1/final.npz"


def test_a_path_without_its_run_is_taken_only_if_one_run_recommends_it(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ga.GakumasError, match="no checkpoint"):
        checkpoint_of("ppo_1/final.npz")
    checkpoint = write_run(tmp_path / "runs" / "001")
    assert checkpoint_of("ppo_1/final.npz").resolve() == checkpoint
    assert "is taken for runs" in capsys.readouterr().err
    write_run(tmp_path / "runs" / "002")
    with pytest.raises(ga.GakumasError, match=r"could be any of .*001.*002"):
        checkpoint_of("stage_1_a/ppo_1/final.npz")
    with pytest.raises(ga.GakumasError, match="not a run with a finished stage"):
        checkpoint_of("runs")

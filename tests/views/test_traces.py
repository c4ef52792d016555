"""A trace against the environment that it records."""

import copy
import json
import math

import numpy as np
import pytest

from gakumas_acme.advice.options import consult
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError
from gakumas_acme.players.registry import make_player
from gakumas_acme.views.pages import check_replay_path, replay_page, write_replay
from gakumas_acme.views.recorder import Recorder
from gakumas_acme.views.trace import outcome_of, read_trace

GAMES = [
    {"scenario": "nia_master", "seed": 0},
    {"scenario": "nia_master", "seed": 1},
    {"scenario": "nia_master", "seed": 4, "player": "search:30"},
    {"mode": "lesson", "scenario": "first_star_pro", "seed": 2},
    {"mode": "planning", "scenario": "first_star_master", "seed": 1},
    {"mode": "planning", "scenario": "nia_pro", "seed": 3, "player": "random"},
]


def events_of(battle):
    return battle["opening"] + [event for step in battle["steps"] for event in step["events"]]


@pytest.mark.parametrize("game", GAMES)
def test_a_trace_is_the_game_that_its_player_plays_unwatched(starter, traced, game):
    trace, task = traced(**game), Task(**{k: v for k, v in game.items() if k not in ("seed", "player")})
    envs, actions = BatchEnvironment(starter, [task], 1, game["seed"]), []
    player, timestep = make_player(game.get("player", "greedy"), starter, game["seed"]), envs.reset()
    while not envs.get_state()[0].is_finished:
        actions.append(int(player.act(envs, timestep)[0]))
        timestep = envs.step(actions[-1:])
    outcome = outcome_of(trace)
    assert (outcome["score"], outcome["passed"]) == (envs.outcomes[0].score, envs.outcomes[0].passed)

    envs.reset(game["seed"])
    for action in trace["actions"]:
        assert not envs.get_state()[0].is_finished
        envs.step([action])
    assert envs.get_state()[0].is_finished and envs.outcomes[0].score == outcome["score"]


@pytest.mark.parametrize("game", GAMES)
def test_every_battle_opens_with_its_draw(traced, game):
    for battle in traced(**game)["battles"]:
        assert any(event["cause"] == "draw" for event in battle["opening"])


def test_the_factors_of_a_hit_multiply_to_its_score(traced):
    hits = [
        e
        for game in GAMES[:3]
        for e in events_of(traced(**game)["battles"][0])
        if e.get("hit", {}).get("stance")
    ]
    assert len(hits) > 20
    for event in hits:
        hit = event["hit"]
        points = hit["buffed"] * hit["condition"] * hit["stance"] * hit["boost"] / 1e9
        assert hit["points"] == pytest.approx(points, abs=1, rel=0.001)
        assert event["changes"]["score"] % math.ceil(hit["points"] * hit["multiplier"] / 1000) == 0


def test_the_search_rates_every_option(traced):
    for step in traced(**GAMES[2])["battles"][0]["steps"]:
        assert all(
            option["rating"]["score"] >= step["state"]["stats"].get("score", 0) for option in step["options"]
        )


def test_the_move_that_a_player_takes_ranks_first(traced):
    for step in traced(**GAMES[2])["battles"][0]["steps"]:
        ranked = sorted(step["options"], key=lambda option: option["rank"])
        assert ranked[0]["option"] == step["chosen"]
        assert [option["rank"] for option in ranked] == list(range(len(ranked)))


def test_probabilities_are_shared_out_over_several_pages_of_options(starter):
    class Uniform:
        def probabilities(self, envs, timestep):
            legal = timestep.observation["legal_actions"]
            return legal / legal.sum()

        def act(self, envs, timestep):
            return np.flatnonzero(timestep.observation["legal_actions"][0])[-1:]

    recorder, greedy = (
        Recorder(starter, Task(mode="planning", scenario="nia_master"), 0),
        make_player("greedy", starter),
    )
    while not recorder.envs.get_state().unshown_options:
        recorder.take(*consult(greedy, recorder.envs))
    before = recorder.envs.get_state()
    chosen, ratings = consult(Uniform(), recorder.envs)
    assert recorder.envs.get_state() == before
    assert sorted(ratings) == sorted(option["option"] for option in recorder.options())
    assert len(ratings) > 9 and chosen == max(ratings)
    assert sum(rating["probability"] for rating in ratings.values()) == pytest.approx(1)


@pytest.mark.parametrize("mode", ["exam", "planning"])
def test_undo_restores_the_game_and_the_trace(starter, mode):
    recorder, greedy = Recorder(starter, Task(mode), 5), make_player("greedy", starter)
    assert not recorder.undo()
    recorder.take(*consult(greedy, recorder.envs))
    before = copy.deepcopy(recorder.trace("you"))
    state, taken = recorder.envs.get_state(), 0
    while not recorder.view.is_finished:
        recorder.take(*consult(greedy, recorder.envs))
        taken += 1
    assert recorder.trace("you")["battles"] != before["battles"]
    assert all(recorder.undo() for _ in range(taken)) and recorder.envs.get_state() == state
    after = recorder.trace("you")
    assert after | {"glossary": None} == before | {"glossary": None}


@pytest.mark.parametrize("game", [GAMES[2], GAMES[4]])
def test_a_saved_trace_rebuilds_its_page(traced, tmp_path, game):
    write_replay(tmp_path / "game.html", traced(**game))
    assert read_trace(tmp_path / "game.json") == traced(**game)
    assert len(replay_page(read_trace(tmp_path / "game.json"))) == len(
        (tmp_path / "game.html").read_text("utf-8")
    )
    check_replay_path(tmp_path / "game.html")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda trace: trace.update(version=3), "version 3"),
        (lambda trace: trace.pop("format"), "is not a trace"),
        (lambda trace: trace["battles"][0]["steps"][2].pop("state"), "steps: #3: state: is missing"),
        (lambda trace: trace["battles"].clear(), "holds no game"),
    ],
)
def test_a_damaged_trace_is_explained(traced, tmp_path, damage, message):
    trace = copy.deepcopy(traced(**GAMES[0]))
    damage(trace)
    (tmp_path / "game.json").write_text(json.dumps(trace))
    with pytest.raises(GakumasError, match=message):
        read_trace(tmp_path / "game.json")


@pytest.mark.parametrize("name", ["deck.json", "deck.html"])
def test_a_replay_replaces_no_file_of_the_users(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(GakumasError, match=f"{name} exists"):
        check_replay_path(tmp_path / "deck.html")

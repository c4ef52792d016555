"""No figure takes an unfinished battle for a lost one, or a battle without a line for a passed one."""

import json

import numpy as np
import pytest
from playing import LOADOUT, finish, write_json

import gakumas_acme as ga
from gakumas_acme.advice.answer import advise
from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.question import read_question
from gakumas_acme.catalog.sources import load_data
from gakumas_acme.cli.result_tables import result_cells
from gakumas_acme.envs.outcome import verdict
from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation.games import Games
from gakumas_acme.evaluation.statistics import summarize
from gakumas_acme.players.registry import make_player
from gakumas_acme.players.search import SearchPlayer
from gakumas_acme.server.simulation import simulate
from gakumas_acme.views.recorder import record
from gakumas_acme.views.trace import outcome_of

AGAIN = {"plan": "common", "rarity": "r", "category": "active"}
AGAIN["effects"] = [{"score": 1}, {"uses": 1}, {"draw": 1}]
# Each play scores 1 in the first turn and 1,000 in the last, so only a player that gets there passes.
ENDLESS = {"deck": ["again"] * 4, "turns": ["vocal 100%", "dance 100%", "visual 100000%"], "clear": 3000}


class FirstCard:
    def act(self, envs, timestep):
        return timestep.observation["legal_actions"].argmax(axis=1)


@pytest.fixture(scope="module")
def endless_data(tmp_path_factory):
    pack = write_json(tmp_path_factory.mktemp("pack") / "pack.json", {"cards": {"again": AGAIN}})
    return load_data("builtin", [pack])


def games_of(tmp_path, data, **fields):
    return ga.make_batch(2, data=data, loadouts=write_json(tmp_path / "loadout.json", LOADOUT | fields))


def summary_of(outcomes):
    return summarize(Games(Task(), np.arange(len(outcomes)), None, outcomes), ())


@pytest.mark.parametrize("player", ["greedy", "search:0", "search:2"])
def test_our_players_end_an_endless_turn_in_time_to_finish_the_battle(tmp_path, endless_data, player):
    outcomes, _ = finish(games_of(tmp_path, endless_data, **ENDLESS), make_player(player, endless_data))
    summary = summary_of(outcomes)
    assert (summary["pass_rate"], summary["truncated"], summary["cut_short"]) == (1, 0, 2)
    assert result_cells(summary)["score"].startswith("≥")


def test_a_truncated_battle_has_no_verdict_unless_it_had_passed(tmp_path, endless_data):
    outcomes, _ = finish(games_of(tmp_path, endless_data, **ENDLESS), FirstCard())
    summary = summary_of(outcomes)
    assert (summary["mean"], summary["pass_rate"], summary["truncated"]) == (400, None, 2)
    assert verdict(outcomes[0]) is None
    outcomes, _ = finish(games_of(tmp_path, endless_data, **ENDLESS | {"clear": 400}), FirstCard())
    assert verdict(outcomes[0]) is True


def test_a_replay_and_the_api_do_not_call_a_truncated_battle_lost(tmp_path, endless_data):
    task = Task(loadouts=write_json(tmp_path / "loadout.json", LOADOUT | ENDLESS))
    trace = record(endless_data, task, 0, FirstCard(), "first")
    assert outcome_of(trace) == {"score": 400, "passed": None, "cut_short": True}
    outcome = simulate(endless_data, task, 0, trace["actions"])["outcome"]
    assert (outcome["passed"], outcome["truncated"]) == (None, True)


def test_the_next_episode_is_not_marked_for_the_one_before(tmp_path, endless_data):
    envs = games_of(tmp_path, endless_data, **ENDLESS)
    finish(envs, make_player("greedy", endless_data))
    envs.reset()
    assert [envs.step([8, 8]).last().all() for _ in range(3)] == [False, False, True]
    assert not envs.outcomes["cut_short"].any()


def test_advice_on_a_deck_says_that_it_cut_turns_short(endless_data):
    question = read_question({"max_stamina": 30, **ENDLESS}, "test")
    answer = advise(question, endless_data, Budget(games=100))
    assert (answer["deck"]["pass_chance"], answer["deck"]["cut_short"]) == (1, 100)
    assert "100 of 100 games were cut short" in answer["notes"][-1]


def test_advice_on_a_position_says_that_it_cut_turns_short(endless_data):
    position = {"turn": 1, "stamina": 30, "hand": ["again"] * 3}
    question = read_question({"max_stamina": 30, **ENDLESS, "position": position}, "test")
    answer = advise(question, endless_data, Budget(simulations=100))
    assert all(move["pass_chance"] == 1 and move["cut_short"] for move in answer["moves"])
    assert "games were cut short" in answer["notes"][-1]


def test_a_battle_without_a_line_is_neither_passed_nor_failed(tmp_path, starter):
    envs = games_of(tmp_path, starter)
    outcomes, _ = finish(envs, FirstCard())
    summary = summary_of(outcomes)
    assert not outcomes["passed"].any() and verdict(outcomes[0]) is None
    assert '"pass_rate": null' in json.dumps(summary) and "%" not in result_cells(summary)["passed"]
    envs.reset()
    ratings = SearchPlayer(10).rate(envs)
    assert np.isfinite(ratings.score).any() and np.isnan(ratings.pass_chance).all()


def test_games_without_a_line_do_not_count_in_a_pass_rate(tmp_path, starter):
    lines = [{}, {"clear": 1}, {"clear": 10_000}]
    outcomes = [finish(games_of(tmp_path, starter, **line), FirstCard())[0] for line in lines]
    assert summary_of(np.concatenate(outcomes))["pass_rate"] == 0.5

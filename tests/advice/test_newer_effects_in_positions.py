"""Positions and replays with the effects of 2026."""

import pytest
from playground import card

from gakumas_acme.advice.positions import build_position
from gakumas_acme.advice.question import read_question
from gakumas_acme.advice.setup import set_up
from gakumas_acme.battle.state import SKIP
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.sources import load_data
from gakumas_acme.envs.view.events import watch_option
from gakumas_acme.errors import GakumasError

CARDS = {
    "Encore": card(
        "{score: 10}, {when: turn_end, times: 3, first_play: true, do: {play: itself}}", once="true"
    ),
    "Later": card("{delay: 1, at_turn_end: true, do: {score: 7}}"),
    "Waiver": card("{waive: {ids: Dear}, turns: 2}"),
    "Dear": card("{score: 5}", cost=99),
    "Payer": card("{play: {ids: Dear}, paying: true}"),
}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    pack = tmp_path_factory.mktemp("pack") / "pack.yaml"
    pack.write_text("cards:\n" + "".join(f"  {name}: {text}\n" for name, text in CARDS.items()))
    return load_data("builtin", [pack])


def battle_at(data, hand=("Payer",), **position):
    position = {"turn": 2, "score": 0, "stamina": 20, "hand": list(hand), **position}
    document = {"deck": list(CARDS), "max_stamina": 30, "turns": ["vocal"] * 6, "position": position}
    question = read_question(document | {"multipliers": [100] * 3}, "file")
    return build_position(question.position, set_up(question, data).lineup, data, [])


def scores_by_turn(battle, data, turns=3):
    events = [watch_option(battle, SKIP, data) for _ in range(turns)]
    return [sum(event.changes.get("score", 0) for event in turn) for turn in events]


def test_an_encore_in_force_does_not_set_itself_up_again(data):
    battle = battle_at(data, lost=["Encore"], in_force=[{"name": "Encore", "times": 1}])
    assert scores_by_turn(battle, data) == [10, 0, 0]


@pytest.mark.parametrize(("left", "scores"), [({}, [0, 7, 0]), ({"turns": 0}, [7, 0, 0])])
def test_a_delay_until_turn_end_can_be_due_this_turn(data, left, scores):
    assert scores_by_turn(battle_at(data, in_force=[{"name": "Later", **left}]), data) == scores


def test_nothing_else_can_have_no_turns_left(data):
    with pytest.raises(GakumasError, match="0 turns"):
        battle_at(data, in_force=[{"name": "Waiver", "turns": 0}])


def test_a_waiver_and_the_new_statuses_count(data):
    statuses = {"強気強化": "50%", "enthusiasm": 5, "enthusiasm_turns": 1, "genki_spent": 9}
    battle = battle_at(data, ["Dear"], in_force=["Waiver"], stance="strength", statuses=statuses)
    watch_option(battle, battle.options[0], data)
    assert battle.stats[[Stat.SCORE, Stat.ENTHUSIASM, Stat.GENKI_SPENT]].tolist() == [25, 5, 9]


def test_a_replay_shows_a_card_that_could_not_be_paid_for(data):
    battle = battle_at(data)
    events = watch_option(battle, battle.options[0], data)
    assert [list(event.cards) for event in events if event.cause == "cost" and event.cards] == [["discard"]]

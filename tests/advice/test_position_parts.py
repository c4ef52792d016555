"""Each part of a position, as a player would write it, against a score that was worked out by hand."""

import pytest
from playground import card

from gakumas_acme.advice.answer import advise
from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.question import read_question
from gakumas_acme.advice.setup import set_up
from gakumas_acme.catalog.sources import load_data
from gakumas_acme.errors import GakumasError

GROWS = "[{when: play, times: 3, do: {grow: itself, by: score +20}}]"
PACK = f"""
cards:
  Hit: {card("{score: 10}", cost=4)}
  Big: {card("{score: 50}", cost=4)}
  Rest: {card("{uses: 1}", category="mental")}
  Twice: {card("{delay: 1, do: {score: 400}}, {delay: 2, do: {score: 70}}", once="true")}
  Grower: {card("{score: 10}", passives=GROWS)}
  Fetch: {card("{move: {in: discard, choose: 1}, to: hand}, {uses: 1}, {score: 5, if: genki >= 1}")}
items:
  Third: {{effects: [{{when: {{event: play, every: 3}}, times: 2, do: {{score: 100}}}}]}}
  Picky: {{effects: [{{when: {{event: play, every: 2, cards: {{categories: active}}}}, do: {{score: 100}}}}]}}
gimmicks:
  cheer: [{{turn: 1, if: genki >= 1, when: play, do: {{score: 7}}}}]
  pairs: [{{turn: 2, when: {{event: play, every: 2}}, do: {{score: 7}}}}]
"""
DECK = ["Hit", "Big", "Rest", "Twice", "Grower", "Fetch"]


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    pack = tmp_path_factory.mktemp("pack") / "pack.yaml"
    pack.write_text(PACK)
    return load_data("builtin", [pack])


def answer(data, position, language="en", **fields):
    position = {"turn": 3, "score": 0, "stamina": 5, "hand": ["Hit"]} | position
    document = {"deck": DECK, "max_stamina": 30, "turns": ["vocal x3"], "position": position} | fields
    return advise(read_question(document, "file"), data, Budget(100), language=language)


@pytest.mark.parametrize(
    ("position", "fields", "score"),
    [
        ({"statuses": {"cards_played": 5}}, {"items": "Third"}, 110),
        ({"statuses": {"cards_played": 4}}, {"items": "Third"}, 10),
        ({"statuses": {"cards_played": 8}}, {"items": "Third"}, 10),  # It has fired both its times.
        (
            {
                "statuses": {"cards_played": 8},
                "item_uses": {"Third": 1},
                "in_force": {"name": "Third", "count": 2},
            },
            {"items": "Third"},
            110,
        ),
        ({"in_force": {"name": "Pick", "count": 1}}, {"items": "Picky"}, 110),
        ({"turn": 2, "stamina": 0, "in_force": {"name": "Twice", "turns": 1}}, {}, 70),
        ({"turn": 2, "stamina": 0, "in_force": {"name": "Twice", "used": 2}}, {}, 400),
        ({"hand": ["Rest", "Grower"], "growth": {"Grower": {"score": 40}}}, {}, 70),
        ({"hand": ["Rest", "Grower"], "growth": {"Grower": {"score": 60}}}, {}, 70),
        (
            {
                "hand": ["Rest", {"id": "Grower", "growth": {"score": 60}}],
                "in_force": {"name": "Grower", "times": 1},
            },
            {},
            90,
        ),
        ({"hand": [{"id": "Hit", "cost": 0}, {"id": "Big", "cost": 6}], "statuses": {"whim": 1}}, {}, 10),
        ({"statuses": {"cards_played": 2}}, {"gimmicks": "pairs"}, 17),  # It has seen turn 2's card.
        ({}, {"gimmicks": "cheer"}, 10),
        ({"in_force": {"gimmick": 1}}, {"gimmicks": "cheer"}, 17),
        ({"hand": [], "discard": ["Hit", "Big"], "choice": "Fetch"}, {}, 50),
        ({"hand": [], "discard": ["Hit", "Big"], "choice": {"name": "Fetch", "skipped": []}}, {}, 55),
    ],
)
def test_each_part_reaches_the_score(data, position, fields, score):
    deck = ["Twice"] if position.get("turn") == 2 else DECK
    position = {"hand": [], "lost": deck} | position if position.get("turn") == 2 else position
    assert answer(data, position, deck=deck, **fields)["moves"][0]["score"] == score


def test_what_cannot_be_worked_out_is_noted_in_each_language(data):
    said = {
        language: answer(data, {}, language, items="Picky", gimmicks="cheer")["notes"]
        for language in ("en", "ja", "zh")
    }
    assert "The count of Picky is taken to stand at 0 of 2; set its `count` under `in_force`." in said["en"]
    assert all("{gimmick: 1}" in notes[-1] for notes in said.values())
    assert len({note for notes in said.values() for note in notes}) == 3 * len(said["en"])


def test_an_ability_acts_on_the_battle(starter):
    history = [{"draw": "アピールの基本"}]
    document = {"deck": "アピールの基本", "max_stamina": 30, "turns": "vocal", "history": history}
    asked = read_question(document | {"abilities": "concentration 2 dance sp lesson_start 75%"}, "file")
    assert advise(asked, starter, Budget(100))["moves"][0]["score"] == 9 + 2


def test_supports_upgrade_cards_that_are_yet_to_be_drawn(starter):
    def score(*supports):
        document = {
            "deck": "アピールの基本",
            "max_stamina": 30,
            "turns": "vocal x2",
            "supports": list(supports),
        }
        asked = read_question(document | {"position": {"turn": 1, "hand": "アピールの基本"}}, "file")
        return advise(asked, starter, Budget(400))["moves"][0]["score"]

    assert score() == 9 + 9 < score("50%") < score("100%") == 9 + 14


def test_a_supports_chance_follows_its_skill_and_the_parameter(starter):
    id_, support = next(pair for pair in starter.catalog.supports.items() if pair[1].colour is not None)

    def odds(parameter):
        document = {"deck": "アピールの基本", "scenario": "first_star_master", "parameters": [parameter] * 3}
        asked = read_question(document | {"supports": {"support": id_, "level": 1}}, "file")
        return set_up(asked, starter).lineup.support_odds[0]

    # Its skill adds the base chance once, and a high parameter once more.
    assert 2 * support.upgrade_permil < odds(100) < odds(1000) == 3 * support.upgrade_permil


@pytest.mark.parametrize(
    ("position", "fields", "message"),
    [
        ({"statuses": {"whim": 1}}, {}, "under whim, give the cost"),
        ({"hand": {"id": "Hit", "cost": 1}}, {}, "whim is not among"),
        ({"in_force": {"name": "Third", "count": 3}}, {"items": "Third"}, "no count that can stand at 3"),
        ({"in_force": {"name": "Twice", "effect": 3}}, {}, "one of these as its `effect`: 1: .*; 2: "),
        ({"in_force": {"name": "Twice", "used": 4}}, {}, "before its turn"),
        ({"in_force": {"gimmick": 2}}, {"gimmicks": "cheer"}, "no gimmick on turn 2"),
        ({"in_force": {"ability": 1}}, {}, "only 0 of `abilities`"),
        ({"complete": True}, {"items": "Third"}, "lacks Third"),
        ({"choice": "Big"}, {}, "no effect that lets you choose"),
        ({"choice": "Fetch", "discard": "Big"}, {}, "leaves nothing to choose"),
        ({"choice": "Fetch", "discard": ["Big", "Fetch"]}, {}, "belongs in no pile"),
        ({"playing": "Big"}, {}, "only while a `choice` is open"),
        ({"supports_used": [2]}, {"supports": "5%"}, "`supports` has 1"),
        ({}, {"supports": ["5%"] * 7}, "at most 6"),
    ],
)
def test_an_impossible_part_is_explained(data, position, fields, message):
    with pytest.raises(GakumasError, match=message):
        answer(data, position, **fields)

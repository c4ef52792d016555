"""Generated text, and `data show`."""

import pytest

from gakumas_acme.catalog.model import terms
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.text import describe
from gakumas_acme.catalog.text.lookup import look_up
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.documents import validate

NAMED = "Stat Stance Plan Colour Rarity Category Tag Group Pile Destination Growth Occasion Event Pick Op"


@pytest.mark.parametrize("language", describe.LANGUAGES)
def test_every_term_and_entry_has_words(starter, language):
    assert all(
        describe.display_name(term, language) for kind in NAMED.split() for term in getattr(terms, kind)
    )
    catalog = starter.catalog
    for id_ in (*catalog.cards, *catalog.items, *catalog.drinks, *catalog.idols):
        for entry in look_up(catalog, id_, language):
            assert entry["text"] and not set("{}|") & set("".join(entry["text"])), id_


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ({"score": "90% genki", "spend": "50%"}, "Score +90% of genki (then lose 50% of genki)"),
        (
            {"good_condition": 1, "if": "stamina < 50% max_stamina"},
            "If stamina < 50% of max stamina: good condition +1 turn",
        ),
        (
            {"score_up": "12.5%", "turns": 3, "if": "not full_power"},
            "If there is no full power: score-up +12.5% (for 3 turns)",
        ),
        ({"delay": 1, "do": [{"draw": 2}, {"motivation": "x1.5"}]}, "Next turn: draw 2; motivation ×1.5"),
        ({"move": {"in": "hand", "choose": 1}, "to": "hold"}, "Move 1 chosen card in the hand to hold"),
        (
            {
                "when": {"event": "play", "every": 2, "cards": {"categories": "active"}},
                "times": 3,
                "do": {"genki": 1},
            },
            "On playing any active card (once in every 2, 3 times): genki +1",
        ),
    ],
)
def test_effects_read_like_card_text(starter, written, text):
    assert describe.describe_effect(validate(Effect, written, "test"), starter.catalog) == text


def test_show_prints_a_level_and_its_options_by_position(command):
    shown = command("show", "飛躍＋")
    assert shown.startswith("Using the built-in pack (digest ")
    assert "飛躍+  (sr sense active card" in shown
    assert "飛躍++" not in shown
    assert "position 2, level 1" in shown


def test_show_finds_items_drinks_and_idols(command):
    for words, kind in [
        (["ピッグドリーム貯金箱+"], "item"),
        (["初星水"], "drink"),
        (["fighting", "my", "way", "花海咲季"], "idol"),
    ]:
        assert [entry["kind"] for entry in command("show", *words, "--json")["entries"]] == [kind]


def test_show_writes_other_languages(command):
    assert command("show", "初星水", "--language=ja", "--json")["entries"][0]["text"] == ["パラメータ+10"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["show", "アピールの基木"], "did you mean アピールの基本"),
        (["show", "眠気+"], "has upgrades 0 to 0, not 1"),
        (["show", "初星水", "--language=fr"], "choose from en, ja, zh"),
        (["show"], "usage: gakumas-acme data show NAME"),
        (["check", "this"], "usage: gakumas-acme data check"),
        (["chek"], "choose from import, check, show"),
        ([], "say what to do"),
    ],
)
def test_mistakes(command, arguments, message):
    assert message in command(*arguments, fails=True)


def test_a_support_card_is_shown_with_its_skills_and_events(starter):
    (support,) = look_up(starter.catalog, "あなたにも作って Lv50")
    assert (support["kind"], support["colour"], support["level"]) == ("support", "visual", 50)
    assert "event 2, from level 20: visual +20" in support["text"]
    assert any("visual +65" in line for line in support["text"])
    with pytest.raises(GakumasError, match="levels 1 to 60"):
        look_up(starter.catalog, "あなたにも作って Lv61")


def test_an_ability_is_shown(starter):
    (ability,) = look_up(starter.catalog, "vocal_growth 35", "ja")
    assert ability["kind"] == "ability" and "+3.5%" in ability["text"][0]

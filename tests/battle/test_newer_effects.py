"""The effects that the game gained in 2026, and their plain variants. Each value follows from a description."""

import pytest
from playground import after, card, play_with

from gakumas_acme.errors import GakumasError

CASES = [
    # The stance's multiplier grows by the percentage: 3 + 0.25, and 2.5 + 0.35.
    ("{full_power_effect: 25%}, {stance: full_power}, {score: 100}", {}, {"score": 325}),
    ("{strength_effect: 35%}, {stance: strength2}, {score: 100}", {}, {"score": 285}),
    ("{strength_effect: 35%}, {full_power_effect: 25%}, {score: 100}", {}, {"score": 100}),
    ("{strength_effect: 35%}, {stance: full_power}, {score: 100}", {}, {"score": 300}),
    ("{score: 800% stamina}", {}, {"score": 240, "stamina": 30}),
    ("{score: 20% genki, per: hand}", {"genki": 31}, {"score": 19}),  # One hit of 18.6, not three of 6.2.
    ("{score: 20% genki, per: lost}", {"genki": 31, "concentration": 2}, {"score": 2}),
    ("{stamina: -7}, {genki: -2}, {score: 400% genki_spent}", {"genki": 8}, {"score": 32}),
    ("{score: 100% genki, spend: 50%}, {genki: 75% genki_spent}", {"genki": 11}, {"genki": 6 + 4}),
    ("{score: 1, counting: 200% enthusiasm}", {"enthusiasm": 8, "concentration": 3}, {"score": 20}),
    ("{concentration: 50% cards, cards: hand}", {}, {"concentration": 2}),
    ("{perfect_condition: -1}", {"perfect_condition": 5}, {"perfect_condition": 4}),
    ("{concentration_bonus: 2}, {concentration: 3}, {concentration: 1}", {}, {"concentration": 8}),
    ("{motivation_bonus: 1}, {motivation_gain: 50%}, {motivation: 3}", {}, {"motivation": 6}),
    ("{motivation_bonus: 1}, {motivation: x2}", {"motivation": 3}, {"motivation": 6}),
    ("{good_condition_bonus: 1}, {good_condition: 2}", {}, {"good_condition": 3}),
    ("{good_impression_bonus: 1}, {good_impression: 2}", {}, {"good_impression": 3}),
    ("{charge_bonus: 1}, {charge: 2}", {}, {"charge": 3, "charge_gained": 3}),
    ("{charge: -2, debuff: true}", {"charge": 5}, {"charge": 3}),
    ("{charge: -2, debuff: true}", {"charge": 5, "debuff_shield": 1}, {"charge": 5, "debuff_shield": 0}),
    ("{charge: -2}", {"charge": 5, "debuff_shield": 1}, {"charge": 3, "debuff_shield": 1}),
    ("{buff_cost_up: 1}", {"debuff_shield": 1}, {"buff_cost_up": 0}),
    ("{no_strength: 1}, {stance: preservation}, {stance: strength}", {}, {"stance": "preservation"}),
    ("{no_preservation: 1}, {stance: strength}, {stance: leisure}", {}, {"stance": "strength"}),
    ("{no_full_power: 1}, {stance: strength}, {stance: full_power}", {}, {"stance": "strength"}),
    ("{stance: preservation}, {stance: none}, {score: 200% enthusiasm_gained}", {}, {"score": 15}),
    (
        "{good_impression: -4}, {good_impression: 50% good_impression_spent}",
        {"good_impression": 3},
        {"good_impression": 2},
    ),
]


@pytest.mark.parametrize(("effects", "before", "expected"), CASES)
def test_effect(effects, before, expected):
    assert after(effects, **before).read(expected) == expected


def test_a_cost_that_genki_pays_is_genki_spent():
    assert play_with(card("{score: 100% genki_spent}", cost=5)).set(genki=3).act(0).score == 3


def test_good_impression_can_score_several_hits():
    game = after("{good_impression_hits: 1, turns: 1}", good_impression=5, concentration=1)
    assert [game.skip().score for _ in range(3)] == [12, 24, 29]


def test_only_the_present_enthusiasm_lasts_longer():
    game = after("{enthusiasm: 5}, {enthusiasm_turns: 1}, {enthusiasm: 3}")
    assert [game.enthusiasm, game.skip().enthusiasm, game.skip().enthusiasm] == [8, 5, 0]
    assert after("{enthusiasm_turns: 1}, {enthusiasm: 3}").skip().enthusiasm == 0


def test_a_delay_can_end_with_its_turn():
    game = after("{delay: 1, at_turn_end: true, do: {score: 3, times: 2}}")
    assert [game.skip().score for _ in range(3)] == [0, 6, 6]


def test_no_full_power_keeps_the_charge():
    assert after("{charge: 12}, {no_full_power: 1}").skip().read(["stance", "charge"]) == {
        "stance": "none",
        "charge": 12,
    }


@pytest.mark.parametrize(
    ("effects", "paid"),
    [
        ("{cost_up: 1}", 3),
        ("{buff_cost_up: 1}", 6),
        ("{buff_cost_down: 1}", 2),
        ("{buff_cost_down: 1}, {buff_cost_up: 1}", 3),
        ("{grow: hand, by: [perfect_condition_cost -1, good_condition_cost -1]}", 2),
        ("{waive: any}", 3),
        ("{waive: any, buff_cost: true}", 0),
    ],
)
def test_perfect_condition_as_a_cost(effects, paid):
    game = play_with(card(cost="3 perfect_condition"), drinks=[effects]).drink()
    assert 0 not in game.set(perfect_condition=paid - 1).playable
    assert game.set(perfect_condition=9, uses=2).act(0).perfect_condition == 9 - paid


def test_a_waiver_waits_for_a_matching_card_and_is_used_up():
    cards = [card(category="mental", cost=2), card(cost=50), card(cost=3)]
    game = play_with(*cards, drinks=["{waive: {categories: active}}"]).set(uses=4).drink()
    assert [game.act(played).stamina for played in range(3)] == [28, 28, 25]


def test_a_free_card_is_spent_before_a_waiver():
    game = play_with(*[card(cost=3)] * 3, drinks=["{waive: any}, {free_cards: 1}"]).set(uses=4).drink()
    assert [(game.act(played).free_cards, game.stamina) for played in range(3)] == [(0, 30), (0, 30), (0, 27)]


@pytest.mark.parametrize(("blanks", "cards"), [(15, 22), (21, 22), (25, 26)])
def test_cards_are_created_until_there_are_enough_and_the_opening_card_still_comes(blanks, cards):
    item = "{when: battle_start, do: {create: basics, to: draw_random, until: 22, cards: draw}}"
    for seed in range(5):
        pack = "pools: {basics: [blank, blank+]}"
        game = play_with(card(opening="true"), items=[item], pack=pack, blanks=blanks, draws=(), seed=seed)
        assert (game.battle.card_count, game.pile("hand")[0]) == (cards, 0)


@pytest.mark.parametrize(
    ("trigger", "effects", "fires"),
    [
        ("strength_end", "{stance: strength}, {stance: strength2}", 0),
        ("strength_end", "{stance: strength}, {stance: none}, {stance: preservation}", 1),
        ("strength_end", "{stance: strength}, {when: skip, do: {stance: preservation}}", 0),
        ("{event: strength_end, if: full_power}", "{stance: strength}, {stance: preservation}", 0),
        ("{event: strength_end, if: full_power}", "{stance: strength}, {stance: full_power}", 1),
        ("{event: gain, stat: motivation, every: 2}", ", ".join(["{motivation: 9}"] * 5), 2),
    ],
)
def test_events(trigger, effects, fires):
    item = f"{{when: {trigger}, do: {{score: 1, fixed: true}}}}"
    assert play_with(items=[item], drinks=[effects]).drink().skip().score == fires


def test_the_count_of_a_turns_plays_restarts():
    game = play_with().set(uses=3).act(0, 1)
    assert (game.cards_played_this_turn, game.skip().cards_played_this_turn) == (2, 0)


@pytest.mark.parametrize(
    ("effect", "problem"),
    [
        ("{score: 5, per: hand}", "share of a stat"),
        ("{create: blank, to: hand, until: 5}", "`until`"),
        ("{create: blank, to: hand, cards: hand}", "`until`"),
        ("{create: blank, to: hand, until: 5, cards: hand, times: 2}", "`until`"),
        ("{genki: 5, first_play: true}", "first_play"),
        ("{when: {event: play, from_next_play: true}, do: {genki: 1}}", "from_next_play"),
        ("{enthusiasm_turns: -1}", "only be gained"),
    ],
)
def test_senseless_keys_are_refused(effect, problem):
    with pytest.raises(GakumasError, match=problem):
        play_with(drinks=[effect])


def test_surprises_count_what_the_player_could_not_know():
    known = "{move: {in: hand, ids: c0}, to: draw_top}, {draw: 1}, {upgrade: {in: hand, random: 3}}"
    game = play_with(
        card(), draws=[0], drinks=[known, "{draw: 1}", "{move: {in: hand, random: 1}, to: lost}"]
    )
    assert [game.battle.surprises] + [game.drink(slot).battle.surprises for slot in range(3)] == [3, 3, 4, 5]

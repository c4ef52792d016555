"""Effects on stats, with each expected number worked out from the formulas in docs/rules.md."""

import pytest
from playground import after, card, play_with

from gakumas_acme.catalog.model.terms import Colour

# Effects, the stats before them, and the stats after. Stamina starts at 30 of 40.
SCORING = [
    ("{score: 10, times: 3}", {"concentration": 1, "good_condition": 1}, {"score": 17 * 3}),
    ("{score: 10}", {"good_condition": 4, "perfect_condition": 1}, {"score": 19}),
    ("{score: 10}", {"perfect_condition": 5}, {"score": 10}),
    ("{score: 10, counting: 250% concentration}", {"concentration": 3}, {"score": 10 + 3 + 5}),
    ("{concentration_effect: 50%}, {score: 10}", {"concentration": 3}, {"score": 15}),
    ("{score: 10, fixed: true}", {"concentration": 5, "good_condition": 1, "slump": 1}, {"score": 10}),
    ("{score: 0}", {"concentration": 4}, {"score": 4}),
    ("{tension: 5}, {score: 12}", {"concentration": 1}, {"score": 8}),
    ("{tension: 15}, {score: 12}", {}, {"score": 0}),
    ("{poor_condition: 1}, {score: 100}", {}, {"score": 67}),
    ("{poor_condition: 1}, {score: 3000}", {}, {"score": 2001}),
    ("{slump: 1}, {score: 100}", {}, {"score": 0}),
    ("{score_down: 20%}, {score_down: 30%}, {score_up: 50%}, {score: 100}", {}, {"score": 75}),
    ("{score_down: 120%}, {score: 100}", {}, {"score": 0}),
    ("{pride: 2}, {score: 100}", {"motivation": 9, "good_impression": 4}, {"score": 108}),
    ("{pride: 2}, {score: 100}", {"motivation": 40, "good_impression": 40}, {"score": 150}),
    ("{score: 30% good_condition, spend: 50%}", {"good_condition": 11}, {"score": 6, "good_condition": 6}),
    ("{charge: 3}, {score: 2 + 50% charge_gained}", {}, {"score": 3}),
    ("{score: 2 + 3 per cards, cards: hand}", {}, {"score": 11}),
    ("{stamina: -4}, {score: 1000% stamina_spent}", {"genki": 1}, {"score": 30}),
]
GAINS = [
    ("{genki: 5}", {"motivation": 3}, {"genki": 8}),
    ("{genki: 1, counting: 140% motivation}", {"motivation": 3}, {"genki": 6}),
    ("{unease: 1}, {genki: 7}", {"motivation": 3}, {"genki": 7}),
    ("{timidity: 2}, {genki: 5}", {}, {"genki": 3}),
    ("{timidity: 9}, {genki: 5}", {"genki": 2}, {"genki": 2}),
    ("{no_genki: 1}, {genki: 5}", {"motivation": 3}, {"genki": 0}),
    ("{no_genki: 1}, {unease: 1}, {genki: 5, fixed: true}", {"motivation": 3}, {"genki": 5}),
    ("{genki: 100% good_impression}", {"good_impression": 6, "motivation": 1}, {"genki": 7}),
    ("{genki: x1.2}", {"genki": 11, "motivation": 5}, {"genki": 14}),
    ("{genki: -50% genki}", {"genki": 10}, {"genki": 5}),
    ("{concentration_gain: 50%}, {concentration: x1.3}", {"concentration": 10}, {"concentration": 13}),
    ("{concentration: 15% good_condition}", {"good_condition": 10}, {"concentration": 2}),
    ("{good_condition: 50% concentration}", {"concentration": 5}, {"good_condition": 3}),
    ("{good_condition_gain: 25%}, {good_condition: 4}", {}, {"good_condition": 5}),
    ("{motivation_gain: 25%}, {motivation_gain: 50%}, {motivation: 4}", {}, {"motivation": 7}),
    ("{charge_gain: 25%}, {charge: 5}, {charge: -3}", {}, {"charge": 4, "charge_gained": 7}),
    ("{good_impression: 50% genki, spend: 100%}", {"genki": 9}, {"good_impression": 5, "genki": 0}),
    ("{good_impression: 1 per cards, cards: {in: [draw, discard]}}", {}, {"good_impression": 12}),
    (
        "{motivation: -5}, {good_condition: -1}",
        {"motivation": 3, "good_condition": 3},
        {"motivation": 0, "good_condition": 2},
    ),
    ("{turns_left: 1}, {uses: 2}", {}, {"turns_left": 7, "uses": 3}),
]
STAMINA = [
    ("{stamina: -5}", {"genki": 2, "cost_down": 1}, {"genki": 0, "stamina": 27}),
    ("{stamina: -5, fixed: true}", {"genki": 9, "cost_up": 1}, {"genki": 9, "stamina": 25}),
    ("{stamina: -99}", {}, {"stamina": 0, "is_over": False}),
    ("{stamina: 99}", {}, {"stamina": 40}),
    ("{stamina: 11% max_stamina}", {}, {"stamina": 35}),
    ("{stamina: -11% max_stamina, fixed: true}", {}, {"stamina": 26}),
    ("{no_recovery: 9}, {stamina: 5}", {}, {"stamina": 30}),
]
DEBUFFS = [
    ("{debuff_shield: 1}, {cost_up: 2}, {unease: 2}", {}, {"cost_up": 0, "unease": 2, "debuff_shield": 0}),
    ("{debuff_shield: 1}, {cost_down: 2}, {stamina: -1}", {}, {"cost_down": 2, "debuff_shield": 1}),
    (
        "{debuff_shield: 2}, {ban: any}, {score_down: 20%, turns: 2}",
        {},
        {"playable": [0, 1, 2], "score_down": 0},
    ),
    (
        "{slump: 2}, {tension: 5}, {ban: any}, {cure: all}",
        {},
        {"slump": 0, "tension": 0, "playable": [0, 1, 2]},
    ),
    ("{slump: 2}, {tension: 5}, {score_up: 10%}, {cure: 1}", {}, {"slump": 0, "tension": 5, "score_up": 100}),
]
STANCES = [
    ("{stance: strength}, {score: 10}", {}, {"score": 20}),
    ("{stance: strength}, {stance: strength}, {score: 10}", {}, {"score": 25, "stance_changes": 1}),
    ("{stance: preservation2}, {score: 10}", {}, {"score": 3}),
    ("{stance: leisure}, {stance: preservation}, {score: 10}", {}, {"score": 0, "stance": "leisure"}),
    ("{stance: preservation}, {stance: leisure}", {}, {"uses": 1, "enthusiasm": 0, "stance": "leisure"}),
    ("{stance: leisure}, {stance: strength}", {}, {"uses": 2, "genki": 5, "enthusiasm": 10}),
    ("{stance: preservation2}, {stance: none}", {"motivation": 2}, {"uses": 2, "genki": 5, "enthusiasm": 8}),
    (
        "{enthusiasm_bonus: 2}, {enthusiasm_gain: 50%}, {stance: preservation}, {stance: none}",
        {},
        {"enthusiasm": 11},
    ),
    ("{stance: full_power}, {stance: strength}, {score: 10}", {}, {"score": 30, "uses": 2}),
    ("{stance: strength}, {stance_lock: 1}, {stance: strength2}, {stance: none}", {}, {"stance": "strength"}),
]


@pytest.mark.parametrize(("effects", "before", "expected"), SCORING + GAINS + STAMINA + DEBUFFS + STANCES)
def test_effect(effects, before, expected):
    assert after(effects, **before).read(expected) == expected


@pytest.mark.parametrize(
    ("cost", "effects", "paid"),
    [
        ("5", "{cost_down: 1}", 3),
        ("5", "{cost_down: 1}, {cost_up: 1}", 5),
        ("5", "{cost_down: 1}, {cost_increase: 2}", 5),
        ("1", "{cost_reduction: 2}", 0),
        ("5", "{stance: strength}, {cost_down: 1}", 5),
        ("5", "{stance: strength2}", 11),
        ("5", "{stance: preservation2}", 2),
        ("5 stamina", "{stance: leisure}", 0),
        ("5 stamina", "{genki: 9}, {cost_down: 1}", 3),
        ("5", "{genki: 3}", 2),
        ("50", "{free_cards: 1}, {cost_increase: 2}", 0),
    ],
)
def test_cost(cost, effects, paid):
    assert 30 - play_with(card(cost=cost), drinks=[effects]).drink().act(0).stamina == paid


def test_a_buff_cost_takes_no_discount_and_no_free_card():
    game = play_with(card(cost="3 motivation"), drinks=["{free_cards: 1}, {cost_down: 1}"]).drink()
    assert 0 not in game.set(motivation=2).playable
    assert game.set(motivation=3).act(0).read(["motivation", "free_cards"]) == {
        "motivation": 0,
        "free_cards": 1,
    }


def test_a_card_needs_its_whole_cost_and_its_condition():
    game = play_with(card(cost=32), card(cost="31 stamina"), card(requires="turn >= 2"))
    assert (game.set(genki=1).playable, game.set(genki=2).playable) == ([], [0])


def test_whim_gives_cards_in_hand_random_costs_while_it_lasts():
    paid = set()
    for seed in range(25):
        game = play_with(card(cost=25), gimmicks="{turn: 1, whim: 1}", seed=seed, blanks=0, draws=()).act(0)
        paid.add(30 - game.stamina)
        assert game.set(stamina=30).act(0).stamina == 5
    assert len(paid) > 5
    assert paid <= set(range(1, 16))


def test_a_ban_covers_matching_cards_for_its_turns():
    gimmick = "{turn: 1, ban: {categories: active}, turns: 1}"
    game = play_with(card(), card(category="mental"), card(), card(), gimmicks=gimmick)
    assert (game.playable, game.skip().playable) == ([1], [3, 4, 5])


def test_draw_down_shrinks_each_hand_while_it_lasts():
    game = play_with(gimmicks="{turn: 2, draw_down: 1, turns: 2}")
    assert [len(game.skip().pile("hand")) for _ in range(3)] == [2, 2, 3]


def test_modifiers_expire_one_by_one():
    game = after("{score_up: 10%, turns: 1}, {score_up: 20%, turns: 2}, {score_up: 5%}")
    assert [game.skip().score_up for _ in range(4)] == [350, 250, 50, 50]


def test_a_cured_modifier_takes_nothing_from_a_later_one():
    game = after("{score_down: 20%, turns: 1}, {cure: all}, {score_down: 30%}")
    assert game.skip(3).score_down == 300


def test_new_good_impression_scores_in_full_twice():
    game = after("{good_impression: 5}")
    assert [game.skip().score for _ in range(3)] == [5, 10, 14]


def test_good_impression_scores_as_a_hit():
    assert after("{good_impression_effect: 50%}, {good_impression: 5}", concentration=2).skip().score == 10


def test_topping_up_earns_no_grace_but_starting_again_does():
    gimmick = "{turn: 1, good_condition: 3}"
    assert play_with(card("{good_condition: 2}"), gimmicks=gimmick).act(0).good_condition == 4
    assert (
        play_with(card("{good_condition: 2}", cost="3 good_condition"), gimmicks=gimmick)
        .act(0)
        .good_condition
        == 2
    )


def test_gimmicks_run_in_order_before_items_and_test_their_condition_once():
    gimmicks = "{turn: 2, genki: 4}, {turn: 2, motivation: 1, if: genki >= 4}, {turn: 1, score: 9, if: genki}"
    game = play_with(
        gimmicks=gimmicks, items=["{when: {event: turn_start, if: motivation}, times: 1, do: {genki: 1}}"]
    )
    assert game.skip().read(["genki", "motivation", "score"]) == {"genki": 6, "motivation": 1, "score": 0}
    assert game.skip(3).score == 0


def test_a_drink_is_no_card_play_and_is_used_up():
    game = play_with(drinks=["{genki: 1}"], items=["{when: play, do: {score: 5}}"]).drink()
    assert game.read(["uses", "cards_played", "score", "turn"]) == {
        "uses": 1,
        "cards_played": 0,
        "score": 0,
        "turn": 1,
    }
    assert not game.battle.drinks.any()


def test_an_added_turn_repeats_the_last_colour():
    game = play_with(
        card("{turns_left: 1}"), *[card("{score: 1}")] * 8, turns=[(Colour.VOCAL, 1000), (Colour.DANCE, 7000)]
    )
    assert (game.act(0, 3, 6).battle.colour_scores.tolist(), game.is_over) == ([0, 14, 0], True)


def test_a_perfect_score_ends_the_lesson_at_once():
    game = play_with(card("{score: 70}, {genki: 5}"), score_cap=60).act(0)
    assert (game.score, game.is_over, game.options) == (60, True, [])


def test_charge_buys_full_power_unless_the_stance_is_locked():
    assert after("{charge: 12}").skip().read(["stance", "charge", "uses"]) == {
        "stance": "full_power",
        "charge": 2,
        "uses": 2,
    }
    assert after("{charge: 12}, {stance_lock: 1}").skip().read(["stance", "charge"]) == {
        "stance": "none",
        "charge": 12,
    }
    assert after("{stance: full_power}, {stance_lock: 3}").skip().stance == "none"


def test_leaving_leisure_for_full_power_grows_every_card():
    game = play_with(card("{score: 1}"), drinks=["{stance: leisure}, {stance: full_power}"]).drink()
    assert (game.enthusiasm, game.uses, game.act(0).score) == (0, 3, 33)

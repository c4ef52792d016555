"""Rules that players have caught other simulators getting wrong. The numbers are from their reports."""

import pytest
from playground import after, card, compile_pack, play_with, starter_game

from gakumas_acme.catalog.model.terms import Colour
from gakumas_acme.errors import GakumasError


def exam(permil):
    return [(Colour.VOCAL, permil)] * 3


def test_points_are_rounded_up_before_the_turn_multiplier():  # gakumas-core 81
    assert play_with(card("{score: 23}"), turns=exam(16680)).set(good_condition=1).act(0).score == 584


def test_condition_and_score_up_are_rounded_together():  # gakumas-tools 82
    game = play_with(card("{score_up: 42%}, {score: 9}"), turns=exam(11600))
    assert game.set(concentration=37, good_condition=12, perfect_condition=1).act(0).score == 2054


def test_an_item_that_reacts_to_a_gain_fires_before_the_next_effect():  # gakumas-tools 83
    item = "{when: {event: gain, stat: motivation}, do: {good_impression_gain: 50%}}"
    assert play_with(card("{motivation: 1}, {good_impression: 4}"), items=[item]).act(0).good_impression == 6


def test_amounts_see_earlier_effects_of_the_card_but_conditions_do_not():  # gakumas-core 94
    gain_then_score = card("{good_impression: 5}, {score: 100% good_impression}")
    assert play_with(gain_then_score).set(uses=2).act(0).score == 5
    assert play_with(card("{good_condition: 2}, {genki: 5, if: good_condition}")).act(0).genki == 0


def test_a_hit_does_not_count_the_concentration_that_pays_for_it():  # gakumas-core 212
    game = play_with(card("{score: 6}", cost="2 concentration")).set(concentration=14, good_condition=3)
    assert (game.preview(0).score, game.act(0).score) == (27, 27)


def test_two_copies_of_an_item_add_up_and_spend_their_own_activations():  # gakumas-core 169
    game = play_with(items=["{when: turn_end, times: 1, do: {concentration: 3}}"] * 2)
    assert (game.skip().concentration, game.skip().concentration) == (6, 6)


def test_discounts_spare_items_and_follow_doubling():  # gakumas-core 142
    item = "{when: after_play, do: {stamina: -3, fixed: true}}"
    assert play_with(items=[item]).set(cost_down=2, cost_reduction=1).act(0).stamina == 27
    assert play_with(card(cost=4)).set(cost_up=2, cost_reduction=1).act(0).stamina == 30 - 7


def test_each_delayed_effect_fires_once_on_its_turn():  # gakumas-tools 13
    game = play_with(card("{delay: 1, do: {score: 10}}, {delay: 2, do: {score: 200}}")).act(0)
    assert [game.score] + [game.skip().score for _ in range(5)] == [10, 210, 210, 210, 210, 210]


def test_a_misspelt_stance_is_named():  # gakumas-tools 89
    with pytest.raises(GakumasError, match=r"unknown stance 'strenght'; choose from .*strength"):
        compile_pack(f"cards: {{typo: {card('{stance: strenght}')}}}")


def test_every_once_only_card_leaves_play(starter):  # gakumas-tools 89
    rich = dict.fromkeys(("genki", "concentration", "motivation", "good_impression", "good_condition"), 30)
    played = 0
    for id_, levels in starter.catalog.cards.items():
        game = starter_game(starter, id_).set(charge=9, uses=9, **rich) if levels[0].once else None
        if game and 0 in game.playable:
            game.act(0)
            while game.battle.choice:
                game.act(game.options[0])
            assert 0 in game.pile("lost"), id_
            played += 1
    assert played > 100


@pytest.mark.parametrize("size", range(1, 7))
def test_a_small_deck_fills_each_hand(size):  # gakumas-core 179
    game = play_with(blanks=size, draws=())
    while not game.is_over:
        assert len(game.pile("hand")) == min(3, size)
        assert sorted(game.pile("hand") + game.pile("draw") + game.pile("discard")) == list(range(size))
        game.act(game.playable[0])


@pytest.mark.parametrize("count", range(1, 8))
def test_opening_cards_fill_the_first_hand_and_the_rest_come_next(count):  # gakumas-core 37
    game, opening = play_with(*[card(opening="true")] * count, draws=(), seed=count), set(range(count))
    first = set(game.pile("hand"))
    assert (len(first), len(first & opening)) == (min(5, max(3, count)), min(5, count))
    assert opening - first <= set(game.skip().pile("hand"))


@pytest.mark.parametrize("to", ["draw_random", "draw_bottom"])
def test_a_card_created_before_the_first_draw_does_not_shrink_the_opening_hand(to):
    gimmick = f"{{turn: 1, create: blank, to: {to}}}"
    assert len(play_with(*[card(opening="true")] * 5, gimmicks=gimmick, draws=()).pile("hand")) == 5


# The rest are the cases that gakumas-rl misplays.


def test_each_hit_scores(starter):
    assert starter_game(starter, "試行錯誤").act(0).score == 16


def test_a_card_that_starts_in_hand_always_does(starter):
    assert all(
        0 in starter_game(starter, "アイドル魂", draws=(), seed=seed).pile("hand") for seed in range(200)
    )


def test_a_boost_to_gains_is_a_percentage():
    assert after("{concentration_gain: 25%}", "{concentration: 2}").concentration == 3


def test_good_condition_counted_double_doubles_only_its_bonus():
    assert after("{score: 10, counting: 200% good_condition}", good_condition=1).score == 20


def test_genki_is_halved_after_it_scores():
    game = after("{score: 100% genki, spend: 50%}", genki=20)
    assert (game.score, game.genki) == (20, 10)


def test_a_smoothie_replaces_the_hand(starter):
    game = starter_game(starter, drinks=["ミックススムージー"]).drink()
    assert (game.pile("hand"), game.pile("discard")) == ([3, 4, 5], [0, 1, 2])


def test_the_player_chooses_one_card_from_draw_pile_or_discard(starter):
    game = starter_game(starter, drinks=["初星黒酢"]).skip().drink()
    assert game.options == [0, 1, 2, *range(6, 17)]
    assert game.act(1).pile("hand") == [1, 3, 4, 5]


def test_concentration_alone_scores_nothing_at_turn_end():
    assert play_with().set(concentration=10).skip().score == 0


def test_only_a_skip_restores_stamina():
    assert (play_with().act(0).stamina, play_with().skip().stamina) == (30, 32)


def test_new_good_condition_is_whole_on_the_next_turn():
    game = play_with(card("{good_condition: 2}")).act(0)
    assert (game.good_condition, game.skip().good_condition) == (2, 1)


def test_scores_are_whole_numbers():
    assert after("{score: 9}", good_condition=1).score == 14

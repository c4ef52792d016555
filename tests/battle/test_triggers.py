"""When lasting effects fire, and what their conditions read."""

import pytest
from playground import card, play_with

from gakumas_acme.battle.state import CapacityError
from gakumas_acme.catalog.model.terms import Colour

MARK = "do: {score: 1, fixed: true}"  # The score then counts the activations.


def counting(trigger, *cards, keys="", **more):
    return play_with(*cards, items=[f"{{when: {trigger}, {MARK}{keys}}}"], **more)


@pytest.mark.parametrize(
    ("trigger", "by_each_decision"),
    [
        ("battle_start", [1, 1, 1, 1, 1]),
        ("after_battle_start", [1, 1, 1, 1, 1]),
        ("turn_start", [1, 2, 3, 4, 5]),
        ("{event: turn_start, if: {test: cards >= 1, cards: hand}}", [0, 0, 0, 0, 0]),
        ("{event: after_draw, if: {test: cards >= 3, cards: hand}}", [1, 2, 3, 4, 5]),
        ("{event: turn_number, every: 2}", [0, 1, 1, 1, 1]),
        ("{event: turn_interval, every: 2}", [0, 1, 1, 2, 2]),
        ("{event: turn_interval, every: 2, if: turn >= 3}", [0, 0, 0, 1, 1]),
        ("turn_end", [0, 1, 2, 3, 4]),
        ("{event: turn_end, every: 3}", [0, 0, 0, 1, 1]),
        ("skip", [0, 1, 2, 3, 4]),
        ("to_hand", [3, 6, 9, 12, 15]),
        ("to_discard", [0, 3, 6, 9, 12]),
        ("{event: turn_start, if: turns_left <= 3}", [0, 0, 0, 1, 2]),
        ("{event: turn_start, if: turn > 3}", [0, 0, 0, 1, 2]),
        ("{event: turn_start, if: stamina >= 85% max_stamina}", [0, 0, 1, 2, 3]),
        ("{event: turn_start, if: stamina <= 80% max_stamina}", [1, 2, 2, 2, 2]),
        ("{event: turn_start, if: score <= 50% clear_score}", [1, 2, 3, 3, 3]),
    ],
)
def test_turn_events(trigger, by_each_decision):
    game = counting(trigger, clear_score=4)
    assert [game.score] + [game.skip().score for _ in range(4)] == by_each_decision


@pytest.mark.parametrize(
    ("trigger", "played", "fires"),
    [
        ("{event: play, if: genki}", card("{genki: 1}"), 0),
        ("{event: after_play, if: genki}", card("{genki: 1}"), 1),
        ("{event: play, if: stamina >= 30}", card(cost=5), 1),
        ("{event: play, cards: {categories: mental}}", card(), 0),
        ("{event: play, cards: {groups: genki}}", card("{genki: 1}"), 1),
        ("{event: play, cards: {min_cost: 4}}", card(cost=3), 0),
        ("{event: play, cards: {min_cost: 4}}", card(cost=4), 1),
        ("{event: after_play, if: after_active}", card(), 1),
        ("{event: after_play, if: after_mental}", card(), 0),
        ("skip", card(), 0),
        ("{event: gain, stat: genki}", card("{genki: 1}, {motivation: 1}, {genki: 1}"), 2),
        ("{event: gain, stat: genki, at_least: 7}", card("{genki: 6}, {genki: 7}"), 1),
        ("{event: gain, stat: genki}", card("{no_genki: 1}, {genki: 6}"), 0),
        ("{event: gain, stat: genki}", card("{when: after_play, do: {genki: 1}}"), 0),
        ("genki_score", card("{score: 100% genki}"), 1),
        ("stamina_cost", card(cost=1), 1),
        ("stamina_cost", card("{stamina: -1}"), 0),
        ("stamina_loss", card("{stamina: -1}", cost=1), 2),
        ("stamina_loss", card("{genki: 5}, {stamina: -1}"), 0),
        ("strength", card("{stance: strength}, {stance: strength}"), 1),
        ("preservation", card("{stance: preservation}, {stance: strength}"), 1),
        ("full_power", card("{charge: 10}"), 1),
        ("full_power", card("{stance: full_power}"), 1),
        (
            "{event: stance_change, every: 2}",
            card("{stance: strength}, {stance: preservation}, {stance: strength}"),
            1,
        ),
        ("to_lost", card(once="true"), 1),
        ("to_lost", card(), 0),
    ],
)
def test_card_events(trigger, played, fires):
    assert counting(trigger, played).act(0).score == fires


def test_paying_with_a_buff():
    game = counting("buff_cost", card(cost="1 motivation"), card(cost=1)).set(motivation=1, uses=3)
    assert (game.act(1).score, game.act(0).score) == (0, 1)


def test_the_end_of_full_power_comes_after_the_next_is_bought():
    game = counting("{event: full_power_end, if: full_power}", card("{charge: 20}")).act(0)
    assert [game.score, game.skip().score, game.skip().score] == [0, 1, 1]


def test_drinks_start_chains_but_gimmicks_do_not():
    game = counting("{event: gain, stat: genki}", gimmicks="{turn: 1, genki: 3}", drinks=["{genki: 3}"])
    assert (game.score, game.drink().score) == (0, 1)


def test_intervals_count_only_matching_plays():
    game = counting(
        "{event: play, every: 2, cards: {categories: active}}", card(), card(category="mental"), card()
    )
    assert [game.set(uses=2).act(played).score for played in range(3)] == [0, 0, 1]


@pytest.mark.parametrize(("within_turn", "fires"), [("true", [0, 0, 1]), ("false", [0, 1, 1])])
def test_an_interval_can_restart_each_turn(within_turn, fires):
    game = counting(f"{{event: play, every: 2, within_turn: {within_turn}}}")
    assert [game.act(0).score, game.set(uses=3).act(3).score, game.act(4).score] == fires


def test_a_failed_condition_spends_no_activation():
    assert counting("{event: turn_start, if: turn >= 3}", keys=", times: 2").skip(5).score == 2


def test_all_conditions_are_read_before_any_effect_runs():
    items = ["{when: turn_end, do: {genki: 1}}", f"{{when: {{event: turn_end, if: genki}}, {MARK}}}"]
    assert play_with(items=items).skip().score == 0


def test_effects_run_in_the_order_they_were_installed():
    items = ["{when: turn_end, do: {concentration: 3}}", "{when: turn_end, do: {concentration: x2}}"]
    assert play_with(card("{when: turn_end, do: {concentration: 1}}"), items=items).act(0).concentration == 7


@pytest.mark.parametrize(("event", "fires"), [("turn_end", 4), ("turn_start", 3)])
def test_three_turns_begin_with_the_next(event, fires):
    assert play_with(card(f"{{when: {event}, turns: 3, {MARK}}}")).act(0).skip(5).score == fires


def test_a_card_does_not_set_off_its_own_on_play_effect():
    game = play_with(card(f"{{when: play, {MARK}}}"))
    assert (game.act(0).score, game.act(3).score) == (0, 1)


def test_occasions():
    turns = [(Colour.VOCAL, 1000), (Colour.DANCE, 1000), (Colour.VISUAL, 1000)]
    on_dance, on_sp = "{event: turn_start, occasion: dance}", "{event: turn_start, occasion: sp}"
    assert counting(on_dance, turns=turns).skip(3).score == 1
    assert counting(on_dance, turns=turns, clear_score=1, any_colour_after_clear=True).skip(3).score == 2
    assert (counting(on_sp).score, counting(on_sp, is_sp=True).score) == (0, 1)


def test_a_recharge_revives_only_the_idols_own_item():
    items = [f"{{when: turn_start, times: 1, do: {{{stat}: 1}}}}" for stat in ("concentration", "motivation")]
    game = play_with(items=items, drinks=["{recharge: 1}"]).skip(2).drink().skip(3)
    assert (game.concentration, game.motivation) == (2, 1)


def test_effects_that_set_each_other_off_for_ever_are_an_error():
    with pytest.raises(CapacityError, match="set each other off"):
        play_with(card(), items=["{when: after_play, do: {play: discard}}"]).act(0)

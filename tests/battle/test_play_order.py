"""The order within one play, and plays that an effect makes: encores, and plays that pay their cost."""

import pytest
from playground import card, play_with

from gakumas_acme.battle.state import CapacityError

MARK = "do: {score: 1, fixed: true}"  # The score then counts the activations.


@pytest.mark.parametrize(
    "growing",
    [
        card("{score: 10}", passives="[{when: play, do: {grow: itself, by: [score +5]}}]"),
        card("{grow: itself, by: [score +5]}, {score: 10}"),
        card(
            "{stance: full_power}, {score: 10}",
            passives="[{when: full_power, do: {grow: itself, by: [score +5]}}]",
        ),
    ],
    ids=["on play", "by its own effect", "by its own stance"],
)
def test_growth_gained_during_a_play_counts_from_the_next(growing):
    game = play_with(growing, blanks=0, draws=(), drinks=["{move: discard, to: hand}"]).set(uses=3)
    first = game.act(0).score
    assert (game.drink().act(0).score - first) / first == 1.5


def test_a_repeat_gets_no_growth_from_the_first_run():
    growing = card("{score: 10}, {grow: itself, by: [score +5]}")
    assert play_with(growing, drinks=["{repeat: any}"]).drink().act(0).score == 20


def test_a_play_within_a_play_has_its_own_growth():
    outer = card("{grow: any, by: [score +5]}, {play: {in: hand, categories: active}}, {score: 100}")
    assert play_with(outer, card("{score: 1}")).act(0).score == 6 + 100


def test_buff_cost_triggers_run_after_the_effects_and_before_after_play_triggers():
    items = ["{when: after_play, do: {concentration: x2}}", "{when: buff_cost, do: {concentration: 3}}"]
    game = play_with(card("{score: 10}", cost="1 motivation"), items=items).set(motivation=1).act(0)
    assert (game.score, game.concentration) == (10, 6)


@pytest.mark.parametrize(("motivation", "fires"), [(4, 1), (3, 0)])
def test_a_buff_cost_trigger_reads_its_condition_just_after_the_payment(motivation, fires):
    item = f"{{when: {{event: buff_cost, if: motivation >= 3}}, {MARK}}}"
    game = play_with(card("{motivation: 5}", cost="1 motivation"), items=[item])
    assert game.set(motivation=motivation).act(0).score == fires


@pytest.mark.parametrize(("filter_", "motivation"), [("itself", 3), ("{ids: c0}", 3), ("{ids: blank}", 2)])
def test_only_what_a_card_does_on_entering_the_hand_itself_is_direct(filter_, motivation):
    drawn = card(passives=f"[{{when: {{event: to_hand, cards: {filter_}}}, do: {{motivation: 1}}}}]")
    charm = "{when: {event: gain, stat: motivation}, do: {motivation: 2}}"
    assert play_with(drawn, items=[charm]).motivation == motivation


def test_a_card_acts_directly_on_entering_the_hold():
    held = card(passives="[{when: {event: to_hold, cards: itself}, do: {genki: 4}}]")
    items = [f"{{when: {{event: gain, stat: genki}}, {MARK}}}"]
    game = play_with(held, items=items, drinks=["{move: {in: hand, ids: c0}, to: hold}"])
    assert (game.genki, game.drink().genki, game.score) == (0, 4, 1)


@pytest.mark.parametrize(("from_next_play", "fires"), [("true", [0, 0, 1, 1, 2]), ("false", [0, 1, 1, 2, 2])])
def test_an_interval_after_plays_can_leave_out_the_play_that_began_it(from_next_play, fires):
    counter = card(f"{{when: {{event: after_play, every: 2, from_next_play: {from_next_play}}}, {MARK}}}")
    game = play_with(counter)
    assert [game.act(3 * turn).score for turn in range(5)] == fires


def encore(trigger, times=2, **keys):
    again = f"{{when: {trigger}, times: {times}, first_play: true, do: {{play: itself}}}}"
    return card(f"{{motivation: 1}}, {again}", cost=4, once="true", **keys)


def test_an_encore_plays_its_card_again_for_nothing_and_is_set_up_once():
    game = play_with(encore("after_draw")).act(0)
    assert [game.motivation] + [game.set(uses=1).skip().motivation for _ in range(3)] == [2, 3, 3, 3]
    assert (game.pile("lost"), game.cards_played, game.stamina_spent) == ([0], 3, 4)


def test_an_encore_after_any_play_does_not_set_itself_off():
    game = play_with(encore("{event: after_play, once_a_turn: true}", times=4)).set(uses=3)
    assert [game.act(played).motivation for played in (0, 1, 2, 3)] == [2, 2, 2, 3]


def test_events_count_towards_an_interval_even_after_it_has_fired_that_turn():
    trigger = "{event: gain, stat: motivation, every: 2, once_a_turn: true}"
    gain = "{motivation: 10}"
    game = play_with(encore(trigger), drinks=[gain] * 3).set(uses=2).act(0).drink(0).drink(1)
    assert (game.motivation, game.skip().drink(2).motivation) == (22, 33)


def test_a_repeat_does_not_set_up_a_second_encore():
    game = play_with(encore("after_draw", times=1), drinks=["{repeat: any}"]).drink().act(0)
    assert game.skip(2).motivation == 3


def test_a_forced_play_whose_condition_fails_is_a_play_without_effects():
    forced = card("{score: 9}", requires="genki >= 5")
    game = play_with(forced, drinks=["{play: {in: hand, ids: c0}}"], items=["{when: play, do: {genki: 5}}"])
    assert game.drink().read(["score", "genki", "discard"]) == {"score": 0, "genki": 5, "discard": [0]}


def test_strength_2_drains_stamina_in_a_forced_play_too():
    assert play_with(card(), drinks=["{stance: strength2}, {play: {ids: c0}}"]).drink().stamina == 29


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"cost": 4}, {"score": 9, "stamina": 26, "lost": [3], "uses": 1}),
        ({"cost": 31}, {"score": 0, "stamina": 30, "discard": [3], "cards_played": 0}),
        ({"requires": "genki"}, {"score": 0, "discard": [3], "cards_played": 0}),
    ],
)
def test_a_paying_play_takes_the_cost_but_no_use_or_else_discards_the_card(keys, expected):
    cards = [card(category="mental")] * 3 + [card("{score: 9}", once="true", **keys), card()]
    game = play_with(*cards, drinks=["{play: {categories: active, choose: 1}, paying: true}"]).drink()
    assert game.options == [3, 4]
    assert game.act(3).read(expected) == expected


def test_plays_nested_past_the_limit_are_an_error():
    with pytest.raises(CapacityError, match="play each other"):
        play_with(*[card("{play: {in: draw, first: 1}}")] * 70, blanks=0).act(0)

"""Effects on cards: moving, creating, upgrading, growing, customising, repeating and forcing them."""

import pytest
from playground import card, play_with

from gakumas_acme.battle.builder import support_upgrade
from gakumas_acme.battle.state import SKIP, CapacityError
from gakumas_acme.catalog.compile.rules import CardKey
from gakumas_acme.catalog.model.terms import Plan
from gakumas_acme.errors import GakumasError


def drinking(effects, *cards, **more):
    return play_with(*cards, drinks=[effects], **more).drink()


def test_a_full_hand_draws_nothing():
    game = drinking("{draw: 4}")
    assert (game.pile("hand"), game.pile("discard")) == ([0, 1, 2, 3, 4], [])


def test_a_card_cannot_draw_itself():
    assert play_with(card("{draw: 2}, {uses: 1}"), blanks=2).act(0).pile("hand") == [1, 2]


def test_created_cards_overflow_to_the_top_of_the_draw_pile():
    game = drinking("{create: blank, to: hand, times: 3, upgrade_level: 1}")
    assert (game.pile("hand"), game.draw_order[0], game.upgrades[15:]) == ([0, 1, 2, 15, 16], 17, [1, 1, 1])


@pytest.mark.parametrize(("to", "position"), [("draw_top", 0), ("draw_bottom", -1)])
def test_a_card_can_put_itself_in_the_draw_pile(to, position):
    assert play_with(card(f"{{move: itself, to: {to}}}, {{uses: 1}}")).act(0).draw_order[position] == 0


def test_a_pool_gives_only_cards_of_the_plan():
    cards = [
        card(f"{{{stat}: 1}}").replace("common", plan)
        for stat, plan in [("genki", "sense"), ("score", "logic")]
    ]
    for seed in range(8):
        game = drinking(
            "{play: {pool: both}}", *cards, pack="pools: {both: [c0, c1]}", plan=Plan.LOGIC, seed=seed
        )
        assert (game.genki, game.score) == (0, 1)


def test_hold_keeps_the_newest_two_and_returns_them_in_full_power():
    game = play_with(drinks=["{move: hand, to: hold}", "{charge: 10}"]).drink()
    assert (game.pile("hold"), game.pile("discard")) == ([1, 2], [0])
    assert game.drink(1).skip().pile("hand") == [1, 2, 3, 4, 5]


def test_held_cards_return_only_as_far_as_there_is_room():
    effects = "{move: hand, to: hold}, {draw: 4}, {stance: full_power}"
    assert drinking(effects).read(["hand", "hold"]) == {"hand": [1, 3, 4, 5, 6], "hold": [2]}


def test_a_choice_pauses_the_rest_of_the_card():
    game = play_with(
        card("{move: {in: draw, choose: 2}, to: lost}, {genki: 3}"), blanks=5, draws=range(3)
    ).act(0)
    assert (game.options, game.act(4).options, game.genki) == ([3, 4, 5], [3, 5], 0)
    assert (game.act(5).pile("lost"), game.genki) == ([4, 5], 3)


def test_only_an_optional_choice_can_be_declined():
    game = drinking("{copy: {in: hand, choose_up_to: 1}, to: draw_bottom}")
    assert (game.options, game.skip().battle.card_count, game.turn) == ([0, 1, 2, SKIP], 15, 1)
    with pytest.raises(GakumasError, match="not one of"):
        drinking("{upgrade: {in: hand, choose: 1}}").skip()


def test_a_copy_keeps_growth_and_then_goes_its_own_way():
    effects = "{grow: hand, by: score +5}, {copy: {ids: c0}, to: hand}"
    game = drinking(effects, card("{score: 1}, {grow: itself, by: score +9}, {uses: 1}"))
    assert (game.act(0).score, game.act(16).score) == (6, 12)


def test_an_illegal_option_changes_nothing():
    game = play_with(card(cost=99))
    before = game.battle.tobytes()
    for option in (0, 5, -1, 999):
        with pytest.raises(GakumasError, match="not one of"):
            game.act(option)
    assert game.battle.tobytes() == before


def test_a_finished_battle_takes_no_option():
    with pytest.raises(GakumasError, match="not one of"):
        play_with().skip(7)


@pytest.mark.parametrize(
    ("lineup", "message"),
    [
        ({"turns": []}, "at least one turn"),
        ({"blanks": 201}, "too many cards"),
        ({"drinks": ["{genki: 1}"] * 5}, "4 drinks"),
    ],
)
def test_an_impossible_lineup_is_refused(lineup, message):
    with pytest.raises(GakumasError, match=message):
        play_with(**lineup)


def test_too_many_created_cards_are_an_error():
    with pytest.raises(CapacityError, match="too many cards"):
        drinking("{create: blank, to: discard, times: 190}")


def test_an_upgrade_takes_level_0_to_1_and_no_further():
    cards = [card(), card(), card(category="trouble")]
    game = drinking("{upgrade: hand}, {upgrade: hand}", *cards, keys=[CardKey("c0"), CardKey("c1", 2)])
    assert game.skip().upgrades[:4] == [1, 2, 0, 0]


def test_a_random_upgrade_passes_over_upgraded_cards():
    keys = [CardKey("c0", 1), CardKey("c1", 1)]
    assert drinking("{upgrade: {in: hand, random: 1}}", card(), card(), keys=keys).upgrades[:3] == [1, 1, 1]


def test_the_top_cards_are_the_first_that_match():
    game = drinking("{upgrade: {in: draw, first: 2}}", draws=())
    assert [game.upgrades[card] for card in game.draw_order[:3]] == [1, 1, 0]


@pytest.mark.parametrize(("supports", "score"), [(0, 20), (1, 30), (2, 40), (3, 40)])
def test_support_upgrades_add_levels_up_to_3_until_the_turn_ends(supports, score):
    game = drinking("{upgrade: hand}", card("{score: 10/20/30/40}"))
    for _ in range(supports):
        support_upgrade(game.battle, game.rules, 0)
    assert (game.act(0).score, game.upgrades[0]) == (score, 1)


def test_each_support_card_upgrades_one_drawn_card_a_turn():
    game = play_with(support_odds=[1000, 1000, 0])
    assert (game.upgrades[:6], game.skip().upgrades[:6]) == ([2, 0, 0, 0, 0, 0], [0, 0, 0, 2, 0, 0])


def test_a_passive_of_a_higher_level_ends_with_the_support_upgrade():
    game = play_with(card(passives="[{when: turn_end, do: {genki: 1}, levels: [1]}]"))
    support_upgrade(game.battle, game.rules, 0)
    assert game.skip(3).genki == 1


GROWN = [
    ("{score: 5, times: 2}", "score +3, hits +1", {"score": 24}),
    ("{score: 5, times: 2}", "score -9, hits -9", {"score": 1}),
    ("{score: 100% genki}", "score +3, genki_ratio +50%", {"score": 15}),
    ("{score: 100% motivation}", "motivation_ratio +20%, genki_ratio +50%", {"score": 12}),
    ("{score: 100% good_impression}", "good_impression_ratio +30%", {"score": 13}),
    ("{genki: 5}, {genki: 1, fixed: true}", "genki -2", {"genki": 10 + 3 + 10 + 1}),
    ("{charge: 2}, {concentration: 1}", "charge +2, concentration +3", {"charge": 4, "concentration": 4}),
    (
        "{motivation: 1}, {good_impression: 1}",
        "motivation +1, good_impression +2",
        {"motivation": 12, "good_impression": 13},
    ),
    (
        "{good_condition: 1}, {perfect_condition: 1}",
        "good_condition +1, perfect_condition +2",
        {"good_condition": 2, "perfect_condition": 3},
    ),
    ("{cost_down: 1}", "cost_down +2, genki +5", {"cost_down": 3, "genki": 10}),
    ("{when: after_play, do: {score: 5}}", "score +3", {"score": 5}),
]


def grown(how, growth, effects="", **keys):
    """A game whose first card has grown, in the battle or by customisation."""
    if how == "in battle":
        return drinking(f"{{grow: hand, by: [{growth}]}}", card(effects, **keys))
    return customised(f"[{{price: 1, grow: [{growth}]}}]", effects, **keys)


def customised(levels, effects="", level=1, draws=None, **keys):
    written = card(effects, customisations="[option]", customisation_steps=2, **keys)
    pack = f"customisations: {{option: {levels}}}"
    return play_with(written, pack=pack, keys=[CardKey("c0", 1, (level,))], draws=draws)


@pytest.mark.parametrize("how", ["in battle", "by customisation"])
@pytest.mark.parametrize(("effects", "growth", "expected"), GROWN)
def test_growth(how, effects, growth, expected):
    game = grown(how, growth, effects).set(genki=10, motivation=10, good_impression=10, uses=2)
    assert game.act(0).read(expected) == expected


@pytest.mark.parametrize("how", ["in battle", "by customisation"])
@pytest.mark.parametrize(("change", "paid"), [("+2", 5), ("-1", 2), ("-9", 0)])
@pytest.mark.parametrize(
    "stat", ["genki", "stamina", "concentration", "motivation", "charge", "good_condition", "good_impression"]
)
def test_each_kind_of_cost_grows_apart(how, stat, change, paid):
    own, other = ("cost", "stamina_cost") if stat == "genki" else (f"{stat}_cost", "cost")
    game = grown(how, f"{own} {change}, {other} +1", cost=f"3 {stat}").set(uses=2, **{stat: 9})
    assert 9 - getattr(game.act(0), stat) == paid


def test_a_card_grows_by_its_own_rule_in_any_pile():
    rule = "[{when: turn_start, times: 2, do: {grow: itself, by: score +10}}]"
    game = play_with(card("{score: 1}", passives=rule), draws=[*range(1, 10), 0])
    assert game.skip(3).act(0).score == 21


def test_a_level_of_an_option_replaces_the_lower_ones():
    assert (
        customised("[{price: 1, grow: [score +4]}, {price: 1, grow: [score +9]}]", "{score: 1}", 2)
        .act(0)
        .score
        == 10
    )


def test_customisation_adds_and_swaps_effects():
    option = "[{price: 1, add: [{genki: 4}], swaps: [{old: {score: 1}, new: {score: 7}}]}]"
    game = customised(option, "{score: 1}, {score: 1, if: motivation}").act(0)
    assert (game.score, game.genki) == (7, 4)


def test_customisation_swaps_conditions():
    option = "[{price: 1, requires: [{old: motivation}], conditions: [{old: genki >= 9, new: genki >= 2}]}]"
    assert (
        customised(option, "{score: 5, if: genki >= 9}", requires="motivation").set(genki=2).act(0).score == 5
    )


def test_customisation_replaces_the_growth_rule():
    old, new = (f"{{when: turn_start, do: {{grow: itself, by: score +{amount}}}}}" for amount in (2, 30))
    assert (
        customised(f"[{{price: 1, growth_rule: {new}}}]", "{score: 1}", passives=f"[{old}]").act(0).score
        == 31
    )


def test_customisation_makes_a_card_opening_and_reusable():
    game = customised("[{price: 1, opening: true, reusable: true}]", once="true", draws=())
    assert 0 in game.act(0).pile("discard")


def test_a_customised_card_stays_so_through_a_support_upgrade():
    game = customised("[{price: 1, grow: [score +4]}]", "{score: 10/20/30/40}")
    support_upgrade(game.battle, game.rules, 0)
    assert game.act(0).score == 34


def test_a_repeat_runs_the_effects_again_at_no_cost_and_with_the_same_answers():
    twice = card("{genki: 5}, {score: 9, if: genki}", cost=4)
    game = drinking("{repeat: any}, {repeat: any}", twice, items=["{when: after_play, do: {charge: 1}}"]).act(
        0
    )
    assert (game.genki, game.score, game.stamina, game.charge, game.cards_played) == (10, 0, 26, 1, 1)


def test_a_repeat_waits_for_a_matching_card_that_is_no_legend():
    cards = [
        card("{score: 1}", category="mental"),
        card("{score: 10}", rarity="legend"),
        *[card("{score: 100}")] * 2,
    ]
    game = drinking("{repeat: {categories: active}}", *cards).set(uses=3)
    assert game.act(0, 1, 2, 3).score == 1 + 10 + 200 + 100


def test_a_forced_play_costs_nothing_and_is_a_play_in_every_other_way():
    forced = card("{score: 9}", cost=99, once="true")
    game = drinking("{play: {in: hand, categories: active}}", forced, items=["{when: play, do: {genki: 1}}"])
    assert (game.score, game.genki, game.stamina, game.uses, game.cards_played) == (9, 1, 30, 1, 1)
    assert game.pile("lost") == [0]


def test_held_cards_are_forced_oldest_first_and_before_the_next_effect():
    cards = [card("{concentration: 2}"), card("{concentration: x3}"), card("{play: hold}, {score: 1}")]
    game = drinking("{move: {ids: c0}, to: hold}, {move: {ids: c1}, to: hold}", *cards).act(2)
    assert (game.score, game.pile("hold")) == (7, [])


def test_a_card_reacts_to_entering_the_hand_once_a_turn():
    passive = "[{when: {event: to_hand, cards: itself, once_a_turn: true}, do: {genki: 1}}]"
    game = drinking("{redraw: hand}", card(passives=passive), blanks=0, draws=())
    assert (game.genki, game.skip().genki) == (1, 2)

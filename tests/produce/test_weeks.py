"""Each rule of a run, with figures worked out by hand. Saki starts at 75/75/80, growing 12/12/15%."""

import pytest

from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.produce.results import evaluation
from gakumas_acme.produce.state import Decision, Move

VOCAL, DANCE, VISUAL = range(3)
NO_GROWTH_EVENTS = {"scenarios": {"first_star_pro": {"growth_events": 0}}}


def passives(*written, scenario="first_star_pro"):
    return {f"{scenario}.passives": list(written)}


def test_a_cleared_lesson_raises_its_colour_and_pays(table):
    game = table(["lesson:1"])
    game.take(Move.LESSON, DANCE)
    assert (game.run.battle.stats[Stat.CLEAR_SCORE], game.run.battle.score_cap) == (30, 60)
    game.finish_battle(50)
    assert list(game.run.parameters) == [75, 75 + 56, 80]
    assert (game.run.points, game.run.stamina) == (14, 12)
    assert game.moves == [Move.TAKE_CARD] * 3 + [Move.DECLINE, Move.REROLL]
    card = game.data.card_name(game.take(Move.TAKE_CARD, 1).row)
    assert game.deck[9:] == [card]


def test_a_lesson_below_clear_gives_its_score_and_nothing_else(table):
    game = table(["lesson:1"])
    game.take(Move.LESSON, VOCAL)
    game.finish_battle(25)
    assert (game.run.parameters[VOCAL], game.run.points, game.run.decision) == (75 + 28, 0, Decision.WEEK)


def test_a_push_lesson_shares_what_is_beyond_clear(table):
    game = table(["push:1"], pack=NO_GROWTH_EVENTS)
    game.take(Move.LESSON, VISUAL)
    game.finish_battle(190)  # 100 beyond clear: 33 to each other colour.
    assert list(game.run.parameters) == [75 + 36, 75 + 36, 80 + 142]


def test_sp_chances_add_up_by_colour(table):
    game = table(["lesson:2"], facts=passives({"do": ["sp_chance -400", "dance_sp_chance 1400"]}))
    assert [game.data.run_rules.lessons[row].perfect for row in game.options["row"]] == [60, 90, 60]


def test_rest_opens_after_the_first_lesson_and_heals_seven_tenths(table):
    game = table(["lesson:1", "shop", "shop supply"], facts=passives({"do": ["stamina -5"]}))
    assert Move.REST not in game.moves
    game.take(Move.LESSON)
    game.finish_battle(0)
    game.run.stamina = 3
    game.take(Move.REST)
    assert game.run.stamina == 3 + 22


def test_nia_allows_four_rests_and_passes_a_week_that_offers_nothing(table):
    drained = passives({"at": "week_end", "do": ["stamina -99"]}, scenario="nia_pro")
    game = table(["self_lesson"] * 6 + ["supply shop"], "nia_pro", drained)
    game.take(Move.SELF_LESSON, VISUAL)
    assert (game.run.parameters[VISUAL], game.run.points) == (80 + 92, 20)
    assert (game.run.rests, game.run.week) == (4, 6)
    assert game.moves == [Move.SUPPLY, Move.SHOP]


def test_class_gains_ignore_growth_and_choices_must_be_paid_for(table):
    choices = [{"stamina": 8, "do": ["vocal 40"]}, {"do": ["dance 15"]}, {"points": 1, "do": ["visual 99"]}]
    game = table(
        ["class:test", "shop supply"],
        facts=passives({"do": ["class_stamina_cost 500"]}),
        pack={"events": {"test": [{"choices": choices}]}},
    )
    assert len(game.options) == 2
    game.take(Move.ANSWER)
    assert (game.run.parameters[VOCAL], game.run.stamina) == (115, 32 - 12)


def test_a_failed_gamble_skips_its_sequel(table):
    def gamble(chance):
        choice = {
            "chance": chance,
            "success": ["vocal 1"],
            "failure": ["dance 1"],
            "sequel": {"do": ["visual 1"]},
        }
        game = table(["outing:test", "shop supply"], pack={"events": {"test": [{"choices": [choice]}]}})
        return list(game.run.parameters)

    assert (gamble(1000), gamble(0)) == ([76, 75, 81], [75, 76, 80])


def test_the_shop_applies_discounts_in_turn_and_raises_service_prices(table):
    discounts = {"at": "shop_start", "limit": 1, "do": ["shop_discount 200", "upgrade_discount 83"]}
    game = table(["shop", "shop"], facts=passives({"do": ["points 900"]}, discounts))
    assert game.take(Move.BUY_UPGRADE).price == 73  # floor(floor(100 * 0.8) * 0.917)
    game.take(Move.UPGRADE_CARD)
    assert game.deck[0].endswith("+") and Move.BUY_UPGRADE not in game.moves
    assert game.take(Move.BUY_REMOVAL).price == 80
    game.take(Move.REMOVE_CARD, 1)
    assert (len(game.deck), game.run.points) == (8, 900 - 153)
    game.take(Move.DECLINE)
    assert game.options["price"][game.moves.index(Move.BUY_UPGRADE)] == 125
    first_drink = game.take(Move.BUY_DRINK)
    assert first_drink.price == (35, 52, 70)[game.data.run_rules.drink_rarities[first_drink.row]]


def test_an_excluded_card_is_never_offered_again(table):
    opening = passives({"do": ["rerolls 300", "exclusions 1", "card_reward ssr"]})
    game = table([], facts=opening)
    banned, seen = game.take(Move.EXCLUDE_CARD).row, set()
    while Move.REROLL in game.moves:
        assert len(set(game.options["row"][:3])) == 3
        seen |= set(game.options["row"][:3])
        game.take(Move.REROLL)
    assert banned not in seen and len(seen) > 10
    assert game.moves == [Move.TAKE_CARD] * 3 + [Move.DECLINE]


def test_the_producer_level_limits_rewards_and_allows_conversions(table):
    def offered(**loadout):
        game, seen = table([], facts=passives({"do": ["rerolls 400", "card_reward early"]}), **loadout), set()
        while Move.REROLL in game.moves:
            seen |= {game.data.index.card_keys[row].id for row in game.options["row"][:3]}
            game.take(Move.REROLL)
        return seen, {game.data.catalog.cards[id_][0].unlock_level for id_ in seen}

    assert max(offered(producer_level=12)[1]) <= 12 < max(offered()[1])
    pair = {"p_card-01-act-1_019", "p_card-01-act-1_069"}
    assert offered()[0] & pair == {"p_card-01-act-1_019"}
    assert offered(conversions=["p_card-01-act-1_069"])[0] & pair == {"p_card-01-act-1_069"}


def test_the_shop_s_services_need_their_producer_level(table):
    moves = table(["shop"], facts=passives({"do": ["points 900"]}), producer_level=14).moves
    assert Move.BUY_UPGRADE in moves and Move.BUY_REMOVAL not in moves


def test_a_fourth_drink_needs_a_slot(table):
    game = table([], facts=passives({"do": ["gain_drink pdrink_00-1-001 3", "gain_drink pdrink_00-1-004"]}))
    assert game.run.decision == Decision.DRINK_SLOTS
    game.take(Move.DISCARD_DRINK)
    held = sorted(game.data.index.drink_ids[row] for row in game.run.drinks[: game.run.drink_count])
    assert held == ["pdrink_00-1-001", "pdrink_00-1-001", "pdrink_00-1-004"]


def test_a_change_keeps_the_upgrade(table):
    effects = [
        "upgrade_card random p_card-00-act-0_002",
        "change_card random p_card-00-act-0_002 into p_card-01-act-1_001",
    ]
    game = table(["shop supply"], facts=passives({"do": effects}))
    assert [name for name in game.deck if name.endswith("+")] == [
        game.data.catalog.name_of("cards", "p_card-01-act-1_001") + "+"
    ]


def test_passives_count_occasions_and_stop_at_their_limit(table):
    counting = {"at": "card_gained", "card": ["trouble"], "every": 2, "limit": 2, "do": ["votes 10"]}
    gains = {"do": ["gain_card p_card-00-act-0_001 4", "gain_card p_card-00-acc-0_002 3"]}
    assert table(["shop supply"], facts=passives(counting, gains)).run.votes == 10
    gains = {"do": ["gain_card p_card-00-acc-0_002 9"]}
    assert table(["shop supply"], facts=passives(counting, gains)).run.votes == 20


def test_a_support_card_scales_only_its_own_events(table):
    support = {
        "rarity": "r",
        "top_level": 40,
        "upgrade_permil": 20,
        "colour": "vocal",
        "skills": [{"do": ["support_event_parameters 500", "dance 10"]}, {"level": 31, "do": ["visual 50"]}],
        "events": [{"level": 1, "do": ["vocal 10"]}],
    }
    game = table(
        ["lesson:1"],
        facts={"support_event_chances": [1000, 0, 0]},
        pack={"supports": {"mine": support}},
        supports=[{"support": "mine", "level": 30}],
    )
    assert list(game.run.parameters) == [90, 85, 80]
    game.take(Move.LESSON, VOCAL)
    assert list(game.run.battle.support_odds[:2]) == [22, 0]  # 20 * (1 + 90 / 750)


def test_guidance_covers_only_so_many_cards(table):
    rich = passives({"do": ["points 999", "gain_card p_card-01-act-1_001 upgraded 2"]}, scenario="nia_pro")
    game = table(["guidance"], "nia_pro", rich)
    assert set(game.options["detail"][1:]) == {9, 10}
    option = game.take(Move.CUSTOMISE_CARD)
    assert sum(game.data.index.card_keys[game.run.deck[9]].steps) == 1
    assert game.run.points == 999 - option.price
    assert 10 not in game.options["detail"][game.options["move"] == Move.CUSTOMISE_CARD]


def test_business_votes_take_the_bonus_and_great_success(table):
    famous = passives({"do": ["vocal 800"]}, scenario="nia_pro")
    game = table(["business:pro_1"], "nia_pro", famous, affection=20)
    venue = game.take(Move.VISIT).detail
    assert game.run.votes == (3315 if venue == 3 else 4680)


@pytest.mark.parametrize(
    ("score", "place", "gain", "points"), [(1700, 1, 20, 125), (900, 2, 10, 100), (600, 3, 5, 75)]
)
def test_the_mid_exam_pays_by_place(table, score, place, gain, points):
    game = table(["exam"], pack=NO_GROWTH_EVENTS, memories=[{"card": "p_card-01-act-1_001+", "late": True}])
    assert len(game.deck) == 9
    game.finish_battle(score)
    assert game.moves == [Move.TAKE_ITEM] * 3 + [Move.DECLINE]
    game.take(Move.TAKE_ITEM)
    assert (game.run.place, game.run.parameters[VOCAL], game.run.points) == (place, 75 + gain, points)
    assert (len(game.deck), game.run.item_count) == (10, 2)


def test_an_exam_s_reward_may_ask_a_question(table):
    reward = [{"choices": [{"do": ["points 1"]}, {"do": ["points 2"]}]}]
    game = table(["exam"], pack=NO_GROWTH_EVENTS | {"events": {"pro_mid": reward}})
    game.finish_battle(1700)
    game.take(Move.ANSWER, 1)
    assert game.run.points == 2


def test_legend_s_mid_exam_offers_every_legend_card(table, starter):
    cards = [id_ for id_ in starter.catalog.cards if "-100_" in id_][:5]
    legend = {"legend_cards": dict.fromkeys(("good_condition", "concentration"), cards)}
    game = table(["exam"], "first_star_legend", pack={"scenarios": {"first_star_legend": legend}})
    game.finish_battle(100_000)
    game.take(Move.TAKE_ITEM)
    assert game.moves == [Move.TAKE_CARD] * 5 + [Move.DECLINE]
    assert [game.data.index.card_keys[row].id for row in game.options["row"][:5]] == cards


def test_nia_pro_opens_with_a_drink_or_a_card(plain_table):
    for answer, gift in enumerate((Move.TAKE_DRINK, Move.TAKE_CARD)):
        game = plain_table("nia_pro")
        game.take(Move.ANSWER, answer)
        assert game.moves[:3] == [gift] * 3


def test_a_pack_can_reward_self_lessons(table):
    game = table(["self_lesson"], "nia_pro", {"nia.lesson_rewards": [["drink_reward any"]] * 3})
    game.take(Move.SELF_LESSON)
    assert game.moves == [Move.TAKE_DRINK] * 3 + [Move.DECLINE]


def test_votes_stop_at_zero_so_the_lowest_tier_stays_open(table):
    game = table(["exam"], "nia_pro", passives({"do": ["votes -10"]}, scenario="nia_pro"))
    assert (game.run.votes, game.run.week, game.run.decision) == (0, 0, Decision.BATTLE)


def test_a_failed_exam_ends_the_run_unless_it_is_retried(table):
    game = table(["exam"], facts=passives({"do": ["stamina -30", "gain_drink pdrink_00-1-001"]}), retries=1)
    assert game.run.battle.stats[Stat.STAMINA] == 2 + 22
    game.run.battle.drinks[0] = 0
    game.finish_battle(0)
    game.take(Move.RETRY)
    assert game.run.battle.stats[Stat.STAMINA] == 24 and game.run.battle.drinks[0]
    game.finish_battle(0)
    assert (game.run.decision, game.run.completed) == (Decision.OVER, False)
    assert evaluation(game.run, game.data.run_rules) == 529


def test_a_won_final_completes_the_run(table):
    game = table(["exam", "exam"], pack=NO_GROWTH_EVENTS)
    game.finish_battle(1700)
    game.decline_rewards()
    game.finish_battle(10_000)
    assert (game.run.decision, game.run.completed) == (Decision.OVER, True)
    assert evaluation(game.run, game.data.run_rules) == 874 + 1700 + 2250


def test_votes_open_tiers_and_an_audition_pays_by_colour(table):
    game = table(["exam"], "nia_pro", passives({"do": ["votes 8999"]}, scenario="nia_pro"))
    assert list(game.options["detail"]) == [1, 2]
    game = table(["exam"], "nia_pro", passives({"do": ["votes 9000"]}, scenario="nia_pro"))
    game.take(Move.ENTER_TIER, 2)
    game.finish_battle(3000, colour_scores=(500, 800, 1700))
    assert game.run.votes == 9000 + 4420
    assert list(game.run.parameters) == [75 + 35, 75 + 58, 80 + 98]


def test_effects_for_the_next_battle_are_used_once(table):
    once, always = {"next_battle": [{"genki": 7}]}, {"every_lesson": [{"concentration": 2}]}
    game = table(["lesson:1", "lesson:1", "exam"], facts=passives({"do": [once, always, "turns -1"]}))
    starts = []
    for _ in range(3):
        if game.run.decision == Decision.WEEK:
            game.take(Move.LESSON)
        starts.append(tuple(game.run.battle.stats[[Stat.GENKI, Stat.CONCENTRATION, Stat.TURNS_LEFT]]))
        game.finish_battle(0)
    assert starts == [(7, 2, 4), (0, 2, 5), (0, 0, 9)]


def test_the_account_sets_the_start(plain_table):
    run = plain_table(
        "first_star_master",
        rank=6,
        potential=4,
        affection=20,
        true_ends=1,
        challenges=["pitem_00-1-025-challenge"],
    )
    assert list(run.run.parameters) == [100, 100, 105]
    assert list(run.run.growth) == [180, 180, 200]
    assert (run.run.stamina, run.run.max_stamina, run.run.points) == (38, 38, 50)
    assert sum(name.endswith("+") for name in run.deck) == 3
    assert run.data.index.item_ids[run.run.items[0]] == "pitem_00-3-017-1"


def test_a_bonus_to_points_that_comes_in_a_lesson_ends_with_it(table):
    each_lesson = {"at": "lesson_before_rewards", "do": ["lesson_points_bonus 500"]}
    game = table(["lesson:1", "lesson:1"], facts=passives({"do": ["lesson_points_bonus 1000"]}, each_lesson))
    for points in (35, 70):  # 14 * (1 + 1 + 0.5), both times.
        game.take(Move.LESSON, DANCE)
        game.finish_battle(50)
        game.decline_rewards()
        assert game.run.points == points

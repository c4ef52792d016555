"""The run rules that the game gained in 2026, with figures worked out by hand. Saki starts at 75/75/80."""

import json

import numpy as np
import pytest

import gakumas_acme as ga
from gakumas_acme.advice.answer import advise
from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.question import read_question
from gakumas_acme.catalog.model.run_effects import Label, Passive, Phase, RunEffectKind
from gakumas_acme.catalog.text.describe import LANGUAGES, phrases_in
from gakumas_acme.catalog.text.run_text import describe_passive
from gakumas_acme.files.documents import validate
from gakumas_acme.players.registry import make_player
from gakumas_acme.produce.state import Decision, Move

SAKI = "i_card-hski-3-000"
BASIC, TROUBLE, SENSE_CARD = "p_card-00-act-0_002", "p_card-00-acc-0_002", "p_card-01-act-1_001"
DRINKS = ["pdrink_00-1-001", "pdrink_00-1-004", "pdrink_00-2-001", "pdrink_00-2-003"]


@pytest.fixture
def run_with(table):
    """A run with these passives, at its first choice in a week that offers the given actions."""

    def start(*passives, week="shop supply", scenario="first_star_pro", **options):
        return table([week], scenario, {f"{scenario}.passives": list(passives)}, **options)

    return start


def items_of(game):
    return [game.data.index.item_ids[row] for row in game.run.items[: game.run.item_count]]


def test_affection_raises_each_gain_of_star_power_rounding_down(run_with):
    assert run_with({"do": ["star_power_bonus 500", "star_power 5", "star_power 5"]}).run.star_power == 14


def test_the_parameter_cap_can_rise(run_with):
    assert run_with({"do": ["parameter_cap 200", "vocal 5000"]}).run.parameters[0] == 1700


def test_a_fourth_slot_holds_a_fourth_drink_and_no_run_has_a_fifth(run_with):
    game = run_with({"do": ["drink_slots 2", f"gain_drink {DRINKS[0]} 5"]})
    assert game.run.drink_count == 4
    assert game.moves == [Move.DISCARD_DRINK] * 4 + [Move.DECLINE]


def test_a_lasting_discount_covers_the_cards_of_every_visit(table):
    def prices(*effects):
        game = table(["shop"], facts={"first_star_pro.passives": [{"do": ["points 900", *effects]}]})
        game.take(Move.DECLINE)  # The first visit.
        return {move: game.options["price"][game.options["move"] == move] for move in game.moves}

    full, reduced = prices(), prices("lasting_card_discount 300")
    assert list(reduced[Move.BUY_CARD]) == list(full[Move.BUY_CARD] * 7 // 10)
    assert list(reduced[Move.BUY_DRINK]) == list(full[Move.BUY_DRINK])


def test_customisation_can_cost_less(run_with):
    def prices(*effects):
        gifts = {"do": ["points 999", f"gain_card {SENSE_CARD} upgraded", *effects]}
        return run_with(gifts, week="guidance", scenario="nia_pro").options["price"]

    assert prices().any() and list(prices("customisation_discount 200")) == list(prices() * 4 // 5)


def test_an_offered_change_is_a_pick_of_three_that_keeps_the_upgrade_and_gains_no_card(run_with):
    game = run_with(
        {"do": [f"upgrade_card random {BASIC}", f"change_card {BASIC} offered into middle"]},
        {"at": "card_gained", "do": ["vocal 100"]},
        {"at": "card_changed", "card": ["basic"], "do": ["dance 7"]},
    )
    before = game.deck
    assert game.moves == [Move.TAKE_CARD] * 3
    new = game.data.card_name(game.take(Move.TAKE_CARD, 2).row) + "+"
    assert game.deck == [new if name.endswith("+") else name for name in before]
    assert list(game.run.parameters) == [75, 82, 80]


def test_only_the_shop_s_cards_and_removals_count_as_bought(run_with):
    game = run_with(
        {"do": ["points 900", f"gain_card {TROUBLE}", f"remove_card random {TROUBLE}"]},
        {"at": "card_bought", "do": ["vocal 10"]},
        {"at": "removal_bought", "do": ["dance 10"]},
        week="shop",
    )
    assert list(game.run.parameters) == [75, 75, 80]
    game.take(Move.BUY_CARD)
    game.take(Move.BUY_REMOVAL)
    assert list(game.run.parameters) == [85, 75, 80]
    game.take(Move.REMOVE_CARD)
    assert list(game.run.parameters) == [85, 85, 80]


def test_conditions(run_with):
    """Each passive adds its own digit to the votes. Saki starts with her own card and four mental ones."""
    held = [
        {"most_parameters": [999, 75, 999]},
        {"points": 200},
        {"cards": 6, "counting": ["mental", "signature", SENSE_CARD]},
        {"card": ["sense"]},
        {"scenarios": ["first_star"]},
    ]
    missed = [
        {"most_parameters": [999, 74, 999]},
        {"points": 201},
        {"cards": 7, "counting": ["mental", "signature", SENSE_CARD]},
        {"card": ["logic", "anomaly"]},
        {"scenarios": ["first_star_master", "hif"]},
    ]
    passives = [
        {"at": "card_gained", "do": [f"votes {digit * 10**place}"]} | condition
        for digit, conditions in ((1, held), (2, missed))
        for place, condition in enumerate(conditions)
    ]
    assert run_with({"do": ["points 200", f"gain_card {SENSE_CARD}"]}, *passives).run.votes == 11111


def test_ranks_upgrade_the_second_card_and_replace_the_item(run_with):
    pack = {
        "items": {"low": {}, "high": {}},
        "idols": {SAKI: {"second_card": SENSE_CARD, "ranked_items": ["low", "high"]}},
    }
    game = run_with(pack=pack, rank=5, potential=2)
    name = game.data.catalog.name_of("cards", SENSE_CARD)
    assert (game.deck[1], items_of(game)) == (name, ["pitem_00-3-017-1"])
    for rank, potential, item in ((6, 0, "pitem_00-3-017-0"), (7, 0, "low"), (7, 2, "high")):
        game = type(game)(game.data, "first_star_pro", rank=rank, potential=potential)
        assert (game.deck[1], items_of(game)) == (name + "+", [item])


def test_an_ability_may_not_stack(run_with):
    pack = {"abilities": {"each": {"do": ["vocal 10"]}, "once": {"do": ["dance 10"], "stacks": False}}}
    game = run_with(pack=pack, memories=[{"abilities": ["each", "once"]}] * 2)
    assert list(game.run.parameters) == [95, 85, 80]


def test_easy_mode_brings_its_item(run_with):
    pack = {
        "items": {"easy": {"passives": [{"do": ["rival_scores -500"]}]}},
        "scenarios": {"first_star_pro": {"easy_items": ["easy"]}},
    }
    usual, easy = (run_with(week="exam", pack=pack, easy_mode=mode) for mode in (False, True))
    assert (
        usual.run.decision == Decision.BATTLE and "easy" in items_of(easy) and "easy" not in items_of(usual)
    )
    assert easy.run.pass_line == pytest.approx(usual.run.pass_line / 2, abs=1)


@pytest.fixture
def four_drinks(tmp_path):
    path = tmp_path / "loadout.json"
    path.write_text(
        json.dumps({"max_stamina": 30, "turns": ["vocal"] * 3, "deck": [BASIC] * 5, "drinks": DRINKS})
    )
    return path


@pytest.mark.parametrize("action", [5, 6, 7])
def test_a_fourth_drink_takes_the_first_drink_action_that_comes_free(starter, four_drinks, action):
    env = ga.make("exam", data=starter, loadouts=four_drinks)
    features = [starter.rules.drinks[starter.index.drinks[id_]].features for id_ in DRINKS]
    first = env.reset().observation
    assert list(first["action_cards"][5:8]) == features[:3]
    assert list(first["legal_actions"]) == [True] * 3 + [False] * 2 + [True] * 4
    assert [option.kind for option in env.get_state().view().options].count("drink") == 3
    features[action - 5] = features[3]
    assert list(env.step(action).observation["action_cards"][5:8]) == features[:3]
    assert list(np.flatnonzero(~env.step(action).observation["legal_actions"][5:]) + 5) == [action]


@pytest.mark.parametrize("name", ["greedy", "search"])
def test_players_finish_battles_with_four_drinks(starter, four_drinks, name):
    envs, player = ga.make_batch(2, "exam", data=starter, loadouts=four_drinks), make_player(name, starter)
    timestep = envs.reset()
    while not envs.outcomes["score"].all():
        timestep = envs.step(player.act(envs, timestep))


def test_advice_can_recommend_the_fourth_drink(starter):
    """Only the last drink scores, and only its score reaches the line."""
    position = {"turn": 1, "hand": [TROUBLE]}
    asked = {
        "max_stamina": 30,
        "turns": ["vocal"],
        "deck": [TROUBLE],
        "drinks": [*[DRINKS[1]] * 3, DRINKS[0]],
    }
    question = read_question(asked | {"perfect": 10, "position": position}, "test")
    moves = advise(question, starter, Budget(100, 100), 0)["moves"]
    assert next(move["name"] for move in moves if move["score"]) == starter.catalog.drinks[DRINKS[0]].name
    assert sorted(move["move"] for move in moves) == ["drink", "drink", "play", "skip"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_term_of_a_passive_has_words(language):
    phrases = phrases_in("run_phrases.yaml", language)
    for terms in (RunEffectKind, Phase, Label):
        assert {term.word for term in terms} <= phrases[terms.__name__.lower()].keys()


def test_a_passive_is_described_in_three_languages(starter):
    written = {"at": "card_gained", "cards": 8, "counting": ["good_impression"], "limit": 4}
    written |= {"most_parameters": [99_999, 900, 99_999], "do": ["vocal 11", "lasting_card_discount 300"]}
    passive = validate(Passive, written, "test")
    assert [describe_passive(passive, starter.catalog, language) for language in LANGUAGES] == [
        "On gaining a card (Dance ≤ 900, with a good impression card ×8 or more in the deck, at most 4 a run): "
        "vocal +11; card prices -30% on every visit to the shop",
        "カード獲得時（ダンス ≤ 900、所持している好印象効果のカードが8枚以上、プロデュース中4回）、"
        "ボーカル+11、以降の相談のカード価格-30%",
        "获得卡牌时（舞蹈 ≤ 900，持有8张以上好印象效果的卡牌，每次培育4次）：声乐+11；此后商店的卡牌价格-30%",
    ]

"""Advice during a run: the rebuilt run, the ratings of its options, and the scores that grades need."""

import itertools
import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gakumas_acme as ga
from gakumas_acme.advice.asking import read_any_question
from gakumas_acme.advice.runs.firings import Firings
from gakumas_acme.advice.runs.offers import open_offer
from gakumas_acme.advice.runs.playing import RunPlayer
from gakumas_acme.advice.runs.rebuild import rebuild
from gakumas_acme.catalog.model.run import RUN_SCENARIOS, SCENARIOS
from gakumas_acme.catalog.model.run_effects import RunEffectKind
from gakumas_acme.cli import advice_tables
from gakumas_acme.envs.view.run import view_run_options
from gakumas_acme.files.documents import read_document
from gakumas_acme.files.notes import noting
from gakumas_acme.files.storage import ASSETS
from gakumas_acme.files.wording import speaking
from gakumas_acme.players.greedy import GreedyPlayer
from gakumas_acme.produce.lookup import evaluate_finals, idol_id
from gakumas_acme.produce.state import Decision, Move, Run

EXAMPLES = Path(__file__).parents[2] / "examples" / "advice"
WEEK, SHOP, DECK = (read_document(EXAMPLES / f"{name}.yaml") for name in ("week", "shop", "deck"))


def changed(document, **changes):
    return {key: value for key, value in (document | changes).items() if value is not None}


@pytest.fixture
def ask(starter):
    return lambda document, **settings: ga.advise(
        document, data=starter, **{"runs": 100, "games": 100} | settings
    )


def describe(run, data):
    """A run at a week's decision or in the shop, in the terms of the file."""
    account, firings = run.account, Firings(run, data)
    supports, abilities = (
        list(data.run_index.supports),
        {row: id_ for id_, row in data.run_index.abilities.items()},
    )
    challenges = {row: id_ for slot in data.run_index.challenges.values() for id_, row in slot.items()}

    def card(row):
        key = data.index.card_keys[row]
        return {"id": key.id, "upgrade": key.upgrade, "customisation": list(key.steps)}

    def fired(places):
        return [int(run.passives[place].firings) for place in places]

    memories = [
        {"card": card(row), "late": bool(late)}
        for row, late in zip(account.memory_cards, account.memory_is_late, strict=True)
    ]
    memories[0]["abilities"] = [abilities[row] for row in account.abilities[: account.ability_count]]
    waiting = [
        held.value
        for held in run.battle_effects[: run.battle_effect_count]
        if held.kind == RunEffectKind.NEXT_BATTLE
    ]
    effects = data.run_rules.effects
    givers = {
        effects[row].source: owner
        for owner, pairs in firings.waiting_effects().items()
        for _, row in pairs
        if effects[row].kind == RunEffectKind.NEXT_BATTLE
    }
    return {
        "scenario": SCENARIOS[run.scenario],
        "idol": idol_id(data, account.idol),
        **{key: int(getattr(account, key)) for key in ("rank", "potential", "affection", "true_ends")},
        "supports": [
            {"support": supports[account.supports[slot]], "level": int(account.support_levels[slot])}
            for slot in range(account.support_count)
        ],
        "memories": memories,
        "challenges": [challenges[row] for row in account.challenges[: account.challenge_count]],
        "week": int(run.week) + 1,
        "calendar": int(run.calendar) + 1,
        "parameters": run.parameters.tolist(),
        **{
            key: int(getattr(run, key))
            for key in ("stamina", "max_stamina", "points", "votes", "mid_score", "rests")
        },
        "rerolls": int(run.bonuses[RunEffectKind.REROLLS]),
        "restocks": int(run.bonuses[RunEffectKind.RESTOCKS]),
        "upgrades_bought": int(run.shop.upgrades_bought),
        "removals_bought": int(run.shop.removals_bought),
        "deck": [card(row) for row in run.deck[: run.card_count]],
        "items": [data.index.item_ids[row] for row in run.items[: run.item_count]],
        "drinks": [data.index.drink_ids[row] for row in run.drinks[: run.drink_count]],
        "events": {
            name: [number for number, count in enumerate(fired(places), start=1) if count]
            for name, places in firings.events.items()
        },
        "fired": {name: fired(places) for name, places in firings.counted.items()},
        "counts": {
            name: int(held.occasions % data.run_rules.passives[held.row].every)
            for name, places in firings.periodic.items()
            for held in run.passives[places]
        },
        "waiting": [givers[row] for row in waiting],
        **describe_offer(run, data),
    }


def describe_offer(run, data):
    options = view_run_options(run, data)
    if run.decision == Decision.WEEK:
        return {"sp": [option.detail for option in options if option.kind.startswith("sp_")]}
    names = {"buy_upgrade": "upgrade", "buy_removal": "removal"}
    wares = [option for option in options if option.kind.startswith("buy_")]
    return {
        "shop": {
            names.get(ware.kind) or ware.subject.id + "+" * ware.subject.name.count("+"): ware.price
            for ware in wares
        }
    }


def decisions_of_a_run(data, scenario, seed, decision=Decision.WEEK):
    env, player = ga.make("planning", scenario, seed=seed, data=data), GreedyPlayer()
    env.reset()
    state, runs = env.get_state().repeat(1), []
    while not state.is_finished[0]:
        if (run := state.records[0].run).decision == decision:
            runs.append(run.copy())
        state.advance(player.choose(state))
    return runs


def check_round_trip(run, data):
    """The rebuilt run offers the same options and, after each, ends as the real one does on the same seeds."""
    player, question = RunPlayer(data), read_any_question(describe(run, data), "test")
    with noting() as notes:
        offer = open_offer(question, rebuild(question, player), data)
    assert not [note for note in notes if "typical" in note]
    offered = {
        (move, row, price)
        for move, _, row, price in run.options[: run.option_count].tolist()
        if move != Move.RESTOCK
    }
    assert {
        (choice.option.move, choice.option.row, choice.option.price) for choice in offer.choices
    } == offered
    real = Run.zeros(1)
    real[0] = run
    # What the scripted player remembers of the last audition is its own, and no part of the game.
    offer.starts["form"] = run.form
    rebuilt, played = (
        player.play_choices(starts, offer.choices, 3, seed=1) for starts in (offer.starts, real)
    )
    assert rebuilt.tolist() == played.tolist()


@settings(max_examples=15, deadline=None)
@given(scenario=st.sampled_from(RUN_SCENARIOS), seed=st.integers(0, 10_000), share=st.floats(0, 1))
def test_a_rebuilt_run_plays_on_like_the_one_that_it_was_read_from(starter, scenario, seed, share):
    runs = decisions_of_a_run(starter, scenario, seed)
    check_round_trip(runs[round(share * (len(runs) - 1))], starter)


@pytest.mark.parametrize("scenario", ["first_star_legend", "nia_master"])
def test_a_rebuilt_shop_plays_on_like_the_real_one(starter, scenario):
    runs = (run for seed in range(9) for run in decisions_of_a_run(starter, scenario, seed, Decision.SHOP))
    shops = list(itertools.islice((run for run in runs if run.option_count > 3), 3))
    assert len(shops) == 3
    for run in shops:
        check_round_trip(run, starter)


@pytest.mark.reference
@pytest.mark.parametrize("scenario", RUN_SCENARIOS)
def test_runs_of_the_master_data_are_rebuilt(master, scenario):
    for seed in range(3):
        check_round_trip(decisions_of_a_run(master, scenario, seed)[-1 - seed], master)


def test_options_are_ranked_on_paired_runs(ask):
    answer = ask(WEEK, runs=1000)
    best, *others = answer["options"]
    assert {option["move"] for option in answer["options"]} == {"sp_lesson", "lesson", "class", "rest"}
    assert (best["gain"], best["ties_best"], answer["runs"]) == (0, False, 200)
    for option in others:
        assert option["gain"] == pytest.approx(option["evaluation"] - best["evaluation"])
        assert option["ties_best"] == (-option["gain"] <= 1.96 * option["gain_error"])
        assert sum(option["grades"].values()) == pytest.approx(1)
    lessons = [option for option in others if option["move"] == "lesson"]
    assert others[-1]["move"] == "rest" and not others[-1]["ties_best"]
    assert all(option["gain_error"] < np.hypot(option["error"], best["error"]) for option in lessons)


def test_the_answer_depends_on_the_seed_and_not_on_the_cores(ask, monkeypatch):
    answer = ask(SHOP)
    monkeypatch.setattr("gakumas_acme.advice.runs.playing.available_cores", lambda: 1)
    assert ask(SHOP) == answer != ask(SHOP, seed=1)


@pytest.mark.parametrize(
    ("changes", "moves"),
    [
        ({"actions": ["授業"]}, {"class", "rest"}),
        (
            {"rewards": ["オトメゴコロ", "ホエイ", "pitem_02-3-005-0"]},
            {"take_card", "take_drink", "take_item", "decline"},
        ),
        ({"rewards": ["オトメゴコロ"], "rerolls": 1}, {"take_card", "reroll", "decline"}),
        ({"upgrade": ["本番前夜"], "before_action": True}, {"upgrade_card", "decline"}),
        ({"remove": ["アピールの基本"]}, {"remove_card", "decline"}),
        (
            {"week": 16, "shop": ["初星水", "upgrade", "restock"]},
            {"buy_drink", "buy_upgrade", "restock", "decline"},
        ),
        ({"week": 16, "shop": {"初星水": 211, "removal": 210}}, {"buy_removal", "decline"}),
        ({"scenario": "nia_pro", "votes": 9000, "venues": ["mall", "resort"]}, {"visit"}),
        (
            {"scenario": "nia_pro", "votes": 9000, "week": 17, "customise": ["えいえいおー+"]},
            {"customise_card", "decline"},
        ),
        ({"scenario": "nia_pro", "votes": 30000, "week": 18}, {"enter_tier"}),
    ],
)
def test_each_kind_of_decision_is_rated(ask, changes, moves):
    options = ask(changed(WEEK, sp=None, **changes))["options"]
    assert {option["move"] for option in options} == moves
    assert len({option["evaluation"] for option in options}) == len(options) > 1


def test_each_tier_is_sat_as_asked(ask):
    lowest, highest = (
        ask(changed(SHOP, shop=None, week=17, votes=40_000, tiers=[tier]))["options"][0] for tier in (1, 3)
    )
    assert (lowest["detail"], highest["detail"]) == ("1", "3") and lowest["pass_chance"] > highest[
        "pass_chance"
    ]


def test_a_purchase_costs_its_price(ask):
    def buying(price):
        options = ask(changed(SHOP, shop={"初星水": price}), runs=600)["options"]
        return next(option["evaluation"] for option in options if option["move"] == "buy_drink")

    assert buying(0) > buying(260)


def test_an_answer_leans_only_on_odds_that_are_assumed(starter, tmp_path):
    def supply(**settings):
        answer = ga.advise(changed(WEEK, week=13, sp=None), runs=100, data="builtin", **settings)
        return next(option["leans_on"] for option in answer["options"] if option["move"] == "supply")

    pack = tmp_path / "measured.yaml"
    odds = starter.catalog.facts["drink_odds"].value
    pack.write_text(f"version: 1\nfacts: {{drink_odds: {{basis: measured, value: {odds}}}}}")
    assert (supply(), supply(packs=[pack])) == (["card_odds", "drink_odds"], ["card_odds"])


@pytest.mark.parametrize("language", ["ja", "zh"])
def test_only_the_words_change_with_the_language(ask, language):
    question = changed(SHOP, shop=["星屑"])
    english, other = ask(question), ask(question, language=language)
    assert english["options"] == other["options"]
    assert len(english["notes"]) == len(other["notes"]) and not set(english["notes"]) & set(other["notes"])


@pytest.mark.parametrize("file", sorted((ASSETS / "wording").iterdir()), ids=lambda file: file.name)
def test_every_sentence_has_three_languages(file):
    assert all(len(row) == 3 and all(row) for row in read_document(file).values())


def test_a_grades_score_follows_the_published_formula(ask):
    needs = {
        need["grade"]: need for need in ask(changed(DECK, rewards=None, upgrade=None, remove=None))["needs"]
    }
    # First place adds 30 to each parameter and 1,700. The first 10,000 of the score earn 2,250, and the next 8%.
    missing = 11_500 - (800 + 1250 + 1100 + 90) * 23 // 10 - 1700 - 2250
    assert needs["A+"]["score"] == 10_000 + np.ceil(missing / 0.08)
    assert needs["A+"]["score"] < needs["A+"]["lower_places"][0] < needs["A+"]["lower_places"][1]
    chances = [need["chance"] for need in needs.values()]
    assert (
        chances == sorted(chances, reverse=True)
        and chances[0] > 0.9
        and list(needs.values())[-1]["score"] is None
    )


def test_the_final_week_gives_each_grades_chance(ask):
    answer = ask(changed(WEEK, week=18, sp=None), runs=300)
    grades, (lowest, second, *_) = answer["options"][0]["grades"], answer["needs"]
    assert lowest["chance"] - second["chance"] == pytest.approx(grades.get(lowest["grade"], 0))


def test_the_finals_of_hif_have_scores_for_grades(ask, starter):
    parameters, asked = [2500, 2400, 1800], {"star_power": 1000, "first_round": 800_000}
    question = changed(
        DECK,
        scenario="hif_finals",
        parameters=parameters,
        idol=None,
        rewards=None,
        upgrade=None,
        remove=None,
        **asked,
    )
    reachable = [need for need in ask(question)["needs"] if need["score"]]
    assert reachable
    for need in reachable:
        below, at = (
            evaluate_finals(starter, parameters, second_round=need["score"] - less, **asked)
            for less in (1, 0)
        )
        assert below[0] < need["evaluation"] <= at[0] and at[1] == need["grade"]


def test_a_deck_in_a_scenario_is_changed_for_the_final_evaluation(ask):
    question = changed(DECK, upgrade=None, remove=None)
    for stage in ("mid", "final"):
        answer = ask(changed(question, stage=stage))
        gains = [change["run"]["gain"] for change in answer["changes"]]
        assert answer["ranked_by"] == "evaluation" and gains == sorted(set(gains), reverse=True)
    assert ask(changed(question, goal="clear"))["ranked_by"] == "pass_chance"


@pytest.mark.reference
def test_one_deck_gets_one_answer_at_either_exam(master):
    question = {
        "idol": "Luna say maybe 月村手毬",
        "scenario": "first_star_master",
        "deck": [
            "それぞれの道+、アピールの基本x2、ポーズの基本、表現の基本x2",
            "表情の基本x2、挑戦、ハイタッチ、意地、存在感",
        ],
        "rewards": ["コール＆レスポンス", "天真爛漫"],
    }
    mid, final = (
        ga.advise(question | {"stage": stage, "parameters": parameters}, data=master, games=400)["changes"]
        for stage, parameters in (("mid", [500, 400, 250]), ("final", [1300, 1000, 600]))
    )
    assert mid[0]["name"] == final[0]["name"] and mid[0]["score"] < mid[1]["score"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"week": 19}, "weeks 1 to 18"),
        ({"week": None}, "week: is missing"),
        ({"scenario": "hif_finals"}, "only its exams"),
        ({"scenario": "nia_pro"}, "needs `votes`"),
        ({"votes": 5}, "has no `votes`"),
        ({"stamina": 36}, "above `max_stamina`"),
        ({"parameters": [1, 2, 1801]}, "0 to 1800"),
        ({"drinks": ["初星水 x4"]}, "3 slots"),
        ({"calendar": 4}, "from 1 to 3"),
        ({"actions": ["shop"]}, "does not offer shop"),
        ({"week": 13}, "no lesson that can be an SP"),
        ({"rewards": ["初星水"], "remove": "all"}, "one decision at a time"),
        ({"sp": None, "rewards": ["no such thing"]}, "unknown card or drink or item"),
        ({"sp": None, "upgrade": ["えいえいおー+"]}, "do not allow"),
        ({"sp": None, "remove": ["存在感"]}, "not in the deck"),
        ({"sp": None, "week": 18, "rewards": ["初星水"]}, "nothing follows"),
        ({"sp": None, "week": 18, "tiers": [4]}, "and not 4"),
        ({"events": {"お姉ちゃん": [4]}}, "numbered 1 to 3"),
        ({"fired": {"nobody": 1}}, "fired: "),
    ],
)
def test_an_impossible_run_is_explained(ask, changes, message):
    with pytest.raises(ga.GakumasError, match=message):
        ask(changed(WEEK, **changes))


@pytest.mark.parametrize(
    ("name", "heading"), [("position", "最善の手順"), ("deck", "評価値の差"), ("shop", "価格")]
)
def test_tables_are_printed_in_the_language(ask, capsys, name, heading):
    printers = {"position": advice_tables.print_position, "deck": advice_tables.print_deck}
    answer = ask(EXAMPLES / f"{name}.yaml", language="ja", simulations=100)
    with speaking("ja"):
        printers.get(name, advice_tables.print_run)(answer)
        advice_tables.print_notes(answer["notes"])
    printed = capsys.readouterr().out
    assert heading in printed and not re.search("[A-Za-z]{4}", re.sub(r"`\w+`|\w+: \d+", "", printed))

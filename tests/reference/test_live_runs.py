"""Runs and H.I.F's exams on the sample of November 2026's master data."""

import dataclasses

import pytest

import gakumas_acme as ga
from gakumas_acme.catalog.model.run import RUN_SCENARIOS, SCENARIOS
from gakumas_acme.catalog.model.run_effects import ANY_PARAMETER, Passive, Phase, RunEffectKind, Stage
from gakumas_acme.catalog.readers.master.rows import Row, Tables
from gakumas_acme.catalog.readers.master.run_effects import RunEffects, trigger_fields
from gakumas_acme.catalog.text.describe import LANGUAGES
from gakumas_acme.catalog.text.run_text import describe_passive
from gakumas_acme.files.documents import validate
from gakumas_acme.players.registry import make_player
from gakumas_acme.produce.flow import start_run
from gakumas_acme.produce.loadouts import RunLoadout
from gakumas_acme.produce.practice import start_practice
from gakumas_acme.produce.state import Run

pytestmark = pytest.mark.reference

TEMARI, PRIMA_STELLA, TWO_CARDS = "i_card-ttmr-3-000", "i_card-ttmr-3-016", "i_card-ttmr-3-018"


def test_nothing_of_a_run_is_left_out(live):
    assert live.catalog.left_out == {} and live.run_index.lost == {}
    assert set(live.catalog.scenarios) == set(SCENARIOS)


@pytest.mark.parametrize("scenario", RUN_SCENARIOS)
def test_the_new_idols_finish_runs(live, scenario):
    player = make_player("greedy", live)
    for idol in (PRIMA_STELLA, TWO_CARDS, "i_card-jsna-3-015"):
        envs = ga.make_batch(16, "planning", scenario, idol=idol, data=live)
        timestep = envs.reset()
        while not envs.outcomes["score"].all():
            timestep = envs.step(player.act(envs, timestep))
        assert envs.outcomes["score"].mean() > 6000


def started(data, scenario="first_star_pro", **loadout):
    runs = Run.zeros(1)
    runs["account"] = validate(RunLoadout, loadout, "test").account(data, scenario)
    start_run(runs[0], data.rules, data.run_rules, SCENARIOS.index(scenario), 0)
    return runs[0]


def cards_of(data, run):
    return [data.index.card_keys[row][:2] for row in run.deck[: run.card_count]]


@pytest.mark.parametrize(("rank", "upgrades"), [(2, (0, 0)), (5, (1, 0)), (6, (1, 1))])
def test_the_second_signature_card(live, rank, upgrades):
    cards = cards_of(live, started(live, idol=TWO_CARDS, rank=rank))
    assert cards[:2] == list(zip(("p_card-02-ido-3_198", "p_card-02-ido-3_211"), upgrades, strict=True))


@pytest.mark.parametrize(
    ("affection", "bonuses"),
    [(25, [500, 0, 0]), (28, [500, 50, 0]), (36, [500, 500, 0]), (37, [500, 500, 1])],
)
def test_affection_s_last_levels(live, affection, bonuses):
    """The sample has no rows from 21 to 27, so that of 20 goes on."""
    kinds = [RunEffectKind.EXAM_SCORE_BONUS, RunEffectKind.STAR_POWER_BONUS, RunEffectKind.DRINK_SLOTS]
    assert list(started(live, idol=TEMARI, affection=affection).bonuses[kinds]) == bonuses


def test_easy_mode_and_the_third_true_end(live):
    usual, easy = (
        started(live, "nia_pro", idol=TEMARI, true_ends=2 + more, easy_mode=bool(more)) for more in (0, 1)
    )
    assert list(easy.growth - usual.growth) == [30, 10, 30] and easy.item_count == usual.item_count + 1


def test_the_prima_stella_card_and_a_fourth_drink_need_affection_37(live):
    """The sample gives this idol no H.I.F exams, so she borrows those of Temari's first card."""
    tables, run = live.run_rule_array.copy()[0], Run.new()
    idol, lender = (live.run_index.idols[id_] for id_ in (PRIMA_STELLA, TEMARI))
    tables.idols[idol].syllabuses[:] = tables.idols[lender].syllabuses
    for scenario in ("hif_selection", "hif_finals"):
        seen = set()
        for seed in range(300):
            start_practice(run, live.rules, tables, SCENARIOS.index(scenario), Stage.MID, False, idol, seed)
            has_card = any(id_ == "p_card-03-ido-100_038" for id_, _ in cards_of(live, run))
            is_top = run.account.affection == 37
            assert has_card == (is_top and run.account.rank == 6 and scenario == "hif_finals")
            seen.add((is_top, int(run.drink_count)))
        assert (True, 4) in seen and (False, 4) not in seen


def test_hif_s_abilities_do_not_stack_and_work_only_there(live):
    own = [ability for ability in live.catalog.abilities.values() if ability.family == "hif"]
    assert own and not any(ability.stacks or ability.works_in("nia_pro") for ability in own)


@pytest.fixture(scope="module")
def tables(live_folder):
    return Tables(live_folder)


@pytest.mark.parametrize(
    ("trigger", "expected"),
    [
        (
            "buy_shop_item_delete_produce_card-visual-0900_0000",
            {"at": Phase.REMOVAL_BOUGHT, "parameters": (0, 0, 900)},
        ),
        ("buy_shop_item_produce_card", {"at": Phase.CARD_BOUGHT}),
        (
            "end_audition-produce_card_search_count-p_card_search-deck_all-0015_0000",
            {"at": Phase.EXAM_END, "cards": 15},
        ),
        (
            "get_produce_card-0000_0000-p_card_search-plan2-deck_all-vocal-0900_0000",
            {"at": Phase.CARD_GAINED, "card": ("logic",), "parameters": (900, 0, 0)},
        ),
        (
            "get_produce_card-produce_card_search_count-p_card_search-deck_all-"
            "effect_group-visible-exam_review-000-0008_0000",
            {"at": Phase.CARD_GAINED, "cards": 8, "counting": ("good_impression",)},
        ),
        (
            "start_customize-dance-0000_0900",
            {"at": Phase.GUIDANCE_START, "most_parameters": (ANY_PARAMETER, 900, ANY_PARAMETER)},
        ),
        ("start_customize-produce_point-0200_0000", {"at": Phase.GUIDANCE_START, "points": 200}),
        (
            "change_produce_card-p_card_search-deck_all-starter",
            {"at": Phase.CARD_CHANGED, "card": ("basic",)},
        ),
    ],
)
def test_new_triggers(tables, trigger, expected):
    row = tables.by_id("ProduceTrigger")[f"p_trigger-{trigger}"][0]
    assert Passive((), **trigger_fields(row, row.id)) == Passive((), **expected)


@pytest.mark.parametrize(
    ("kind", "written"),
    [
        ("StarAddition", "star_power 200"),
        ("ParameterLimitUp", "parameter_cap 200"),
        ("CustomizeProduceCardProducePointDownMultiple", "customisation_discount 200"),
        ("ShopProduceCardPriceDiscountMultiplePermanent", "lasting_card_discount 200"),
        ("EventActivityProducePointDown", "outing_points_cost -200"),
        ("AuditionNpcWeaken", "rival_scores -200"),
    ],
)
def test_new_effects(live, tables, monkeypatch, kind, written):
    """The sample has no row of most of these, so each is made from a row of the same form."""
    fields = tables.by_id("ProduceEffect")["p_effect-star_permil_up-0200_0200"][0].fields
    row = Row(
        tables, "ProduceEffect", fields | {"id": "new", "produceEffectType": f"ProduceEffectType_{kind}"}
    )
    monkeypatch.setitem(tables.by_id("ProduceEffect"), "new", [row])
    assert RunEffects(live.catalog).effects(row, ["new"]) == validate(Passive, {"do": [written]}, "test").do


def test_every_passive_has_text(live):
    catalog = live.catalog
    passives = {passive for item in catalog.items.values() for passive in item.passives}
    passives |= {passive for support in catalog.supports.values() for passive in support.skills}
    for passive in passives:
        assert len({describe_passive(passive, catalog, language) for language in LANGUAGES}) == 3


@pytest.mark.parametrize("scenario", ["hif_selection", "hif_finals"])
def test_the_built_in_pack_s_hif_is_the_game_s(starter, live, scenario):
    """The game's gimmicks there are for turn 99, so the pack has none."""
    assert starter.catalog.scenarios[scenario] == live.catalog.scenarios[scenario]
    ours, theirs = (
        data.catalog.exams[data.catalog.idols[TEMARI].syllabuses[scenario].exams] for data in (starter, live)
    )
    assert set(ours) == {dataclasses.replace(exam, gimmicks=None) for exam in theirs}
    assert {gimmick.turn for exam in theirs for gimmick in live.catalog.gimmicks[exam.gimmicks]} == {99}


def test_data_without_hif_says_how_to_play_it(master):
    with pytest.raises(ga.GakumasError, match=r"no hif_finals in the master data.*--data=builtin"):
        ga.make("exam", "hif_finals", data=master)

"""The battle rules of 2026 in the live sample: each new kind of row is read as its description says, and plays."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playground import Game

from gakumas_acme.battle.builder import Lineup
from gakumas_acme.catalog.compile.rules import CardKey
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.terms import Colour, Growth, Origin, Pile, Plan
from gakumas_acme.catalog.readers.master.census import take_census
from gakumas_acme.catalog.readers.master.effects import EFFECT_TYPES
from gakumas_acme.catalog.readers.master.rows import Row, Tables
from gakumas_acme.catalog.text import describe
from gakumas_acme.files.documents import validate

pytestmark = pytest.mark.reference

BATTLE_SECTIONS = ("settings", "cards", "customisations", "pools", "drinks", "gimmicks")


@pytest.fixture(scope="module")
def tables(live_folder):
    return Tables(live_folder)


def test_every_kind_of_rule_is_known_and_nothing_is_left_out(live, tables):
    assert not [coverage.unknown for coverage in take_census(tables).values() if coverage.unknown]
    assert not [entry for entry in live.catalog.left_out if entry[0] in BATTLE_SECTIONS]
    assert not [reason for _, reason in live.catalog.left_out.values() if "ProduceExam" in reason]


TWO_OF_TWO = "e_effect-exam_lesson-0002-02"
LOST = "p_card_search-lost"


@pytest.mark.parametrize(
    ("kind", "fields", "meaning"),
    [
        ("FullPowerLessonMultipleAdditive", {"v1": 200, "turn": 4}, {"full_power_effect": "20%", "turns": 4}),
        ("ConcentrationLessonMultipleAdditive", {"v1": 350, "turn": -1}, {"strength_effect": "35%"}),
        ("LessonDependStamina", {"v1": 8000, "count": 2}, {"score": "800% stamina", "times": 2}),
        (
            "LessonDependBlockAndSearchCount",
            {"v2": 200, "search": LOST},
            {"score": "20% genki", "per": "lost"},
        ),
        ("LessonDependBlockConsumptionSum", {"v1": 900}, {"score": "90% genki_spent"}),
        ("BlockDependBlockConsumptionSum", {"v1": 750}, {"genki": "75% genki_spent"}),
        ("MultipleEnthusiasticLesson", {"v1": 3, "v2": 1000}, {"score": 3, "counting": "200% enthusiasm"}),
        (
            "LessonBuffPerSearchCount",
            {"v2": 500, "search": LOST},
            {"concentration": "50% cards", "cards": "lost"},
        ),
        ("ParameterBuffMultiplePerTurnReduce", {"v1": 1}, {"perfect_condition": -1}),
        ("ReviewCountAdd", {"v1": 1, "turn": 3}, {"good_impression_hits": 1, "turns": 3}),
        ("AggressiveAdditiveFix", {"v1": 1, "turn": 2}, {"motivation_bonus": 1, "turns": 2}),
        ("LessonBuffAdditiveFix", {"v1": 2, "turn": 2}, {"concentration_bonus": 2, "turns": 2}),
        ("ForcePlayCardSearchWithCost", {"search": LOST}, {"play": "lost", "paying": True}),
        ("EnthusiasticTurnAdd", {"v1": 1}, {"enthusiasm_turns": 1}),
        (
            "EffectTimerEndTurn",
            {"v1": 1, "chain": TWO_OF_TWO},
            {"delay": 1, "at_turn_end": True, "do": {"score": 2, "times": 2}},
        ),
        ("BuffConsumptionAdd", {"turn": 1}, {"buff_cost_up": 1}),
        ("FullPowerPointReduceCancellable", {"v1": 2, "count": 1}, {"charge": -2, "debuff": True}),
        # The game declares the rest, but has no rows of them yet.
        (
            "EffectTimer",
            {"v1": 2, "chains": [TWO_OF_TWO] * 2},
            {"delay": 2, "do": [{"score": 2, "times": 2}] * 2},
        ),
        ("BuffConsumptionDown", {"turn": 2}, {"buff_cost_down": 2}),
        ("StanceLockConcentration", {"turn": 2}, {"no_strength": 2}),
        ("StanceLockPreservation", {"turn": 2}, {"no_preservation": 2}),
        ("StanceLockFullPower", {"turn": 2}, {"no_full_power": 2}),
        ("LessonBuffReduceCancellable", {"v1": 2}, {"concentration": -2, "debuff": True}),
        ("ParameterBuffReduceCancellable", {"v1": 2}, {"good_condition": -2, "debuff": True}),
        ("AggressiveReduceCancellable", {"v1": 2}, {"motivation": -2, "debuff": True}),
        ("ReviewReduceCancellable", {"v1": 2}, {"good_impression": -2, "debuff": True}),
        ("ParameterBuffAdditiveFix", {"v1": 1, "turn": 2}, {"good_condition_bonus": 1, "turns": 2}),
        ("ReviewAdditiveFix", {"v1": 1, "turn": 2}, {"good_impression_bonus": 1, "turns": 2}),
        ("FullPowerPointAdditiveFix", {"v1": 1, "turn": 2}, {"charge_bonus": 1, "turns": 2}),
        ("ReviewDependReviewConsumptionSum", {"v1": 500}, {"good_impression": "50% good_impression_spent"}),
        ("LessonDependEnthusiasticGetSum", {"v1": 3, "v2": 500}, {"score": "3 + 50% enthusiasm_gained"}),
        ("FullPowerPointDependFullPowerPointGetSum", {"v1": 500}, {"charge": "50% charge_gained"}),
        (
            "SearchPlayCardBuffConsumptionChange",
            {"count": 2, "turn": -1, "search": "p_card_search-deck_all"},
            {"waive": "any", "times": 2, "buff_cost": True},
        ),
    ],
)
def test_an_effect_type_is_read_as_described(live, tables, kind, fields, meaning):
    names = {"v1": "effectValue1", "v2": "effectValue2", "count": "effectCount", "turn": "effectTurn"}
    names |= {
        "search": "produceCardSearchId",
        "chain": "chainProduceExamEffectId",
        "chains": "chainProduceExamEffectIds",
    }
    blank = tables.by_id("ProduceExamEffect")["e_effect-exam_extra_turn"][0].fields
    row = Row(tables, "ProduceExamEffect", blank | {names[name]: value for name, value in fields.items()})
    with row.reading("effectType"):
        effect = EFFECT_TYPES[f"Exam{kind}"](row)
    assert effect == validate(Effect, meaning, kind)
    assert (
        len({describe.describe_effect(effect, live.catalog, language) for language in describe.LANGUAGES}) > 1
    )


def lesson(live, *names, items=(), plan=Plan.COMMON, turns=6):
    """The named cards are drawn first, and the rest are basic ones."""
    find = live.catalog.find
    deck = [live.index.cards[CardKey(find("cards", name))] for name in (*names, *["アピールの基本"] * 17)]
    rows = [live.index.items[find("items", name)] for name in items]
    lineup = Lineup([(Colour.VOCAL, 1000)] * turns, deck, max_stamina=40, plan=plan, items=rows)
    return Game(live.rules, lineup, range(len(names) + 12)).start()


def test_an_encore_plays_at_the_end_of_each_of_the_last_three_turns(live):
    game = lesson(live, "手を伸ばした先に").set(preservation_entries=2).act(0)
    assert [game.skip().cards_played for _ in range(5)] == [1, 1, 2, 3, 4]
    assert game.stamina_spent == 6


def test_an_encore_waits_for_the_fifth_direct_gain(live):
    game = lesson(live, "わたしを支える言葉", *["意識の基本"] * 5).set(uses=9).act(0)
    gains = [game.set(uses=2).act(card).motivation for card in (1, 2)]
    gains += [game.skip().set(uses=9).act(3).motivation, game.act(4).motivation, game.act(5).motivation]
    assert gains == [3 + 3, 9, 12, 15, 18 + 4]  # Each gain is 1 larger, the encore's too.


def test_full_power_makes_the_next_active_card_free(live):
    game = lesson(live, *["ポーズの基本"] * 3, "表現の基本", items=["憧れのはじまり"]).set(charge=10).skip()
    assert [game.set(uses=3).act(card).stamina_spent for card in (3, 4)] == [0, 0]
    assert (game.genki_spent, game.act(5).genki_spent) == (0, 4)


def test_a_card_grows_as_it_is_put_on_hold(live):
    game = lesson(live, "グランドフィナーレ", "潜在能力").set(uses=2).act(1)
    assert (game.act(0).pile("hold"), game.battle.cards[0].growth[Growth.HITS]) == ([0], 1)


def test_the_cheering_stick_fills_the_deck_to_22(live):
    assert lesson(live, items=["H.I.F応援棒（桃）"], plan=Plan.ANOMALY).battle.card_count == 22


def test_cards_that_only_an_idol_or_an_effect_gives_are_no_ordinary_rewards(live):
    for name in ("高みへ羽ばたく一番星", "私を超えて（翔）"):
        assert live.catalog.cards[live.catalog.find("cards", name)][0].origin != Origin.ORDINARY


@settings(max_examples=60)
@given(seed=st.integers(0, 2**32))
def test_any_deck_of_the_new_cards_plays_to_the_end_and_keeps_its_cards(live, master, seed):
    chance, index = random.Random(seed), live.index
    cards = [row for key, row in index.cards.items() if key.id not in master.catalog.cards]
    items = [index.items[id_] for id_ in live.catalog.items if id_ not in master.catalog.items]
    deck, turns = chance.choices(cards, k=chance.choice([3, 12, 30])), [(Colour.VOCAL, 1000)] * 12
    game = Game(live.rules, Lineup(turns, deck, 200, items=chance.sample(items, 5)), seed=seed).start()
    game.set(good_condition=15, concentration=9, good_impression=9, charge=10, preservation_entries=2)
    while not game.is_over:
        battle = game.battle
        assert battle.pile_sizes.tolist() == [len(game.pile(pile.word)) for pile in Pile]
        assert battle.choice or battle.play_count == battle.pile_sizes[Pile.PLAYING] == 0
        game.act(chance.choice(game.options[:-1] or game.options))

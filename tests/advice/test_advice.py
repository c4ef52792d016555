"""Advice against hand-worked cases, and rebuilt positions against the battles that they were read from."""

import copy
import math
from pathlib import Path

import numpy as np
import pytest

from gakumas_acme.advice.answer import advise
from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.decks import play_out
from gakumas_acme.advice.positions import build_position
from gakumas_acme.advice.question import read_question
from gakumas_acme.advice.setup import set_up
from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import build_battle
from gakumas_acme.battle.state import SKIP, Moment
from gakumas_acme.catalog.model.terms import FIRST_TIMED, LAST_MODIFIER, LAST_TIMED, Pile, Stance, Stat
from gakumas_acme.envs.view.battle import view_battle_options
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.documents import read_document

EXAMPLES = Path(__file__).parents[2] / "examples" / "advice"
POSITION, DECK = (read_document(EXAMPLES / name) for name in ("position.yaml", "deck.yaml"))
LAST_TURN = {
    "deck": ["アピールの基本 x2", "ポーズの基本", "表現の基本"],
    "max_stamina": 30,
    "multipliers": [1000, 1200, 1400],
    "turns": ["vocal", "dance"],
    "clear": 350,
    "position": {
        "turn": 2,
        "score": 100,
        "stamina": 10,
        "statuses": {"concentration": 5, "good_condition": 2},
        "hand": ["ポーズの基本", "アピールの基本 x2"],
    },
}


@pytest.fixture
def ask(starter):
    return lambda document, games=200: advise(read_question(document, "file"), starter, Budget(300, games))


def changed(document, position=(), **fields):
    result = {**copy.deepcopy(document), **fields}
    result.get("position", {}).update(position)
    return result


def test_the_last_turn_is_worked_out_exactly(ask):
    moves = [
        (move["name"], move["score"], move["error"], move["pass_chance"]) for move in ask(LAST_TURN)["moves"]
    ]
    # (9 + 5) × 1.5 = 21 points and (2 + 5) × 1.5 → 11 points, each at 1200%.
    assert moves == [("アピールの基本", 352, 0, 1), ("ポーズの基本", 232, 0, 0), (None, 100, 0, 0)]


@pytest.mark.parametrize(
    ("position", "points"),
    [
        ({"stance": "strength"}, 42),
        ({"statuses": {"集中": "５", "Score-up": "50%"}}, 21),
        ({"growth": {"all": {"score": 2}, "アピールの基本": {"score": 4}}}, 30),
        ({"hand": ["ｱﾋﾟｰﾙの 基本＋"]}, 29),
        ({"uses": 2}, 42),
    ],
)
def test_each_part_of_a_position_reaches_the_score(ask, position, points):
    assert ask(changed(LAST_TURN, position))["moves"][0]["score"] == 100 + 12 * points


def test_an_item_fires_only_while_it_has_uses(ask):
    document = changed(LAST_TURN, items=["共に戦うタオル+"])  # One more card use, once.
    unused, spent = ask(document), ask(changed(document, {"item_uses": {"共に戦うタオル+": 0}}))
    assert (unused["moves"][0]["score"], spent["moves"][0]["score"]) == (100 + 12 * 42, 100 + 12 * 21)
    assert "unused" in unused["notes"][0] and not spent["notes"]


def test_a_delay_in_force_comes_due_when_the_player_says(ask):
    # The score of 成就 is delayed, and nothing else here scores.
    position = {"turn": 1, "hand": [], "lost": ["成就"]}
    document = {"deck": ["成就"], "max_stamina": 30, "turns": ["vocal", "dance 200%", "visual 300%"]}

    def score(**left):
        in_force = [{"name": "成就", **left}] if left else []
        return ask({**document, "position": {**position, "in_force": in_force}})["moves"][0]["score"]

    assert score() == score(turns=3) == 0 < score(turns=1) / 2 == score(turns=2) / 3


def written_down(battle, data):
    """The position as a careful player would copy it from the screen."""
    stats, cards = battle.stats, battle.cards[: battle.card_count]
    statuses = [*range(Stat.GENKI, Stat.USES), *range(Stat.DEBUFF_SHIELD, LAST_MODIFIER + 1)]
    statuses += range(Stat.CARDS_PLAYED, Stat.FULL_POWER_ENTRIES + 1)
    return {
        **{stat.word: int(stats[stat]) for stat in (Stat.TURN, Stat.SCORE, Stat.STAMINA, Stat.USES)},
        "stance": Stance(stats[Stat.STANCE]).word,
        "statuses": {Stat(stat).word: int(stats[stat]) for stat in statuses},
        "new": [
            Stat(s).word
            for s in range(FIRST_TIMED, LAST_TIMED + 1)
            if stats[s] and not battle.settled >> s & 1
        ],
        **{
            pile.word: [data.card_name(row) for row in cards["row"][cards["pile"] == pile]]
            for pile in (Pile.HAND, Pile.DISCARD, Pile.LOST, Pile.HOLD)
        },
    }


@pytest.mark.parametrize(
    "deck",
    [
        [
            "振る舞いの基本 x2",
            "シュプレヒコール x2",
            "アピールの基本+",
            "ひと呼吸",
            "挑戦",
            "存在感",
            "祝福",
            "至高のエンタメ",
        ],
        [
            "可愛い仕草 x2",
            "意識の基本 x2",
            "気分転換 x2",
            "イメトレ",
            "本番前夜",
            "リスタート",
            "ハイテンション",
        ],
        ["挨拶の基本 x2", "イメージの基本 x2", "はげしく x2", "アピールの基本 x2", "表現の基本"],
    ],
)
def test_a_rebuilt_position_plays_on_like_the_battle_that_it_was_read_from(starter, deck):
    document = {
        "deck": deck,
        "max_stamina": 60,
        "multipliers": [900, 1458.1, 1100],
        "turns": ["dance", "vocal"] * 4,
    }
    lineup, rng, compared = (
        set_up(read_question(document, "file"), starter).lineup,
        np.random.default_rng(0),
        0,
    )
    for seed in range(6):
        battle = build_battle(lineup, starter.rules, seed)
        flow.start_battle(battle, starter.rules)
        while battle.moment != Moment.OVER:
            question = read_question({**document, "position": written_down(battle, starter)}, "file")
            rebuilt = build_position(question.position, lineup, starter, [])
            assert consequences(rebuilt, starter) == consequences(battle, starter)
            compared += 1
            flow.act(
                battle,
                starter.rules,
                int(rng.choice(battle.options[: battle.option_count - 1].tolist() or [SKIP])),
            )
    assert compared >= 48


def consequences(battle, data):
    """For each move, the stats at the next decision."""
    found = {}
    for option in view_battle_options(battle, data):
        after = battle.copy()
        flow.act(after, data.rules, option.number)
        found[option.kind, option.subject] = after.stats[: Stat.AFTER_ACTIVE].tolist()
    return found


def test_a_scenarios_chance_to_pass_follows_its_line(ask):
    deck = ask(
        {key: value for key, value in DECK.items() if key not in ("rewards", "upgrade", "remove")}, 700
    )
    assert sum(deck["deck"]["histogram"]["counts"]) == 700
    quantiles, passes = deck["deck"]["quantiles"], deck["deck"]["pass_chance"]
    assert (passes > 0.5) == (quantiles["p50"] > deck["line"]) and 0 < passes < 1


def test_the_idol_is_read_from_her_card(ask):
    named = {key: value for key, value in DECK.items() if key not in ("rewards", "upgrade", "remove")}
    guessed = ask({**named, "idol": None})
    assert DECK["idol"] in guessed["notes"][0] and guessed["deck"] == ask(named)["deck"]


def test_changes_are_ranked_on_paired_games(ask):
    document = {
        "deck": ["アピールの基本 x3", "眠気 x9", "表現の基本"],
        "max_stamina": 99,
        "turns": ["vocal x6"],
    }
    answer = ask(
        {**document, "rewards": ["眠気", "アピールの基本+"], "upgrade": "all", "remove": "all"}, 1000
    )
    changes = {(change["change"], change["name"]): change for change in answer["changes"]}
    assert [name for kind, name in changes if kind == "take"] == ["アピールの基本+", "眠気"]
    assert [name for kind, name in changes if kind == "upgrade"] == ["アピールの基本", "表現の基本"]
    assert changes["take", "眠気"]["gain"] < 0 < changes["remove", "眠気"]["gain"]
    useful, useless = changes["upgrade", "アピールの基本"], changes["upgrade", "表現の基本"]
    assert useful["gain_error"] < math.hypot(useful["error"], answer["deck"]["error"]) / 2
    assert not useful["within_noise"] and useless["within_noise"] and not useless["ties_best"]
    assert answer["deck"]["pass_chance"] is None


def test_a_game_does_not_depend_on_how_many_are_played(starter):
    setup = set_up(read_question(DECK, "file"), starter)
    few, many = (play_out(setup, setup.lineup.deck, starter, games, 1)["score"] for games in (100, 600))
    assert few.tolist() == many[:100].tolist() != many[500:].tolist()


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (changed(POSITION, {"hand": ["存在間"]}), "unknown card '存在間'; did you mean 存在感"),
        (
            changed(POSITION, {"hand": ["存在感 x2"]}),
            "存在感 that the deck cannot account for: it has only 存在感",
        ),
        (changed(POSITION, {"hand": ["成就"]}), "it has only 成就\\+"),
        (changed(POSITION, {"hand": ["眠気"]}), "list it under `created`"),
        (changed(POSITION, {"hand": ["存在感 x6"]}), "holds at most 5"),
        (changed(POSITION, {"turn": 11}), "past the last of 10"),
        (changed(POSITION, {"turns_left": 2}), "more than 2 turns are left"),
        (changed(POSITION, {"stamina": 35}), "above the maximum of 34"),
        (changed(POSITION, {"score": None}), "give both `score` and `stamina`"),
        (changed(POSITION, {"statuses": {"good_conditon": 1}}), "did you mean good_condition"),
        (changed(POSITION, {"statuses": {"score_up": 40}}), "is a percentage"),
        (changed(POSITION, {"genki": 1}), "given twice"),
        (changed(POSITION, {"in_force": ["表現の基本"]}), "leaves nothing in force"),
        (changed(POSITION, {"item_uses": {"共に戦うタオル+": 2}}), "0 to 1 uses left"),
        (changed(POSITION, perfect=2400), "already over"),
        (changed(POSITION, rewards=["祝福"]), "middle of a battle"),
        (changed(POSITION, multipliers={"vocal": 900}), "lacks dance"),
        (changed(POSITION, deck=["祝福 x100"]), "more than 99"),
        (changed(POSITION, turns=["dance 1458,1%"] * 10), "expected a percentage.*1458,1"),
        (changed(POSITION, version=2), "has version 2"),
        (changed(DECK, turns=["vocal"]), "this exam has 11 turns"),
        (changed(DECK, scenario="nia_pro"), "depend on `votes`"),
        (changed(DECK, upgrade=["えいえいおー+"]), "cannot be upgraded"),
        (changed(DECK, remove=["祝福"]), "not in the deck"),
        (changed(DECK, rewrads=[]), "unknown key 'rewrads'"),
    ],
)
def test_an_impossible_question_is_explained(ask, document, message):
    with pytest.raises(GakumasError, match=message):
        ask(document)

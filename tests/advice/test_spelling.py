"""A question means the same however it is typed, or else is refused with the place, the value and the fix."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gakumas_acme.advice.answer import advise
from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.history import follow
from gakumas_acme.advice.question import read_question
from gakumas_acme.advice.spelling import spell_out
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.documents import parse_document
from gakumas_acme.files.notes import noting

PLAIN = """\
deck: [存在感, 存在感, 祝福+, シュプレヒコール, アピールの基本]
items: [共に戦うタオル+]
drinks: [初星水, 初星水]
max_stamina: 34
multipliers: {vocal: 909, dance: 1408, visual: 1823}
turns: [vocal, dance, dance, visual]
clear: 3000
position:
  turn: 2
  score: 2000
  stamina: 21
  stance: strength
  statuses: {good_condition: 7, score_up: 10%, enthusiasm_bonus: 2}
  hand: [アピールの基本, シュプレヒコール]
  item_uses: {共に戦うタオル+: 0}
"""


def question_of(text):
    return read_question(parse_document(text, "file"), "file")


def meaning(text, data):
    with noting() as notes:
        return spell_out(question_of(text), data.catalog), notes


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(
            ("存在感, 存在感", two)
            for two in ("存在感x2", "存在感 ×２", "存在感2枚", "2x 存在感", "存在感、存在感")
        ),
        *(
            ("祝福+", upgraded)
            for upgraded in ("祝福強化", "祝福+1", "祝福（強化済み）", "祝福＋ x1", "祝福强化")
        ),
        ("存在感, 祝福+, ", "存在感未強化，祝福+，"),
        ("[初星水, 初星水]", "初星水 x2"),
        ("items: [共に戦うタオル+]", "items: [共に戦うタオル強化]"),
        ("max_stamina: 34", "最大体力：３４"),
        ("{vocal: 909, dance: 1408, visual: 1823}", "{Vo: 909%, Da: 1,408, Vi: 1,823%}"),
        ("{vocal: 909, dance: 1408, visual: 1823}", "｛ボーカル：909、ダンス：1，408、ビジュアル：1823｝"),
        ("{vocal: 909, dance: 1408, visual: 1823}", "[909，1408，1823]"),
        ("[vocal, dance, dance, visual]", "[声乐，舞蹈x2，形象]"),
        ("clear: 3000", "clear: 3,000点\ngimmicks:"),
        ("turn: 2", "turn: ２ターン目"),
        *(("strength", stance) for stance in ("強気", "强气", "強気1段階目")),
        ("good_condition: 7", "好調: 7ターン"),
        ("score_up", "パラメータ上昇量増加"),
        ("enthusiasm_bonus", "熱意追加"),
        ("hand:", "手札:"),
    ],
)
def test_other_spellings_mean_the_same(starter, old, new):
    assert old in PLAIN
    assert meaning(PLAIN.replace(old, new), starter) == (meaning(PLAIN, starter)[0], [])


@pytest.mark.parametrize(
    ("old", "new", "note"),
    [
        ("シュプレヒコール", "シュプレ", "The card 'シュプレ' is taken for シュプレヒコール."),
        (
            "シュプレヒコール",
            "しゅぷれひこーる",
            "The card 'しゅぷれひこーる' is taken for シュプレヒコール.",
        ),
        ("[アピールの基本", "[アピール", "The card 'アピール' is taken for アピールの基本."),
        ("{共に戦うタオル+", "{タオル", "The item 'タオル' is taken for 共に戦うタオル+."),
    ],
)
def test_a_part_of_a_name_is_taken_and_noted(starter, old, new, note):
    assert meaning(PLAIN.replace(old, new), starter) == (meaning(PLAIN, starter)[0], [note])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("score: 2000", "score: 2.000", r"position: score: 2\.000 is ambiguous.*write 2000"),
        ("1408", "1.408", r"multipliers: dance: 1\.408 is ambiguous.*write 1408"),
        ("1408", "14.08", "multipliers: dance: .* write 1408%"),
        ("[vocal,", "[vocal 1.408%,", r"turns: 1\.408 is ambiguous"),
        ("clear: 3000", "clear: 100%", "clear: expected a whole number, not '100%'"),
        ("turn: 2", "turn: true", "position: turn: expected a whole number, not true"),
        ("vocal: 909", "vocal: 909, Vocal: 100", "multipliers: one key is given twice"),
        ("vocal: 909", "vocal: 909, Vo: 100", "multipliers: one key is given twice"),
        ("good_condition: 7", "good_condition: 7, 好調: 1", "given twice"),
        ("+: 0}", "+: 0, タオル: 1}", "item_uses: one key is given twice"),
        ("enthusiasm_bonus: 2", "集中: 2ターン", "statuses: 集中: expected a whole number"),
        ("{vocal: 909, dance: 1408, visual: 1823}", "[909, 1,408, 1,823]", "write 1250 for 1,250"),
        ("deck: [", "deck: [基本, ", "deck: the card '基本' could be .*の基本 / .* more"),
        ("+: 0}", "+: -1}", "`item_uses` of .* cannot be -1"),
        ("祝福+", "祝福強化+", "upgrade of 祝福 is given twice"),
        ("祝福+", "祝福 x999999999", "deck: holds more than 99"),
        ("  hand:", "  growth: {all: {score: 10%}}\n  hand:", "growth: score: expected a whole number"),
    ],
)
def test_what_could_be_misread_is_refused(starter, old, new, message):
    assert old in PLAIN
    with pytest.raises(GakumasError, match=message):
        meaning(PLAIN.replace(old, new), starter)


@given(st.data())
def test_a_part_of_a_name_is_never_taken_for_a_card_that_lacks_it(starter, data):
    catalog = starter.catalog
    name = data.draw(st.sampled_from(catalog.names("cards")))
    part = name[data.draw(st.slices(len(name)).map(lambda cut: slice(cut.start, cut.stop)))] or name
    try:
        with noting():
            found = catalog.name_of("cards", catalog.find("cards", part))
    except GakumasError as error:
        assert part != name and ("could be" in str(error) or not any(map(str.isalpha, part.strip("ー"))))
    else:
        assert found == name or catalog.matching("cards", part) or len(found) < len(name)


def test_the_answer_says_what_was_taken_for_what(starter, capsys):
    text = "{scenario: NIAマスター, stage: 最終, idol: Wonder Scale, votes: 6万, deck: シュプレ x5,\n"
    text += "parameters: {vocal: 800, dance: 1,250, visual: 900}}"
    notes = advise(question_of(text), starter, Budget(games=100))["notes"]
    assert notes[:2] == [
        "The card 'シュプレ' is taken for シュプレヒコール.",
        "The idol 'Wonder Scale' is taken for Wonder Scale 倉本千奈.",
    ]
    assert not capsys.readouterr().err


def test_a_boost_that_is_both_shown_and_in_force_counts_once(starter):
    def score(position):
        text = "{deck: アピールの基本, max_stamina: 30, turns: vocal 1000%, "
        text += f"position: {{turn: 1, hand: アピールの基本, {position}}}}}"
        return advise(question_of(text), starter, Budget(simulations=100))["moves"][0]["score"]

    both = "statuses: {score_up: 30%}, in_force: [ブーストエキス]"
    assert score(both) == score("in_force: [ブーストエキ]") == score("statuses: {score_up: 30%}") == 120


@pytest.mark.parametrize(("shown", "total", "note"), [("40%", 400, "to include"), ("10%", 400, "on top of")])
def test_what_a_boost_does_not_explain_lasts(starter, shown, total, note):
    progress = follow(question_of(PLAIN.replace("10%", shown) + "  in_force: ブーストエキス"), starter)
    assert progress.battle.stats[Stat.SCORE_UP] == total
    assert note in progress.notes[-1]

"""Loadouts, accounts, packs and keyword arguments take what advice takes."""

import pytest

import gakumas_acme as ga
from gakumas_acme.catalog.sources import load_data
from gakumas_acme.catalog.text.lookup import look_up
from gakumas_acme.envs.loadouts import lineups_of
from gakumas_acme.envs.rewards.run_config import read_reward_config
from gakumas_acme.envs.task import Task
from gakumas_acme.files.notes import noting

PACK = """\
cards:
  あの日、この場所で: &new {plan: sense, rarity: r, category: active, effects: [{score: 1}]}
  シュプレ: *new
  Combo x2: *new
  肉体強化: *new
  見本:
    {plan: センス, rarity: R, category: アクティブ, cost: 2 体力,
     effects: [{score: 1,000/2,000}, {好調: 3ターン, if: 集中≧3}]}
  手本:
    {plan: sense, rarity: r, category: active, cost: 2 stamina,
     effects: [{score: 1000/2000}, {good_condition: 3, if: concentration >= 3}]}
"""


@pytest.fixture(scope="module")
def data(starter, tmp_path_factory):
    path = tmp_path_factory.mktemp("pack") / "pack.yaml"
    path.write_text(PACK, "utf-8")
    return load_data(starter, [path])


@pytest.fixture
def write(tmp_path):
    def write(text):
        (tmp_path / "mine.yaml").write_text(text, "utf-8")
        return tmp_path / "mine.yaml"

    return write


@pytest.mark.parametrize(
    ("deck", "names"),
    [
        ("[存在感 x2, 祝福+x2]", ["存在感", "存在感", "祝福+", "祝福+"]),
        ("[祝福、あの日、この場所で+、存在感]", ["祝福", "あの日、この場所で+", "存在感"]),
        ("[あの日, この場所で x2]", ["あの日、この場所で"] * 2),
        ("[あの日，この場所]", ["あの日、この場所で"]),
        ("[シュプレ, シュプレヒ]", ["シュプレ", "シュプレヒコール"]),
        ("[Combo x2, 肉体強化, 肉体強化強化]", ["Combo x2", "肉体強化", "肉体強化+"]),
    ],
)
def test_a_deck_is_split_and_counted_around_whole_names(data, write, deck, names):
    path = write(f"max_stamina: 30\nturns: Vo x3\ndeck: {deck}")
    (lineup,) = lineups_of(Task(loadouts=path), data)
    assert [data.card_name(row) for row in lineup.deck] == names


def test_a_loadout_takes_what_a_question_takes(starter, write):
    path = write(
        "name: 2024\nmax_stamina: ３０\nturns: [dance 1,408% x2]\ndeck: 国民的\ndrinks:\nclear: 3,000"
    )
    with noting() as notes:
        (lineup,) = lineups_of(Task(loadouts=path, loadout="2024"), starter)
    assert (lineup.max_stamina, lineup.turns, lineup.clear_score) == (30, [(1, 14080)] * 2, 3000)
    assert notes == ["The card '国民的' is taken for 国民的アイドル."]


def test_an_account_takes_parts_of_names_wide_commas_and_empty_keys(starter, write):
    def account(text):
        (found,) = lineups_of(Task("planning", loadouts=write(text)), starter)
        return found.tobytes()

    first, second = (starter.catalog.name_of("supports", id_) for id_ in ("s_card-3-0007", "s_card-3-0003"))
    typed = f"idol：Fighting\nsupports：[{first}、{second[:-1]}]\nretries：\nmemories：{{card：存在感強化}}"
    plainly = "idol: i_card-hski-3-000\nsupports: [s_card-3-0007, s_card-3-0003]\nmemories: [{card: 存在感+}]"
    assert account(typed) == account(plainly)


def test_looking_up_takes_a_part_and_an_upgrade(starter):
    assert [found["name"] for found in look_up(starter.catalog, "しゅぷれ強化")] == ["シュプレヒコール+"]


def test_a_pack_takes_the_games_words_and_never_changes_a_card_by_part_of_its_name(data, starter):
    def levels(catalog, name):
        return [vars(card) | {"name": ""} for card in catalog.cards[catalog.find("cards", name)]]

    assert levels(data.catalog, "見本") == levels(data.catalog, "手本")
    assert levels(data.catalog, "シュプレヒコール") == levels(starter.catalog, "シュプレヒコール")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cards: {アピールの基本: {cost: 1}, ｱﾋﾟｰﾙの基本: {cost: 2}}", "アピールの基本 is given twice"),
        ("cards: {シュプレ: {cost: 1}}", "for a new entry; .*did you mean シュプレヒコール"),
        ("cards: {祝福: {effects: [{score: 1, if: concentration >= 50%}]}}", "say what 50% is a share of"),
        ("cards: {祝福: {effects: [{score: 1, if: score_up >= 50}]}}", "expected a percentage"),
        ("cards: {祝福: {effects: [{draw: 10%}]}}", "say what 10% is a share of"),
        ("cards: {祝福: {effects: [{score: 1, times: 2, Times: 3}]}}", "given twice"),
        ("cards: {祝福: {effects: [{score: 1, levels: [true]}]}}", "not true"),
        ("cards: {祝福: {unlock_level: 1.000}}", "is ambiguous"),
    ],
)
def test_a_pack_is_never_misread(starter, write, text, message):
    with pytest.raises(ga.GakumasError, match=message):
        load_data(starter, [write(text)])


def test_every_load_of_a_pack_says_what_a_part_was_taken_for(starter, write):
    path = write("cards: {祝福: {effects: [{create: 国民的, to: hand}]}}")
    for _ in range(2):
        with noting() as notes:
            load_data(starter, [path])
        assert notes == ["The card '国民的' is taken for 国民的アイドル."]


def test_reward_weights_are_numbers_like_any_other(write):
    assert read_reward_config(write('{"exam": "2,500"}')).exam == 2500
    for value, message in (("2.500", "is ambiguous"), ("true", "not true"), ("NaN", "expected a number")):
        with pytest.raises(ga.GakumasError, match=f"exam: .*{message}"):
            read_reward_config(write(f'{{"exam": {value}}}'))


def test_keyword_arguments_take_the_games_words_and_say_what_a_part_was_taken_for(starter, capsys):
    assert Task("試験", "NIAマスター", "2次オーディション") == Task("exam", "nia_master", "mid2")
    ga.make(idol="wonder sc", data=starter)
    assert capsys.readouterr().err == "note: The idol 'wonder sc' is taken for Wonder Scale 倉本千奈.\n"
    with pytest.raises(ga.GakumasError, match="unknown scenario 'マスター'"):
        Task(scenario="マスター")

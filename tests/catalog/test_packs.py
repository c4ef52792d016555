"""Users' packs: adding and changing entries, and the wording of their mistakes."""

import re
from pathlib import Path

import pytest

from gakumas_acme.catalog.sources import load_data
from gakumas_acme.files.documents import MOST_BYTES

NEW = "plan: common, rarity: r, category: active"
EXAMPLES = re.findall(
    r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/packs.md").read_text("utf-8"), re.S
)


@pytest.fixture
def pack(tmp_path):
    def write(text, name="mine.yaml", encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        return tmp_path / name

    return write


def texts(command, name, *flags):
    return [entry["text"] for entry in command("show", name, "--json", *flags)["entries"]]


def test_a_pack_changes_only_what_it_writes_and_only_while_it_is_laid(tiny, command, pack):
    command("import", tiny)
    mine = pack("cards: {ｊａｂ: {cost: 2/1}}")
    assert texts(command, "Jab", f"--pack={mine}") == [["Cost 2", "Score +9"]] + [["Cost 1", "Score +9"]] * 3
    assert texts(command, "Jab+") == [["Cost 3", "Score +9"]]
    assert load_data(packs=[mine]).digest != load_data().digest


def test_later_packs_win_and_an_edit_is_noticed(tiny, command, pack):
    flags = [f"--data={tiny}", f"--pack={pack('cards: {Jab: {cost: 1, once: true}}')}"]
    for cost in (5, 6):
        last = pack(f"cards: {{Jab: {{cost: {cost}}}}}", "last.yaml")
        assert texts(command, "Jab+", *flags, f"--pack={last}") == [
            [f"Cost {cost}", "Score +9", "Once per battle"]
        ]


def test_levels_can_differ_in_numbers_values_and_whole_effects(tiny, command, pack):
    effects = "[{score: 1/2/3}, {stance: {by_level: [strength, strength2]}}, {draw: 1, levels: [3]}]"
    levels = texts(command, "Mine", f"--pack={pack(f'cards: {{Mine: {{{NEW}, effects: {effects}}}}}')}")
    assert levels[0] == ["Cost 0", "Score +1", "Switch to strength"]
    assert levels[3] == ["Cost 0", "Score +3", "Switch to strength 2", "Draw 1"]


def test_a_pack_as_windows_and_a_japanese_keyboard_write_it(tiny, command, pack):
    mine = pack(
        "Cards:\r\n  Jab:\r\n    Cost: ２ Stamina\r\n    effects: [{Score: １５０％ genki}]\r\n",
        encoding="utf-8-sig",
    )
    assert texts(command, "Jab+", f"--data={tiny}", f"--pack={mine}") == [
        ["Cost 2 stamina", "Score +150% of genki"]
    ]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("{plan: sence}", "plan: unknown plan 'sence'; choose from common, sense, logic, anomaly"),
        ("{efects: []}", "unknown key 'efects'; did you mean effects?"),
        ("{effects: [{scor: 1}]}", "effects: #1: unknown effect 'scor'; did you mean score"),
        ("{effects: [{score: 1, turns: 2}]}", "unknown key of `score` 'turns'; choose from counting"),
        ("{effects: [{score: 1, genki: 2}]}", "unknown key of `score` 'genki'"),
        ("{effects: [{score: lots}]}", "expected an amount such as 9"),
        ("{effects: [{score: 1.5}]}", "expected a whole number, not '1.5'"),
        ("{effects: [{score: 50%}]}", "say what 50% is a share of"),
        ("{effects: [{score: 99999999999}]}", "99999999999 is too large"),
        ("{effects: [{score_up: 50}]}", "score_up takes a percentage"),
        ("{effects: [{tension: 50% genki, turns: 1}]}", "tension takes a plain number"),
        ("{effects: [{score: 1, if: genki = 2}]}", "expected a condition such as"),
        ("{effects: [{when: turn_end}]}", "`when` needs `do`"),
        ("{effects: [{when: turn_end, do: []}]}", "`do` needs at least one"),
        ("{effects: [{when: {event: gain, stat: score}, do: {genki: 1}}]}", "wait for a gain of score"),
        (
            "{effects: [{when: {event: turn_end, cards: {rarities: r}}, do: {genki: 1}}]}",
            "no card causes turn_end",
        ),
        ("{effects: [{create: Jub, to: hand}]}", "unknown card 'Jub'"),
        ("{effects: [{move: {in: hand, random: 0}, to: lost}]}", "needs a count of 1 or more"),
        ("{effects: score}", "effects: #1: expected an effect"),
        ("{cost: -1}", "expected a cost such as 4"),
        ("{cost: 1/2/3/4/5}", "up to 4 levels"),
        ("{customisations: [less]}", "unknown customisation 'less'; choose from more"),
        ("null", "expected a mapping"),
    ],
)
def test_a_mistake_names_the_file_the_entry_and_the_choices(tiny, command, pack, entry, message):
    mine = pack(f"cards: {{c-jab: {entry}}}")
    error = command("check", f"--data={tiny}", f"--pack={mine}", fails=True)
    assert f"error: {mine}: cards: c-jab: " in error
    assert message in error


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "a pack is a mapping"),
        ("card: {}", "unknown section 'card'"),
        ("version: 2", "has version 2, and this release reads version 1"),
        ("cards: [Jab]", "expected a mapping from each id"),
        ("cards: {Jab: {cost: 1}", "is not valid YAML"),
        ("cards: {Jab: {cost: 1, cost: 2}}", "cost"),
        ("cards: {Jab: {cost: 1}, Jab: {cost: 2}}", "Jab"),
        ("cards: {c-jub: {cost: 1}}", "is missing for a new entry; unknown card 'c-jub'; choose from"),
        ("settings: {battle: {hand_limit: 6}}", "the hand holds 1 to 5 cards"),
        ("settings: {batle: {hand_limit: 4}}", "unknown setting 'batle'"),
        ("pools: {pool: []}", "a pool needs at least one card"),
        ("gimmicks: {g: [{turn: 0, genki: 1}]}", "counts from 1"),
        pytest.param("cards: " + "[" * 30 + "]" * 30, "nested deeper", id="deep"),
        pytest.param("#" * (MOST_BYTES + 1), "larger than the limit of 8 MB", id="large"),
    ],
)
def test_a_bad_file_is_named(tiny, command, pack, text, message):
    error = command("check", f"--data={tiny}", f"--pack={pack(text)}", fails=True).partition("mine.yaml")
    assert message in error[2]


def test_other_encodings_and_absent_files_are_refused(tiny, command, pack, tmp_path):
    assert "save it as UTF-8" in command(
        "check", f"--pack={pack('# 元気', encoding='shift_jis')}", fails=True
    )
    assert "there is no file or folder" in command("check", f"--data={tmp_path / 'absent'}", fails=True)


def test_the_examples_of_the_docs_work_over_the_builtin_pack(command, pack, tmp_path):
    assert len(EXAMPLES) >= 3
    for number, example in enumerate(EXAMPLES):
        pack(example, f"{number}.yaml")
    assert texts(command, "Encore++", f"--data={tmp_path}")[0][:2] == ["Cost 4", "Score +15 (2 hits)"]

"""The real tables, with things added that a later game might have."""

import copy
import dataclasses
import json
import re

import pytest
from absl.testing import flagsaver
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import gakumas_acme as ga
from gakumas_acme.catalog import cache, gaps, sources
from gakumas_acme.catalog.readers.master import events, importer, rows
from gakumas_acme.catalog.sources import compile_master_data, load_data
from gakumas_acme.cli import data as data_command
from gakumas_acme.cli.main import run_command

pytestmark = pytest.mark.reference

IDOL = "i_card-ttmr-1-000"


@pytest.fixture(scope="module")
def small(master_tables):
    """The tables as lists of mappings, cut down to two idols and few events so that they convert in a moment."""
    importer.convert_tables(master_tables)
    wanted = {
        "IdolCard": "ttmr-[12]-000",
        "ProduceStepAuditionDifficulty": "difficulty-(ttmr|i_card-ttmr-[12])",
        "ProduceExamGimmickEffectGroup": "^(?!.*tower)",
        "SupportCard": "3-00[12]",
    }
    tables = {
        name: [row.fields for row in master_tables.rows(name) if re.search(wanted.get(name, ""), row.id)]
        for name in master_tables.names_read
    }
    one_of_each = {}
    for row in tables["ProduceStepEventDetail"]:
        pool, said = events._pool_of(row["id"])
        if said.get("character", "ttmr") == "ttmr":
            one_of_each.setdefault(
                (pool, *said.values()) if "business" in row["id"] and pool else row["id"], row
            )
    return tables | {"ProduceStepEventDetail": [*one_of_each.values()]}


def converted(tables, folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rows, "_read", lambda path: tables[path.stem])
        return importer.convert_tables(rows.Tables(folder))


@pytest.fixture(scope="module")
def convert(small, master_folder):
    """Converts the small tables, with the named ones replaced."""
    return lambda **changed: converted(small | changed, master_folder)


@pytest.fixture(scope="module")
def before(convert):
    catalog = convert()
    assert not catalog.left_out
    return catalog


def changed(table, where, **fields):
    return [row | fields if where.items() <= row.items() else row for row in table]


def reasons(catalog):
    return " ".join(reason for _, reason in catalog.left_out.values())


def changed_in_silence(before, after):
    """The entries that differ, though neither they nor a part of them is listed."""
    silent = []
    listed = {(section, id_.partition("/")[0]) for section, id_ in after.left_out} | set(after.left_out)
    listed |= {("events", name) for (section, _), (name, _) in after.left_out.items() if section == "events"}
    # These lose a member whose own loss is listed.
    followers = {"cards": "customisations", "scenarios": "grades", "idols": "scenarios"}
    for section, entries in vars(before).items():
        excused = any(its_section == followers.get(section) for its_section, _ in listed)
        for id_, entry in entries.items():
            now = getattr(after, section).get(id_)
            if now != entry and (section, id_) not in listed and not (excused and now is not None):
                silent.append((section, id_))
    return silent


def with_news(small, data):
    """Draws a few tables, each with an unknown field, value or row. Also returns the new fields."""
    tables, new_fields = {}, []
    for name in data.draw(st.lists(st.sampled_from(sorted(small)), min_size=4, max_size=8, unique=True)):
        table = tables[name] = list(small[name])
        number = data.draw(st.integers(0, len(table) - 1))
        row = table[number]
        enums = [field for field, value in row.items() if re.fullmatch(r"[A-Z]\w+_\w+", str(value))]
        kind = data.draw(st.sampled_from(["field", *["value"] * bool(enums), *["row"] * ("id" in row)]))
        if kind == "field":
            table[number] = row | {f"glow{name}": data.draw(st.sampled_from([1, True, "x", [0], {"a": 1}]))}
            new_fields.append(f"glow{name}")
        elif kind == "value":
            field = data.draw(st.sampled_from(enums))
            table[number] = row | {field: f"{row[field].partition('_')[0]}_Teleport"}
        else:
            news = dict.fromkeys(enums[:1], "Type_Teleport")
            table += [other | news | {"id": "new"} for other in small[name] if other["id"] == row["id"]]
    return tables, new_fields


def test_unknown_fields_values_and_rows_change_nothing_in_silence(small, convert, before):
    # Hypothesis would take minutes to shrink a failure, or to print the fixtures if they were its arguments.
    @settings(max_examples=10, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.data())
    def check(data):
        tables, new_fields = with_news(small, data)
        after = convert(**tables)
        assert not changed_in_silence(before, after), after.left_out
        assert after.left_out or not new_fields

    check()


def test_a_new_field_is_noticed_in_every_table(small, convert):
    """One table of each conversion at a time, since an entry that is left out gives only its first cause."""
    unnoticed = set(small)
    for _ in range(12):
        tables = {name: [*small[name][:-1], small[name][-1] | {f"glow{name}": 1}] for name in unnoticed}
        unnoticed -= set(re.findall(r"glow(\w+)", reasons(convert(**tables))))
        if not unnoticed:
            return
    pytest.fail(f"nothing noticed a new field in {unnoticed}")


def test_upgraded_starting_cards_are_noticed(small, convert):
    decks = [row | {"produceCardUpgradeCounts": [1]} for row in small["ExamInitialDeck"]]
    assert "produceCardUpgradeCounts" in reasons(convert(ExamInitialDeck=decks))


def test_an_unknown_effect_costs_exactly_what_uses_it(small, convert):
    discount = {"produceEffectType": "ProduceEffectType_ShopPriceDiscountMultiple"}
    catalog = convert(
        ProduceEffect=changed(small["ProduceEffect"], discount, produceEffectType="Type_Teleport")
    )
    assert set(catalog.left_out) == {("items", "pitem_00-3-063-0"), ("supports", "s_card-3-0020/event 1")}


def test_unknown_events_and_grades_are_reported_with_their_root_cause(small, convert):
    votes = {"produceEffectType": "ProduceEffectType_VoteCountAddition"}
    details = small["ProduceStepEventDetail"]
    catalog = convert(
        ProduceStepEventDetail=[
            *details,
            next(row for row in details if row["produceEffectIds"]) | {"id": "picnic"},
        ],
        ProduceEffect=changed(small["ProduceEffect"], votes, produceEffectType="Type_Teleport"),
        ProduceGrade=changed(small["ProduceGrade"], {"grade": "ResultGrade_Ssss"}, grade="ResultGrade_Z"),
    )
    data = compile_master_data(catalog, "newer data", "")
    assert {("events", "picnic"), ("grades", "Z")} <= catalog.left_out.keys()
    assert gaps.serious_losses(data) == ["no idol can play nia_pro, nia_master"]
    assert (
        gaps.by_cause(gaps.gaps_in(data))[0].text
        == "unknown produceEffectType Teleport in ProduceEffect.yaml"
    )
    with pytest.raises(ga.GakumasError, match=r"'nia_pro' was left out.*pro_1_mall.*Teleport"):
        ga.make("planning", "nia_pro", data=data)


def test_an_unknown_skill_costs_its_level_and_an_unknown_card_its_place(small, convert, before):
    *levels, top = small["CharacterDearnessLevel"]
    skill = next(row for row in small["ProduceSkill"] if row["id"] == top["produceSkills"][0]["id"])
    top = top | {"produceSkills": [*top["produceSkills"], {"id": "new", "level": skill["level"]}]}
    legend = small["ProduceLegendProduceCard"][0]["produceCardIds"][0]
    catalog = convert(
        CharacterDearnessLevel=[*levels, top],
        ProduceSkill=[*small["ProduceSkill"], skill | {"id": "new", "glow": 1}],
        ProduceCard=changed(small["ProduceCard"], {"id": legend}, rarity="Rarity_Mythic"),
    )
    assert catalog.idols == before.idols
    assert catalog.scenarios["first_star_legend"].legend_cards == {
        style: tuple(card for card in cards if card != legend)
        for style, cards in before.scenarios["first_star_legend"].legend_cards.items()
    }
    data = compile_master_data(catalog, "newer data", "")
    assert not gaps.serious_losses(data)
    assert "left out: " in data.description
    with pytest.warns(
        gaps.IncompleteDataWarning, match=r"without .*/affection 20 \(unknown use of the field glow"
    ):
        ga.make("planning", data=data, idol=IDOL)


def test_an_import_that_loses_too_much_does_not_become_the_default(small, tmp_path, monkeypatch, capsys):
    source = tmp_path / "tables"
    monkeypatch.setenv("GAKUMAS_DATA_DIR", str(tmp_path / "kept"))
    monkeypatch.setattr(cache, "cache_dir", lambda: tmp_path / "cache")
    monkeypatch.setattr(sources, "cache_dir", lambda: tmp_path / "cache")
    monkeypatch.setattr(importer, "check_completeness", lambda tables: None)
    # Parsing would take most of the time, so the source holds only the table that changes.
    monkeypatch.setattr(
        rows, "_read", lambda path: json.loads(path.read_bytes()) if path.exists() else small[path.stem]
    )

    def publish(**fields):
        source.mkdir(exist_ok=True)
        (source / "ProduceSetting.yaml").write_text(
            json.dumps(changed(small["ProduceSetting"], {}, **fields))
        )

    def command(*arguments):
        with flagsaver.flagsaver():
            return run_command(
                data_command.__name__.rpartition(".")[2], [*map(str, arguments)]
            ), capsys.readouterr()

    publish()
    assert command("import", source)[0] == 0
    digest = load_data().digest
    publish(glow=1)
    assert load_data().digest == digest
    assert "keeping the previous import, because" in capsys.readouterr().err
    assert command("check")[0] == 2
    status, said = command("import", source)
    assert (status, load_data().digest) == (2, digest)
    assert "no idol can play first_star_regular" in said.err
    assert "--accept_field=ProduceSetting.glow" in said.out
    assert command("import", source, "--accept_field=ProduceSetting.glow")[0] == 0
    assert load_data().digest != digest


def test_a_few_idols_may_be_lost_and_new_ones_are_no_loss(master):
    def without(count):
        data = copy.copy(master)
        data.catalog = dataclasses.replace(master.catalog, idols=dict(master.catalog.idols), left_out={})
        for id_ in list(data.catalog.idols)[:count]:
            data.catalog.left_out["idols", id_] = (data.catalog.idols.pop(id_).name, "unknown")
        return data

    assert not gaps.serious_losses(without(5), master)
    assert gaps.serious_losses(without(6), master) == gaps.serious_losses(without(6)) != []
    assert not gaps.serious_losses(without(12), without(10))


def test_the_sample_imports_with_nothing_left_out(live):
    assert live.catalog.left_out == {}
    assert live.run_index.lost == {}
    assert not gaps.serious_losses(live)

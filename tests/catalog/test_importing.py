"""Importing master data: its sources, its damage, and data that is newer than we are."""

import hashlib
import multiprocessing
import os
import shutil
import signal
import subprocess

import pytest
from tiny_tables import tiny_tables, write_tables

from gakumas_acme.catalog import cache, sources
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.readers import imports
from gakumas_acme.catalog.readers.master.accepted import Accepted
from gakumas_acme.catalog.sources import load_data
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.storage import cache_dir, data_dir


def jab_score():
    return load_data().catalog.cards["c-jab"][0].effects[0].amount.value


def change(folder, table, number=-1, **fields):
    tables = tiny_tables()
    tables[table][number] |= fields
    return write_tables(folder, {table: tables[table]})


def as_git_url(folder):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "tables"]):
        subprocess.run(["git", *arguments], cwd=folder, check=True)
    return folder.as_uri()


def as_archive(folder, kind="xztar"):
    return shutil.make_archive(folder.parent / "archive", kind, folder.parent, folder.name)


@pytest.mark.parametrize(
    "publish",
    [str, as_archive, lambda folder: as_archive(folder, "zip"), as_git_url],
    ids=["folder", "tar", "zip", "git"],
)
def test_an_import_becomes_the_default_and_outlives_its_source(tiny, command, publish):
    source, digest = publish(tiny), load_data(tiny).digest
    report = command("import", source, "--json")
    assert (report["counts"]["cards"], report["left_out"], report["digest"]) == (3, [], digest)
    shutil.rmtree(tiny)
    assert (jab_score(), load_data().description) == (9, f"the master data imported from {source}")


def test_builtin_is_the_way_back(tiny, command):
    command("import", tiny)
    assert load_data("builtin").description == "the built-in pack"
    assert command("import", "builtin").startswith("Using the built-in pack")
    assert load_data().description == "the built-in pack"


def test_a_changed_source_is_imported_again(tiny, command):
    digest = command("import", tiny, "--json")["digest"]
    change(tiny, "ProduceExamEffect", effectValue1=7)
    assert (jab_score(), len(list((data_dir() / "imports").iterdir()))) == (7, 1)
    assert load_data().digest == load_data(tiny).digest != digest


def test_a_source_that_has_become_damaged_leaves_the_import_in_use(tiny, command, capsys):
    command("import", tiny)
    (tiny / "ProduceExamEffect.yaml").write_text("")
    assert jab_score() == 9
    assert "keeping the previous import, because ProduceExamEffect.yaml is empty" in capsys.readouterr().err


def import_until_signalled(folder, number):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits it as ignored.
    imports.replace_import(str(folder), Accepted(), lambda copy: os.kill(os.getpid(), number))


@pytest.mark.skipif(os.name == "nt", reason="it sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_interrupted_import_leaves_the_previous_one(tiny, command, tmp_path, name):
    number = getattr(signal, name)
    command("import", tiny)
    newer = change(shutil.copytree(tiny, tmp_path / "newer"), "ProduceExamEffect", effectValue1=7)
    process = multiprocessing.get_context("spawn").Process(
        target=import_until_signalled, args=(newer, number)
    )
    process.start()
    process.join()
    assert process.exitcode in (1, -number)
    assert jab_score() == 9
    command("import", newer)
    assert (jab_score(), len(list((data_dir() / "imports").iterdir()))) == (7, 1)


def test_a_lost_copy_says_what_to_do(tiny, command):
    command("import", tiny)
    shutil.rmtree(data_dir() / "imports")
    assert "run `gakumas-acme data import` again" in command("check", fails=True)
    assert "3 cards" in command("import", tiny)


def test_other_sources_are_refused(tiny, command, tmp_path):
    assert "is not a folder, an archive or a git URL" in command("import", tmp_path / "absent", fails=True)
    assert "git could not clone" in command("import", (tmp_path / "absent").as_uri(), fails=True)
    assert "usage: gakumas-acme data import SOURCE" in command("import", "", fails=True)


@pytest.mark.parametrize("table", list(tiny_tables()))
def test_a_missing_or_empty_table_is_named(tiny, command, table):
    (tiny / f"{table}.yaml").write_text("")
    assert f"{table}.yaml is empty" in command("import", tiny, fails=True)
    (tiny / f"{table}.yaml").unlink()
    assert f"{table}.yaml is missing from {tiny}" in command("import", tiny, fails=True)
    assert load_data().description == "the built-in pack"


@pytest.mark.parametrize(
    ("table", "cut_before", "message"),
    [
        ("ProduceExamEffect", "- effectValue2", "ProduceExamEffect.yaml has no row e-score, which c-jab"),
        ("ProduceExamEffect", "  effectValue1", "ProduceExamEffect.yaml is cut short in the row e-score"),
        ("ProduceExamEffect", 'Lesson"', "ProduceExamEffect.yaml is damaged or cut short"),
        ("ProduceCard", "- forceStamina", "ProduceCard.yaml lacks an upgrade level of c-jab"),
    ],
)
def test_a_truncated_table_is_named(tiny, command, table, cut_before, message):
    file = tiny / f"{table}.yaml"
    file.write_text(file.read_text().rpartition(cut_before)[0])
    assert message in command("check", f"--data={tiny}", fails=True)


def test_no_cut_of_the_effect_table_passes(tiny):
    file = tiny / "ProduceExamEffect.yaml"
    whole = file.read_text()
    for length in range(0, len(whole) - 1, 3):
        file.write_text(whole[:length])
        with pytest.raises(GakumasError, match=r"ProduceExamEffect\.yaml"):
            load_data(tiny)


@pytest.mark.parametrize("rest", ["\0" * 99, "- " * 20_000], ids=["unwritten blocks", "nesting"])
def test_a_table_that_ends_in_junk_is_named(tiny, command, rest):
    file = tiny / "ProduceDrink.yaml"
    file.write_text(file.read_text() + rest)
    assert "ProduceDrink.yaml is damaged" in command("import", tiny, fails=True)


def test_a_dangling_reference_names_both_ends(tiny, command):
    change(tiny, "ProduceExamStatusEnchant", produceExamTriggerId="t-gone")
    message = "ProduceExamTrigger.yaml has no row t-gone, which en in ProduceExamStatusEnchant.yaml refers to"
    assert message in command("import", tiny, fails=True)


@pytest.mark.parametrize(
    ("table", "fields", "left_out", "cause"),
    [
        (
            "ProduceExamEffect",
            {"effectType": "Type_ExamEncore"},
            ["c-jab", "c-call"],
            "unknown effectType ExamEncore",
        ),
        ("ProduceExamEffect", {"effectValue3": 5}, ["c-jab", "c-call"], "the field effectValue3"),
        ("ProduceExamEffect", {"effectTurn": 2}, ["c-jab", "c-call"], "the field effectTurn"),
        ("ProduceExamEffect", {"effectCount": "many"}, ["c-jab", "c-call"], "unexpected type"),
        ("ProduceCard", {"planType": "Plan_Plan4"}, ["c-jab", "c-call"], "unknown planType Plan4"),
        ("ProduceExamTrigger", {"phaseTypes": ["Phase_Encore"]}, ["i-pin"], "unknown phaseTypes Encore"),
        ("ProduceCardGrowEffect", {"effectType": "Type_Shine"}, ["more"], "unknown effectType Shine"),
        ("ExamSetting", {"encoreLimit": 2}, ["encoreLimit"], "ExamSetting.yaml"),
        ("ProduceExamEffect", {"effectValue3": 0, "description": "new"}, [], ""),
    ],
)
def test_newer_data_loses_exactly_what_depends_on_the_news(tiny, command, table, fields, left_out, cause):
    report = command("import", change(tiny, table, **fields), "--json")
    assert [gap["id"] for gap in report["left_out"]] == left_out
    assert all(cause in gap["reason"] for gap in report["left_out"])
    assert ("left out" in report["data"]) == bool(left_out)
    assert command("show", "Guard", "--json")["entries"][0]["text"] == ["Cost 3", "Genki +4"]


def test_asking_for_what_is_left_out_gives_the_cause(tiny, command):
    command("import", change(tiny, "ProduceExamEffect", effectType="Type_ExamEncore"))
    assert "needs c-jab, which is left out: unknown effectType ExamEncore" in command(
        "show", "call+", fails=True
    )
    assert "2 of 3 effect types are known; not ExamEncore" in command("check")


def test_what_is_left_out_is_grouped_by_cause_with_the_largest_first(tiny, command):
    change(tiny, "ProduceCardGrowEffect", effectType="Type_Shine")
    lines = command("import", change(tiny, "ProduceExamEffect", glow=1, heat=2)).splitlines()
    assert lines[2:4] == [
        "2 left out (cards: 2) for unknown use of the field glow and heat in ProduceExamEffect.yaml: Jab, Call",
        "1 left out (customisations: 1) for unknown effectType Shine in ProduceCardGrowEffect.yaml: more",
    ]
    assert lines[-2:] == [f"  --accept_field=ProduceExamEffect.{field}" for field in ("glow", "heat")]


def test_an_accepted_field_stays_accepted_until_builtin(tiny, command):
    change(tiny, "ProduceExamEffect", glow=1)
    assert not command("import", tiny, "--accept_field=ProduceExamEffect.glow", "--json")["left_out"]
    change(tiny, "ProduceExamEffect", glow=1, effectValue1=7)
    assert jab_score() == 7
    assert not command("import", tiny, "--json")["left_out"]
    command("import", "builtin")
    assert command("import", tiny, "--json")["left_out"]


def test_a_list_beside_the_tables_accepts_fields_and_nested_ones(tiny, command):
    part = {"produceExamTriggerId": "", "produceExamEffectId": "e-score", "glow": True}
    change(tiny, "ProduceCard", playEffects=[part])
    assert "--accept_field=ProduceCard.playEffects.glow" in command("check", f"--data={tiny}")
    (tiny / "ignored_fields.yaml").write_text("tables: {ProduceCard.playEffects: [glow]}")
    assert "Nothing is left out" in command("check", f"--data={tiny}")


@pytest.mark.parametrize("flag", ["field=glow", "field=ProduceCard.gloww", "field=Card.name", "table=Card"])
def test_a_mistyped_acceptance_is_refused(tiny, command, flag):
    assert "there is no" in command("import", tiny, f"--accept_{flag}", fails=True)


def test_an_import_tells_what_is_new_rebalanced_or_gone(tiny, command):
    assert "changes" not in command("import", tiny, "--json")
    assert "Nothing has changed" in command("import", tiny)
    tables = tiny_tables()
    tables["ProduceExamEffect"][-1]["effectValue1"] = 7
    tables["ProduceDrink"][0] |= {"id": "d-cocoa", "name": "Cocoa"}
    assert command("import", write_tables(tiny, tables)).splitlines()[2:6] == [
        "Since the previous import:",
        "  rebalanced cards (1): Jab",
        "  new drinks (1): Cocoa",
        "  gone drinks (1): Tea",
    ]


def test_an_unknown_card_costs_a_pool_only_that_card(tiny):
    pool = tiny_tables()["ProduceCardRandomPool"]
    write_tables(tiny, {"ProduceCardRandomPool": [*pool, pool[0] | {"produceCardId": "c-call"}]})
    catalog = load_data(change(tiny, "ProduceExamEffect", effectType="Type_ExamEncore")).catalog
    assert [choice.id for choice in catalog.pools["pool"]] == ["c-guard"]
    assert "ExamEncore" in catalog.left_out["pools", "pool/c-call"][1]


def test_a_pack_can_supply_what_is_left_out(tiny, command, tmp_path):
    command("import", change(tiny, "ProduceExamEffect", effectType="Type_ExamEncore"))
    pack = tmp_path / "jab.yaml"
    pack.write_text("cards: {c-jab: {plan: common, rarity: n, category: active, effects: [{score: 5}]}}")
    assert [gap["id"] for gap in command("check", f"--pack={pack}", "--json")["left_out"]] == ["c-call"]


def test_a_later_start_reads_the_cache_unless_it_is_damaged(tiny, monkeypatch):
    reads = []
    monkeypatch.setattr(
        sources,
        "read_master_data",
        lambda folder, read=sources.read_master_data: reads.append(1) or read(folder),
    )
    for damaged, expected in [(False, 1), (False, 1), (True, 2)]:
        monkeypatch.setattr(cache, "_loaded", {})
        if damaged:
            os.truncate(*(cache_dir() / "catalogs").iterdir(), 1000)
        assert (len(load_data(tiny).catalog.cards), len(reads)) == (3, expected)


def test_a_cache_that_cannot_be_written_still_gives_the_latest_tables(tiny, monkeypatch):
    load_data(tiny)

    def refuse(path, content):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("gakumas_acme.files.cache.write_atomically", refuse)
    change(tiny, "ProduceExamEffect", effectValue1=7)
    for _ in range(2):
        monkeypatch.setattr(cache, "_loaded", {})
        assert load_data(tiny).catalog.cards["c-jab"][0].effects[0].amount.value == 7


def test_the_digest_takes_files_in_the_order_of_their_bytes(tiny):
    """Windows sorts paths whatever their case, which would put the first name here last."""
    names = ["ProduceStory.yaml", "ProducerLevel.yaml"]
    for name in names:
        (tiny / name).write_text(name)
    files = [tiny / name for name in sorted(os.listdir(tiny))] + [sources.SERVER_PACK]
    assert [file.name for file in files[-3:-1]] == names
    released = hashlib.sha256(b"".join(file.name.encode() + file.read_bytes() for file in files))
    assert load_data(tiny).digest == released.hexdigest()[:16]


def test_the_cache_keeps_only_the_latest_catalogues(tiny, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_CACHED", 2)
    for number in range(4):
        load_data(shutil.copytree(tiny, tmp_path / str(number)))
    assert len(list((cache_dir() / "catalogs").iterdir())) == 2


def test_an_idol_whose_item_is_left_out_is_left_out_too(starter):
    catalog = Catalog(**{section: dict(entries) for section, entries in vars(starter.catalog).items()})
    id_, idol = next(iter(catalog.idols.items()))
    catalog.left_out["items", idol.item] = (catalog.items.pop(idol.item).name, "unknown effectType Encore")
    data = sources.compile_master_data(catalog, "newer data", "")
    assert data.catalog.idols.keys() == starter.catalog.idols.keys() - {id_}
    with pytest.raises(GakumasError, match=r"the idol .* was left out .* unknown effectType Encore"):
        data.catalog.find("idols", idol.name)

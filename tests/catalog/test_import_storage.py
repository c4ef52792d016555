"""What `data import` keeps in the data folder, and what it leaves alone there."""

import json
import shutil

import pytest

from gakumas_acme.catalog.sources import load_data
from gakumas_acme.files.storage import data_dir, fingerprint


def store_as_released(source):
    """Stores an import as 0.1.0 did: a copy without a mark, and a pointer of version 1."""
    copy = shutil.copytree(source, data_dir() / "imports" / "k3x_9qzt")
    stamp = fingerprint(sorted(source.glob("*.yaml")))
    pointer = {"source": str(source), "copy": copy.name, "stamp": stamp, "version": 1}
    (data_dir() / "default.json").write_text(json.dumps(pointer, indent=2))
    return copy


@pytest.mark.parametrize("to_builtin", [False, True])
def test_a_released_import_opens_and_is_cleaned_up(tiny, command, capsys, to_builtin):
    copy = store_as_released(tiny)
    assert load_data().description == f"the master data imported from {tiny}"
    assert "importing it again" not in capsys.readouterr().err
    command("import", "builtin" if to_builtin else tiny)
    assert not copy.exists()


def test_only_what_an_import_wrote_is_deleted(tiny, command):
    own = shutil.copytree(tiny, data_dir() / "imports" / "my_copy")
    (own.parent / "notes.txt").write_text("mine")
    before = set(own.parent.rglob("*"))
    for source in (own, tiny, "builtin"):
        command("import", source)
    assert set(own.parent.rglob("*")) == before


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"theme": "dark"}', "is not ours"),
        ('{"source": "", "copy": "..", "stamp": "", "version": 1}', "is not ours"),
        ('{"source": "", "copy": "a", "version": 3}', "has version 3"),
    ],
)
def test_a_pointer_that_we_did_not_write_is_left_alone(tiny, command, content, cause):
    data_dir().mkdir()
    (data_dir() / "default.json").write_text(content)
    for source in (tiny, "builtin"):
        assert cause in command("import", source, fails=True)
    assert (data_dir() / "default.json").read_text() == content


def test_a_refused_change_is_read_once_and_fails_the_check(tiny, command, capsys):
    command("import", tiny)
    (tiny / "ProduceCard.yaml").write_text("")
    for is_first in (True, False):
        assert len(load_data().catalog.cards) == 3
        said = capsys.readouterr().err
        assert "ProduceCard.yaml is empty" in said
        assert ("importing it again" in said) == is_first
    assert "changes to its source could not be imported" in command("check", fails=True)

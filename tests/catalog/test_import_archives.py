"""Archives that are damaged, or that would put a table in the wrong place."""

import io
import os
import shutil
import struct
import tarfile
import zipfile
from pathlib import Path

import pytest

from gakumas_acme.catalog.readers.fetching import copy_tables
from gakumas_acme.errors import GakumasError

KINDS = ["gztar", "xztar", "bztar", "zip"]
TABLES = {"A.yaml": b"- value: 1234\n" * 9, "B.yaml": b"- value: 5678\n"}


def archive_of(folder, kind, members=TABLES):
    (folder / "source").mkdir()
    for name, content in members.items():
        (folder / "source" / name).write_bytes(content)
    return Path(shutil.make_archive(folder / "archive", kind, folder / "source"))


def unpacked(archive):
    folder = archive.parent / "copy"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    copy_tables(str(archive), folder)
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("kind", KINDS)
def test_no_changed_byte_gives_other_tables(tmp_path, kind):
    archive = archive_of(tmp_path, kind)
    whole, refusals = archive.read_bytes(), 0
    for place in range(len(whole)):
        archive.write_bytes(whole[:place] + bytes([whole[place] ^ 0x11]) + whole[place + 1 :])
        try:
            # A zip's directory has no checksum and can lose a member, which the importer then finds missing.
            assert unpacked(archive).items() <= TABLES.items(), place
        except GakumasError as error:
            assert str(archive) in str(error)
            refusals += 1
    assert refusals > len(whole) // 3


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("missing", [2, 60])
def test_a_cut_archive_is_refused(tmp_path, kind, missing):
    archive = archive_of(tmp_path, kind)
    os.truncate(archive, archive.stat().st_size - missing)
    with pytest.raises(GakumasError, match="is not a complete zip or tar archive"):
        unpacked(archive)


@pytest.mark.parametrize("rest", [b"", b"?" * 2048], ids=["cut", "bad header"])
def test_a_plain_tar_that_stops_between_two_members_is_refused(tmp_path, rest):
    archive = archive_of(tmp_path, "tar")
    with tarfile.open(archive) as tar:
        offset = tar.getmembers()[-1].offset
    archive.write_bytes(archive.read_bytes()[:offset] + rest)
    with pytest.raises(GakumasError, match="is not a complete zip or tar archive"):
        unpacked(archive)


@pytest.mark.parametrize(("offset", "value", "cause"), [(8, 1, "needs a password"), (10, 9, "Deflate64")])
def test_a_zip_that_we_cannot_read_says_why(tmp_path, offset, value, cause):
    archive = archive_of(tmp_path, "zip")
    content = bytearray(archive.read_bytes())
    struct.pack_into("<H", content, content.rindex(b"PK\1\2") + offset, value)  # In the central directory.
    archive.write_bytes(content)
    with pytest.raises(GakumasError, match=cause):
        unpacked(archive)


def write_zip(path, names):
    with zipfile.ZipFile(path, "w") as zipped:
        for name in names:
            zipped.writestr(name, "[]")


def write_tar(path, names):
    with tarfile.open(path, "w") as tar:
        for name in names:
            tar.addfile(tarfile.TarInfo(name), io.BytesIO())


@pytest.mark.parametrize("write", [write_zip, write_tar])
@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ("old/A.yaml", "holds the table A.yaml twice, as A.yaml and as old/A.yaml"),
        ("a.yaml", "twice"),
        ("D:x.yaml", "not a safe name"),
        ("tables/NUL.yaml", "not a safe name"),
    ],
)
def test_a_member_that_would_land_elsewhere_is_refused(tmp_path, write, other, cause):
    write(tmp_path / "archive", ["A.yaml", other])
    with pytest.raises(GakumasError, match=cause):
        unpacked(tmp_path / "archive")


def test_a_folder_of_two_snapshots_is_refused(tiny, command, tmp_path):
    for name in ("new", "old"):
        shutil.copytree(tiny, tmp_path / "both" / name)
    assert "twice" in command("import", tmp_path / "both", fails=True)
    assert "several folders of master data" in command("check", f"--data={tmp_path / 'both'}", fails=True)

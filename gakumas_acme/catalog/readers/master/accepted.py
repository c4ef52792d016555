"""What the importer lets pass: the fields that do not bear on the rules, and short tables that are whole."""

import dataclasses
import json
from collections.abc import Iterable
from pathlib import Path

from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.documents import read_document, validate
from gakumas_acme.files.storage import ASSETS, write_atomically
from gakumas_acme.files.versions import check_version

VERSION = 1
FILE_NAME = "ignored_fields.yaml"  # A file of this name beside the tables extends our list.
OUR_LIST = ASSETS / FILE_NAME
_EVERY_TABLE = "*"


@dataclasses.dataclass(frozen=True)
class _File(Entry):
    tables: dict[str, tuple[str, ...]] = dataclasses.field(default_factory=dict)
    whole_tables: tuple[str, ...] = ()
    version: int = VERSION


@dataclasses.dataclass(frozen=True)
class Accepted:
    """Fields are spelt `Table.field`, `Table.part.field` or `*.field`."""

    fields: frozenset[str] = frozenset()
    whole_tables: frozenset[str] = frozenset()

    def __or__(self, other: "Accepted") -> "Accepted":
        return Accepted(self.fields | other.fields, self.whole_tables | other.whole_tables)

    def fields_of(self, place: str) -> frozenset[str]:
        """The fields to ignore in a table, or in a nested part such as `ProduceCard.playEffects`."""
        names = (name.rpartition(".") for name in self.fields)
        return frozenset(field for its_place, _, field in names if its_place in (place, _EVERY_TABLE))

    def check_against(self, folder: Path) -> None:
        """Refuses a name that the folder's tables do not have, which is most likely mistyped."""
        tables = {file.stem: file for file in folder.glob("*.yaml")}
        if absent := self.whole_tables - tables.keys():
            raise GakumasError(f"there is no table {min(absent)} to accept")
        for name in sorted(self.fields):
            table, *path = name.split(".")
            files = [file for stem, file in tables.items() if table in (stem, _EVERY_TABLE)]
            if not path or not _all_occur(path, files):
                raise GakumasError(f"there is no field {name} to accept; write it as Table.field")

    def add_to(self, folder: Path) -> None:
        """Extends the list beside the folder's tables."""
        if self == Accepted():
            return
        joined, tables = self | _read(folder / FILE_NAME), dict[str, list[str]]()
        for place, _, field in sorted(name.rpartition(".") for name in joined.fields):
            tables.setdefault(place, []).append(field)
        content = {"version": VERSION, "tables": tables, "whole_tables": sorted(joined.whole_tables)}
        write_atomically(folder / FILE_NAME, json.dumps(content, indent=2).encode())


def accepted_in(folder: Path) -> Accepted:
    return _read(OUR_LIST) | _read(folder / FILE_NAME)


def _read(file: Path) -> Accepted:
    if not file.exists():
        return Accepted()
    written = validate(_File, read_document(file), str(file))
    check_version(str(file), written.version, VERSION)
    fields = (f"{place}.{field}" for place, fields in written.tables.items() for field in fields)
    return Accepted(frozenset(fields), frozenset(written.whole_tables))


def _all_occur(words: list[str], files: Iterable[Path]) -> bool:
    texts = (file.read_bytes() for file in files)
    return any(all(word and word.encode() in text for word in words) for text in texts)

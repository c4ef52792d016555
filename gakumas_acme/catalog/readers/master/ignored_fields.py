"""The fields of the master data that do not bear on the rules: our list, and what a user adds to it."""

import dataclasses
from pathlib import Path

from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.files.documents import read_document, validate
from gakumas_acme.files.storage import ASSETS
from gakumas_acme.files.versions import check_version

VERSION = 1
FILE_NAME = "ignored_fields.yaml"  # A file of this name beside the tables extends our list.
OUR_LIST = ASSETS / FILE_NAME
_EVERY_TABLE = "*"


@dataclasses.dataclass(frozen=True)
class _List(Entry):
    tables: dict[str, tuple[str, ...]]
    version: int = VERSION


class IgnoredFields:
    def __init__(self, folder: Path) -> None:
        files = [file for file in (OUR_LIST, folder / FILE_NAME) if file.exists()]
        self._names = {name for file in files for name in read_names(file)}

    def of(self, table: str) -> frozenset[str]:
        """The ignored fields of a table, or of a nested part such as `ProduceCard.playEffects`."""
        places = (name.rpartition(".") for name in self._names)
        return frozenset(field for place, _, field in places if place in (table, _EVERY_TABLE))


def read_names(file: Path) -> list[str]:
    """The file's fields, each as `Table.field`."""
    written = validate(_List, read_document(file), str(file))
    check_version(str(file), written.version, VERSION)
    return [f"{table}.{field}" for table, fields in written.tables.items() for field in fields]

"""Reads master tables strictly: damage is an error, and whatever we do not understand is noticed."""

import collections
import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

import yaml_rs

from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.errors import GakumasError

_Value = TypeVar("_Value")

# Fields that change no rule in any table: text, art, sorting and release dates.
COSMETIC = frozenset({"assetId", "description", "isCharacterAsset", "name", "order", "viewStartTime"})


class Unsupported(Exception):
    """The data is sound, but uses something that we do not know. Only its dependants are left out."""


class DamagedData(GakumasError):
    """A table is missing, empty or cut short, or refers to a row that does not exist."""


def _is_unset(value: Any) -> bool:
    return not value or (isinstance(value, str) and value.endswith("_Unknown"))


class Row:
    """A row that remembers which fields were read."""

    def __init__(self, tables: "Tables", table: str, fields: dict[str, Any], label: str = "") -> None:
        self._tables, self._table, self.fields = tables, table, fields
        self._read = {"id"}
        self.id = label or str(fields.get("id", ""))

    def __getitem__(self, field: str) -> Any:
        if field not in self.fields:
            raise DamagedData(f"{self._table}.yaml: {self.id} has no field {field}")
        self._read.add(field)
        return self.fields[field]

    def word(self, field: str) -> str:
        """An enum's value without its prefix, or "" if it is unset."""
        return _word(self[field])

    def words(self, field: str) -> list[str]:
        return [_word(value) for value in self[field]]

    def term(self, field: str, meanings: Mapping[str, _Value]) -> _Value:
        return self._look_up(field, self.word(field), meanings)

    def terms(self, field: str, meanings: Mapping[str, _Value]) -> tuple[_Value, ...]:
        return tuple(self._look_up(field, word, meanings) for word in self.words(field))

    def follow(self, table: str, id_: str) -> list["Row"]:
        """The rows of another table that this row refers to."""
        rows = self._tables.by_id(table).get(id_)
        if not rows:
            raise DamagedData(
                f"{table}.yaml has no row {id_}, which {self.id} in {self._table}.yaml refers to"
            )
        return rows

    def part(self, fields: dict[str, Any]) -> "Row":
        """A mapping nested in this row."""
        return Row(self._tables, self._table, fields, self.id)

    def unsupported(self, problem: str) -> Unsupported:
        return Unsupported(f"{problem} in {self.id} ({self._table}.yaml)")

    @contextlib.contextmanager
    def reading(self, *ignored: str) -> Iterator["Row"]:
        """On leaving, refuses the row if a field is set that was neither read, cosmetic nor `ignored`."""
        try:
            yield self
        except DamagedData:
            raise
        except GakumasError as error:  # The model refuses this combination of values.
            raise self.unsupported(str(error)) from None
        except TypeError as error:
            raise self.unsupported(f"a value of an unexpected type ({error})") from None
        if unread := self.unread(*ignored):
            raise self.unsupported(f"unknown use of the field {unread[0]}")

    def unread(self, *ignored: str) -> list[str]:
        """The fields that are set, and were neither read, cosmetic nor `ignored`."""
        left = self.fields.keys() - self._read - COSMETIC - set(ignored)
        return sorted(field for field in left if not _is_unset(self.fields[field]))

    def _look_up(self, field: str, word: str, meanings: Mapping[str, _Value]) -> _Value:
        if word not in meanings:
            raise self.unsupported(f"unknown {field} {word or 'Unknown'}")
        return meanings[word]


def _word(value: str) -> str:
    word = str(value).partition("_")[2]
    return "" if word == "Unknown" else word


class Tables:
    """A folder of master tables, each read on first use."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._rows: dict[str, list[Row]] = {}
        self._by_id: dict[str, dict[str, list[Row]]] = {}

    @property
    def names_read(self) -> list[str]:
        return sorted(self._rows)

    def rows(self, table: str) -> list[Row]:
        if table not in self._rows:
            self._rows[table] = [Row(self, table, fields) for fields in _read(self.folder / f"{table}.yaml")]
        return self._rows[table]

    def by_id(self, table: str) -> dict[str, list[Row]]:
        if table not in self._by_id:
            grouped = collections.defaultdict(list)
            for row in self.rows(table):
                grouped[row.id].append(row)
            self._by_id[table] = dict(grouped)
        return self._by_id[table]


def _read(path: Path) -> list[dict[str, Any]]:
    try:
        rows: Any = yaml_rs.loads(path.read_text(encoding="utf-8-sig"), parse_datetime=False)
    except FileNotFoundError:
        raise DamagedData(f"the table {path.name} is missing from {path.parent}") from None
    except (UnicodeError, yaml_rs.YAMLDecodeError) as error:
        raise DamagedData(f"{path.name} is damaged or cut short: {str(error).splitlines()[0]}") from None
    if not rows:
        raise DamagedData(f"{path.name} is empty")
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise DamagedData(f"{path.name} is damaged or cut short: it is not a list of rows")
    if set.intersection(*map(set, rows[:2])) - rows[-1].keys():
        raise DamagedData(f"{path.name} is cut short in the row {rows[-1].get('id', len(rows))}")
    if path.stem == "ProduceSkill":  # Some skills name their card only in their description.
        return rows
    # Descriptions are nine tenths of the data, and we generate our own.
    return [{key: row[key] for key in row if not key.endswith("roduceDescriptions")} for row in rows]


def fill(
    catalog: Catalog,
    section: str,
    groups: Iterable[tuple[str, list[Row]]],
    convert: Callable[[list[Row]], Any],
) -> None:
    """Converts each id's rows to an entry, or notes why it is left out."""
    for id_, rows in groups:
        try:
            getattr(catalog, section)[id_] = convert(rows)
        except Unsupported as reason:
            catalog.left_out[section, id_] = (str(rows[0].fields.get("name") or id_), str(reason))


def require(catalog: Catalog, section: str, id_: str, by: Row) -> str:
    """Checks a reference to an entry of a section that is already filled."""
    if (section, id_) in catalog.left_out:
        raise Unsupported(f"needs {id_}, which is left out: {catalog.left_out[section, id_][1]}")
    if id_ not in getattr(catalog, section):
        raise DamagedData(f"{by._table}.yaml: {by.id} refers to {id_}, which is not among the {section}")
    return id_

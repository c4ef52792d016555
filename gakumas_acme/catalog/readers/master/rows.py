"""Reads master tables strictly: damage is an error, and whatever we do not understand is noticed.

Reading one field of a row commits a reader to all of it. When the conversion ends, a field of that row that is
set, was not read and is not in the list of ignored fields makes the conversion fail as `Unsupported`.
"""

import collections
import contextlib
import functools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

import yaml_rs

from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.readers.master.accepted import accepted_in
from gakumas_acme.errors import GakumasError

_Value = TypeVar("_Value")
_DEEP_NESTING = re.compile(r"\n[ \t?:-]{200}")
_DESCRIPTIONS = re.compile(r"(\n  \w*roduceDescriptions:)(?:\n  [- ] .*|\n(?=\n))+")
_ALIAS_LIMITS = yaml_rs.AliasLimits(max_total_replayed_events=100_000)


class Unsupported(Exception):
    """The data is sound, but uses something that we do not know. Only its dependants are left out."""


class WidespreadField(Unsupported):
    """An unknown field is set throughout its table. That is a change to the whole game, which no entry is spared."""


class DamagedData(GakumasError):
    """A table is missing, empty or cut short, or refers to a row that does not exist."""


def _is_unset(value: Any) -> bool:
    return not value or (isinstance(value, str) and value.endswith("_Unknown"))


class Row:
    """A row that remembers which fields were read."""

    def __init__(self, tables: "Tables", place: str, fields: dict[str, Any], label: str = "") -> None:
        """`place` is the row's table or, for a nested part, a path such as `ProduceCard.playEffects`."""
        self._tables, self._place, self.fields = tables, place, fields
        self.table = place.partition(".")[0]
        self._read = {"id"}
        self._is_checked = False
        self.parts: dict[str, list[Row]] = {}  # The nested parts that were asked for, by field.
        self.id = label or str(fields.get("id", ""))

    def __getitem__(self, field: str) -> Any:
        """The field's value. Nested mappings come as rows, so that their fields are checked too."""
        value = self.peek(field)
        if not self._is_checked:
            self._tables.enlist(self)
        is_list = isinstance(value, list)
        if isinstance(value[0] if is_list and value else value, dict):
            if field not in self.parts:
                place, members = f"{self._place}.{field}", value if is_list else [value]
                self.parts[field] = [Row(self._tables, place, member, self.id) for member in members]
            return self.parts[field] if is_list else self.parts[field][0]
        return value

    def get(self, field: str, default: Any = None) -> Any:
        """Reads a field that older data lacks."""
        return self[field] if field in self.fields else default

    def peek(self, field: str) -> Any:
        """Reads a field only to find or sort rows, which does not commit the reader to this row."""
        if field not in self.fields:
            raise DamagedData(f"{self.table}.yaml: {self.id} has no field {field}")
        self._read.add(field)
        return self.fields[field]

    def glance(self, field: str) -> Any:
        """A plain value, or else None, for checks that must not count as reading the field."""
        value = self.fields.get(field)
        return None if isinstance(value, list | dict) else value

    def word(self, field: str) -> str:
        """An enum's value without its prefix, or "" if it is unset."""
        return _word(self[field])

    def word_if_present(self, field: str) -> str:
        """The same for a field that older data lacks."""
        return _word(self.get(field, ""))

    def peek_word(self, field: str) -> str:
        return _word(self.peek(field))

    def peek_words(self, field: str) -> list[str]:
        return [_word(value) for value in self.peek(field)]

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
                f"{table}.yaml has no row {id_}, which {self.id} in {self.table}.yaml refers to"
            )
        return rows

    def unsupported(self, problem: str) -> Unsupported:
        return Unsupported(f"{problem} in {self.id or 'a row'} ({self.table}.yaml)")

    @contextlib.contextmanager
    def reading(self, *read_elsewhere: str) -> Iterator["Row"]:
        """A conversion of this row. On leaving, it checks this row and all others that were read inside.

        Keep a result for later use only after the block, since the check may still refuse it.
        """
        self._read.update(read_elsewhere)
        try:
            with self._tables.converting():
                self._tables.enlist(self)
                yield self
                self.check_all_read()
        except DamagedData:
            raise
        except GakumasError as error:  # The model refuses this combination of values.
            raise self.unsupported(str(error)) from None
        except (TypeError, ValueError, AttributeError) as error:
            raise self.unsupported(f"a value of an unexpected type ({error})") from None

    def unread(self) -> list[str]:
        """The fields that are set, and were neither read nor ignored."""
        left = self.fields.keys() - self._read - self._tables.ignored(self._place)
        return sorted(
            f for f in left if not _is_unset(self.fields[f]) and not f.endswith("roduceDescriptions")
        )

    def check_all_read(self) -> None:
        if not self._is_checked and (unread := self.unread()):
            paths = [f"{self._place}.{field}".partition(".")[2] for field in unread]
            error = self.unsupported(f"unknown use of the field {' and '.join(paths)}")
            if any(self._tables.is_widespread(self.table, path) for path in paths):
                raise WidespreadField(*error.args)
            raise error
        self._is_checked = True
        self._tables.in_use.add(self.table)

    def sparing(
        self, part: str, convert: Callable[..., Iterable[_Value]], *arguments: Any
    ) -> tuple[_Value, ...]:
        """Converts a part that the entry can go without, such as one level's skill. If it fails, it is empty."""
        try:
            with self._tables.converting():
                return tuple(convert(*arguments))
        except WidespreadField:
            raise
        except Unsupported as reason:
            self._tables.spared.setdefault(part, str(reason))
            return ()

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
        self._groups: dict[tuple[str, str], dict[Any, list[Row]]] = {}
        self.accepted = accepted_in(folder)
        self.ignored = functools.cache(self.accepted.fields_of)
        self.is_widespread = functools.cache(self._is_widespread)
        self.spared: dict[str, str] = {}  # The parts that the entry being converted goes without, and why.
        self._enlisted: dict[Row, None] = {}  # The rows of the conversions under way, the innermost last.
        self._depth = 0
        self.in_use: set[str] = set()  # The tables with a row whose reading came to its end.

    @property
    def names_read(self) -> list[str]:
        return sorted(self._rows)

    def rows(self, table: str) -> list[Row]:
        if table not in self._rows:
            self._rows[table] = [Row(self, table, fields) for fields in _read(self.folder / f"{table}.yaml")]
        return self._rows[table]

    def by_id(self, table: str) -> dict[str, list[Row]]:
        return self.grouped(table, "id")

    def grouped(self, table: str, field: str) -> dict[Any, list[Row]]:
        """The table's rows by their value of one field."""
        if (table, field) not in self._groups:
            groups = collections.defaultdict(list)
            for row in self.rows(table):
                groups[row.id if field == "id" else row.peek(field)].append(row)
            self._groups[table, field] = dict(groups)
        return self._groups[table, field]

    def enlist(self, row: Row) -> None:
        if self._depth:
            self._enlisted[row] = None
        else:
            self.in_use.add(row.table)

    @contextlib.contextmanager
    def converting(self) -> Iterator[None]:
        """On leaving, checks each row that was first read inside."""
        outer = len(self._enlisted)
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            own = [self._enlisted.popitem()[0] for _ in range(len(self._enlisted) - outer)]
        for row in reversed(own):
            row.check_all_read()

    def _is_widespread(self, table: str, path: str) -> bool:
        holders = [row.fields for row in self.rows(table)]
        *parts, field = path.split(".")
        for part in parts:
            holders = [m for holder in holders for m in _as_list(holder.get(part)) if isinstance(m, dict)]
        return 2 * sum(not _is_unset(holder.get(field)) for holder in holders) > max(2, len(holders))

    def fields_never_read(self, is_all_converted: bool) -> Iterator[str]:
        """Each `Table.field` that is set in some row and was read in none, nested parts included.

        If conversions have failed, a table without a converted row cannot show which fields the readers know.
        """
        for table in self.names_read if is_all_converted else sorted(self.in_use):
            yield from _never_read(table, self._rows[table])


def _never_read(place: str, rows: list[Row]) -> Iterator[str]:
    read = set().union(*(row._read for row in rows))
    for field in sorted({field for row in rows for field in row.unread()} - read):
        yield f"{place}.{field}"
    for field in sorted({field for row in rows for field in row.parts}):
        parts = [part for row in rows if field in row.fields for part in _as_list(row[field])]
        yield from _never_read(f"{place}.{field}", [part for part in parts if isinstance(part, Row)])


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _read(path: Path) -> list[dict[str, Any]]:
    try:
        text = path.read_text(encoding="utf-8-sig")
        # The parser stops in silence at a NUL, and deep nesting overflows its stack.
        if "\0" in text or _DEEP_NESTING.search("\n" + text):
            raise DamagedData(f"{path.name} is damaged: it has a NUL byte, or is nested too deep")
        # Descriptions are nine tenths of the data, and we generate our own. Some skills name their card only there.
        text = text if path.stem == "ProduceSkill" else _DESCRIPTIONS.sub(r"\1 []", text)
        rows: Any = yaml_rs.loads(text, parse_datetime=False, alias_limits=_ALIAS_LIMITS)
    except FileNotFoundError:
        raise DamagedData(f"the table {path.name} is missing from {path.parent}") from None
    except (UnicodeError, yaml_rs.YAMLDecodeError) as error:
        raise DamagedData(f"{path.name} is damaged or cut short: {str(error).splitlines()[0]}") from None
    if not rows:
        raise DamagedData(f"{path.name} is empty")
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise DamagedData(f"{path.name} is damaged or cut short: it is not a list of rows")
    if set.intersection(*map(set, rows[: len(rows) - 1 or 1])) - rows[-1].keys() or _ends_in_a_key(rows[-1]):
        raise DamagedData(f"{path.name} is cut short in the row {rows[-1].get('id', len(rows))}")
    return rows


def _ends_in_a_key(value: Any) -> bool:
    """The game writes no null, so one at the very end is a key or a dash whose value was cut off."""
    if isinstance(value, dict | list) and value:
        return _ends_in_a_key([*(value.values() if isinstance(value, dict) else value)][-1])
    return value is None


def fill(
    catalog: Catalog,
    section: str,
    groups: Iterable[tuple[str, list[Row]]],
    convert: Callable[[list[Row]], Any],
) -> None:
    """Converts each id's rows to an entry, and notes why it, or any part of it, is left out."""
    for id_, rows in groups:
        tables, name = rows[0]._tables, str(rows[0].fields.get("name") or id_)
        tables.spared = {}
        try:
            with tables.converting():
                entry = convert(rows)
        except Unsupported as reason:
            catalog.left_out[section, id_] = (name, str(reason))
            continue
        getattr(catalog, section)[id_] = entry
        for part, why in tables.spared.items():
            catalog.left_out[section, f"{id_}/{part}"] = (f"{catalog.name_of(section, id_)}/{part}", why)


def require(catalog: Catalog, section: str, id_: str, by: Row) -> str:
    """Checks a reference to an entry of a section that is already filled."""
    if (section, id_) in catalog.left_out:
        raise Unsupported(f"needs {id_}, which is left out: {catalog.left_out[section, id_][1]}")
    if id_ not in getattr(catalog, section):
        raise DamagedData(f"{by.table}.yaml: {by.id} refers to {id_}, which is not among the {section}")
    return id_

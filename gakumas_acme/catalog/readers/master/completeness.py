"""Notices tables that were cut short, yet are valid YAML.

A table carries no length, so there are only signs: it lacks the row with which it used to end, it lacks a row
that another table refers to, or its last group of rows stops where no other group does.
"""

import collections
import dataclasses
from collections.abc import Iterable, Iterator
from typing import Any

from gakumas_acme.catalog.readers.master.rows import DamagedData, Row, Tables
from gakumas_acme.files.documents import read_document
from gakumas_acme.files.storage import ASSETS

LAST_ROWS = ASSETS / "last_rows.yaml"
_SKILL_TABLES = {
    kind: f"SupportCardProduceSkillLevel{kind}" for kind in ("Vocal", "Dance", "Visual", "Assist")
}
_Sign = tuple[str, str]  # A table, and what is wrong with it.

# References that no entry follows: each value in the first table and field must be in the second.
_LINKS = (
    ("ProduceCard", "originIdolCardId", "IdolCard", "id"),
    ("ProduceEventSupportCard", "supportCardId", "SupportCard", "id"),
    ("SupportCard", "id", "ProduceEventSupportCard", "supportCardId"),
    ("IdolCard", "produceCardId", "ProduceCard", "id"),
    ("IdolCard", "beforeProduceItemId", "ProduceItem", "id"),
    ("IdolCard", "afterProduceItemId", "ProduceItem", "id"),
    ("IdolCard", "characterId", "CharacterDearnessLevel", "characterId"),
    ("IdolCard", "characterId", "ProduceEventCharacterGrowth", "characterId"),
    ("ProduceItemChallengeGroup", "produceItemId", "ProduceItem", "id"),
    ("ProduceStepAuditionDifficulty", "produceId", "Produce", "id"),
    ("ProduceGrade", "produceGroupId", "ProduceGroup", "id"),
)


@dataclasses.dataclass(frozen=True)
class _Series:
    """Rows that come in groups of a few shapes, such as the four steps of each idol's potential.

    Attributes:
        group: The fields that a group's rows share.
        steps: The fields that tell its rows apart. Without any, only the number of rows counts.
        user: The table and field that refer to a group, by its first field.
    """

    table: str
    group: tuple[str, ...]
    steps: tuple[str, ...]
    user: tuple[str, str]


_SERIES = (
    _Series("CharacterDearnessLevel", ("characterId",), ("dearnessLevel",), ("IdolCard", "characterId")),
    _Series(
        "ProduceExamBattleNpcGroup",
        ("id",),
        (),
        ("ProduceStepAuditionDifficulty", "produceExamBattleNpcGroupId"),
    ),
    _Series(
        "ProduceExamBattleScoreConfig",
        ("id",),
        (),
        ("ProduceExamBattleConfig", "produceExamBattleScoreConfigId"),
    ),
    _Series("ProduceInitialDeck", ("produceId",), (), ("Produce", "id")),
    _Series(
        "ProduceStepAuditionDifficulty",
        ("id",),
        ("produceId",),
        ("IdolCard", "produceStepAuditionDifficultyId"),
    ),
    *(
        _Series(f"IdolCard{ladder}", ("id",), ("rank",), ("IdolCard", f"idolCard{ladder}Id"))
        for ladder in ("LevelLimitProduceSkill", "LevelLimitStatusUp", "Potential", "PotentialProduceSkill")
    ),
    *(
        _Series(
            table,
            ("supportCardId", "produceSkillId"),
            ("produceSkillId", "supportCardLevel"),
            ("SupportCard", "id"),
        )
        for table in _SKILL_TABLES.values()
    ),
)


def check_completeness(tables: Tables) -> None:
    """Refuses the first table that shows a sign of a cut, unless the user has accepted it as whole."""
    for find in (_broken_links, _missing_last_rows, _unfinished_series, _missing_skills, _missing_unlocks):
        for table, problem in find(tables):
            if table not in tables.accepted.whole_tables:
                raise DamagedData(
                    f"{table}.yaml {problem}, so it seems to be cut short. Download it again or, if it is whole, "
                    f"import it with --accept_table={table}"
                )


def _values(rows: Iterable[Row], field: str) -> set[Any]:
    return {row.glance(field) for row in rows}


def _broken_links(tables: Tables) -> Iterator[_Sign]:
    for table, field, other_table, other_field in _LINKS:
        present = _values(tables.rows(other_table), other_field)
        for value in sorted(filter(None, _values(tables.rows(table), field) - present), key=str):
            yield other_table, f"has no row for {value}, which {table}.yaml refers to"


def _missing_last_rows(tables: Tables) -> Iterator[_Sign]:
    known = read_document(LAST_ROWS)
    for table, key in known["last_rows"].items():
        rows, count = tables.rows(table), key.pop("rows", 1)
        found = [row for row in rows if key.items() <= row.fields.items()]
        if len(found) < count:
            name = ", ".join(f"{field} {value}" for field, value in key.items())
            yield table, f"lacks a row with {name}, with which it ended in January 2026"
        elif found[-1] is rows[-1] and table in known["last_values"]:
            (field, least), (last_field, value) = known["last_values"][table], [*rows[-1].fields.items()][-1]
            if field == last_field and len(value if isinstance(value, list) else str(value)) < least:
                yield table, f"ends in a shorter {field} than in January 2026"


def _unfinished_series(tables: Tables) -> Iterator[_Sign]:
    for series in _SERIES:
        shapes = collections.defaultdict(list)
        for row in tables.rows(series.table):
            key = tuple(map(row.glance, series.group))
            shapes[key].append(tuple(map(row.glance, series.steps)))
        last = shapes.pop(key)
        is_used = key[0] in _values(tables.rows(series.user[0]), series.user[1])
        if is_used and last not in shapes.values() and any(s[: len(last)] == last for s in shapes.values()):
            yield series.table, f"stops partway through the rows of {key[0]}"


def _missing_skills(tables: Tables) -> Iterator[_Sign]:
    """Every support card has at least one skill, and the last one has no fewer than all the others."""
    for kind, table in _SKILL_TABLES.items():
        counts = {
            id_: len(_values(rows, "order")) for id_, rows in tables.grouped(table, "supportCardId").items()
        }
        for row in tables.rows("SupportCard"):
            if row.peek_word("type") == kind and row.id not in counts:
                yield table, f"has no row for {row.id}, which SupportCard.yaml refers to"
        last, count = counts.popitem()
        if count < min(counts.values(), default=0) and last in tables.by_id("SupportCard"):
            yield table, f"stops partway through the rows of {last}"


def _missing_unlocks(tables: Tables) -> Iterator[_Sign]:
    cards = tables.rows("ProduceCard")
    next_level = len(tables.rows("ProducerLevel")) + 1
    if next_level in _values(cards, "unlockProducerLevel"):
        yield "ProducerLevel", f"has no level {next_level}, at which ProduceCard.yaml unlocks a card"
    converted = _values(tables.rows("ProduceCardConversion"), "afterProduceCardId")
    for card in cards:
        if card.glance("isConversion") and card.id not in converted:
            yield "ProduceCardConversion", f"has no row for {card.id}, a conversion in ProduceCard.yaml"

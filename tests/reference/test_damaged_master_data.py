"""The real tables, cut short."""

import copy

import pytest

from gakumas_acme.catalog.readers.master.accepted import Accepted
from gakumas_acme.catalog.readers.master.completeness import check_completeness
from gakumas_acme.catalog.readers.master.rows import DamagedData, Row

pytestmark = pytest.mark.reference


@pytest.fixture(scope="module")
def whole(master_tables):
    check_completeness(master_tables)
    return master_tables


def with_rows(whole, **changed):
    """The same tables, but for the named ones, whose rows are given as rows or as mappings."""
    tables = copy.copy(whole)
    tables._rows, tables._groups = dict(whole._rows), {}
    for name, rows in changed.items():
        tables._rows[name] = [Row(tables, name, getattr(row, "fields", row)) for row in rows]
    return tables


def test_every_table_that_lacks_its_last_row_is_named(whole):
    names = [name for name in whole.names_read if len(whole.rows(name)) > 1]
    assert len(names) >= 54
    for name in names:
        with pytest.raises(DamagedData, match=rf"^{name}\.yaml .* cut short"):
            check_completeness(with_rows(whole, **{name: whole.rows(name)[:-1]}))


@pytest.mark.parametrize(
    ("table", "field", "shorter"),
    [("ProduceGrade", "threshold", 2300), ("ProduceLegendProduceCard", "produceCardIds", ["a card"])],
)
def test_a_cut_inside_the_last_value_is_named(whole, table, field, shorter):
    *rows, last = whole.rows(table)
    with pytest.raises(DamagedData, match=rf"^{table}\.yaml ends in a shorter {field}"):
        check_completeness(with_rows(whole, **{table: [*rows, last.fields | {field: shorter}]}))


def test_a_cut_among_rows_newer_than_ours_is_named(whole):
    rows = whole.rows("CharacterDearnessLevel")
    newer = [rows[-1].fields | {"dearnessLevel": level} for level in range(21, 28)]
    check_completeness(with_rows(whole, CharacterDearnessLevel=rows + newer))
    with pytest.raises(DamagedData, match=r"^CharacterDearnessLevel\.yaml stops partway"):
        check_completeness(with_rows(whole, CharacterDearnessLevel=rows + newer[:-2]))


def test_a_smaller_game_passes(whole):
    """It lacks the last idol and support card, and a drink from the middle."""
    idol, support = whole.rows("IdolCard")[-1].id, whole.rows("SupportCardProduceSkillLevelVisual")[-1]
    gone = {idol, support.fields["supportCardId"], whole.rows("ProduceDrink")[3].id}
    owners = ("id", "originIdolCardId", "supportCardId")
    smaller = {
        name: [row for row in whole.rows(name) if gone.isdisjoint(map(row.glance, owners))]
        for name in whole.names_read
    }
    check_completeness(with_rows(whole, **smaller))


def test_a_user_can_vouch_for_a_table(whole):
    tables = with_rows(whole, ProduceDrink=whole.rows("ProduceDrink")[:-1])
    with pytest.raises(DamagedData, match="--accept_table=ProduceDrink"):
        check_completeness(tables)
    tables.accepted |= Accepted(whole_tables=frozenset({"ProduceDrink"}))
    check_completeness(tables)

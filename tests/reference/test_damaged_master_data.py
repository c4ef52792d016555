"""The real tables, cut between two rows."""

import copy

import pytest

from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.readers.master.completeness import check_completeness
from gakumas_acme.catalog.readers.master.rows import DamagedData

pytestmark = pytest.mark.reference


def with_half_of(table, master_tables):
    tables = copy.copy(master_tables)
    tables.rows = lambda name: (rows := master_tables.rows(name))[: len(rows) // 2 if name == table else None]
    return tables


@pytest.mark.parametrize("table", ["IdolCard", "SupportCard", "ProduceItem", "Produce", "ProduceGroup"])
def test_a_table_that_others_refer_to_is_named(master_tables, table):
    with pytest.raises(DamagedData, match=rf"^{table}\.yaml has no row for \S+, which"):
        check_completeness(Catalog(), with_half_of(table, master_tables))


def test_a_table_that_nothing_refers_to_is_reported(master_tables):
    catalog = Catalog()
    check_completeness(catalog, with_half_of("ProduceDrink", master_tables))
    assert list(catalog.left_out) == [("tables", "ProduceDrink")]

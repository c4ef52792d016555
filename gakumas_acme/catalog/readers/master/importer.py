"""Reads a folder of master data into a catalogue."""

from pathlib import Path

from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.readers.master.battle import fill_battle_sections
from gakumas_acme.catalog.readers.master.completeness import check_completeness
from gakumas_acme.catalog.readers.master.produce import fill_produce_sections
from gakumas_acme.catalog.readers.master.rows import Tables


def read_master_data(folder: Path) -> Catalog:
    catalog, tables = Catalog(), Tables(folder)
    fill_battle_sections(catalog, tables)
    check_completeness(catalog, tables)
    fill_produce_sections(catalog, tables)
    return catalog


def master_folder(path: Path) -> Path | None:
    """The folder of tables, if any, at `path` or, as an unpacked archive has it, just inside."""
    tables = sorted(path.glob("Produce*.yaml")) or sorted(path.glob("*/Produce*.yaml"))
    return tables[0].parent if tables else None

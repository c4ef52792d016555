"""Reads a folder of master data into a catalogue."""

from pathlib import Path

from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.readers.master.battle import fill_battle_sections
from gakumas_acme.catalog.readers.master.completeness import check_completeness
from gakumas_acme.catalog.readers.master.produce import fill_produce_sections
from gakumas_acme.catalog.readers.master.rows import Tables
from gakumas_acme.errors import GakumasError


def read_master_data(folder: Path) -> Catalog:
    tables = Tables(folder)
    check_completeness(tables)
    return convert_tables(tables)


def convert_tables(tables: Tables) -> Catalog:
    catalog = Catalog()
    fill_battle_sections(catalog, tables)
    fill_produce_sections(catalog, tables)
    _list_unknown_fields(catalog, tables)
    return catalog


def _list_unknown_fields(catalog: Catalog, tables: Tables) -> None:
    """Lists the unknown fields that cost no entry: those of the settings, and of rows that nothing uses."""
    reasons = {reason for _, reason in catalog.left_out.values()}
    for name in tables.fields_never_read(is_all_converted=not reasons):
        table, _, field = name.partition(".")
        if not any(field in reason.split() and f"({table}.yaml)" in reason for reason in reasons):
            section = "settings" if table == "ExamSetting" else "fields"
            reason = f"unknown use of the field {field} in rows that cost no entry ({table}.yaml)"
            catalog.left_out[section, field if section == "settings" else name] = (name, reason)


def master_folder(path: Path) -> Path | None:
    """The folder of tables, if any, at `path` or, as an unpacked archive has it, just inside."""
    tables = [*path.glob("Produce*.yaml")] or [*path.glob("[!.]*/Produce*.yaml")]
    folders = sorted({str(table.parent) for table in tables})
    if len(folders) > 1:
        raise GakumasError(f"{path} holds several folders of master data; name one of {', '.join(folders)}")
    return Path(folders[0]) if folders else None

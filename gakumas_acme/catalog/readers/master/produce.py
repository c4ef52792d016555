"""Fills the catalogue's sections for what lies outside a battle. The battle sections come first."""

from gakumas_acme.catalog.model.battle import Item
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.entry import replace
from gakumas_acme.catalog.model.run_effects import Passive
from gakumas_acme.catalog.readers.master.events import fill_events
from gakumas_acme.catalog.readers.master.idols import fill_accounts
from gakumas_acme.catalog.readers.master.rows import Row, Tables, fill
from gakumas_acme.catalog.readers.master.run_effects import RunEffects, trigger_fields
from gakumas_acme.catalog.readers.master.scenarios import fill_scenarios


def fill_produce_sections(catalog: Catalog, tables: Tables) -> None:
    reader = RunEffects(catalog)
    items = [(id_, rows) for id_, rows in tables.by_id("ProduceItem").items() if id_ in catalog.items]
    fill(catalog, "items", items, lambda rows: _with_passive(catalog.items[rows[0].id], rows[0], reader))
    for id_, _ in items:
        if ("items", id_) in catalog.left_out:
            del catalog.items[id_]
    fill_scenarios(catalog, tables)
    fill_events(catalog, tables, reader)
    fill_accounts(catalog, tables, reader)


def _with_passive(item: Item, row: Row, reader: RunEffects) -> Item:
    ids = []
    for link in (row.follow("ProduceItemEffect", id_)[0] for id_ in row["produceItemEffectIds"]):
        if link.peek_word("effectType") == "ProduceEffect":
            with link.reading():
                ids.append(link["produceEffectId"])
    if not ids:
        return item
    trigger = trigger_fields(row, row["produceTriggerId"])
    passive = Passive(
        reader.effects(row, ids), limit=row["fireLimit"], every=row["fireInterval"] or 1, **trigger
    )
    return replace(item, passives=(passive,))

"""Follows a card that is left out to whatever creates it in battle."""

from gakumas_acme.catalog.model.battle import Card
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.entry import replace, walk


def leave_out_dependants(catalog: Catalog) -> None:
    """A pool loses only that card, and a card only the options that need it. Any other entry is left out."""
    seen = 0
    while seen < len(catalog.left_out):
        seen = len(catalog.left_out)
        reasons = {
            id_: f"needs {id_}, which is left out: {reason}"
            for (section, id_), (_, reason) in catalog.left_out.items()
            if section in ("cards", "pools")
        }
        _thin_pools(catalog, reasons)
        for section in ("cards", "customisations", "drinks", "items", "gimmicks"):
            entries = getattr(catalog, section)
            for id_, entry in list(entries.items()):
                needs = (getattr(part, "card", "") for part in walk(entry))
                if missing := next((need for need in needs if need in reasons), None):
                    catalog.left_out[section, id_] = (catalog.name_of(section, id_), reasons[missing])
                    del entries[id_]
        for id_, levels in catalog.cards.items():
            catalog.cards[id_] = tuple(_without_lost_options(catalog, card) for card in levels)


def _thin_pools(catalog: Catalog, reasons: dict[str, str]) -> None:
    for id_, choices in list(catalog.pools.items()):
        missing = [choice.id for choice in choices if choice.id in reasons]
        if kept := tuple(choice for choice in choices if choice.id not in reasons):
            catalog.pools[id_] = kept
            for card in missing:
                name = catalog.left_out["cards", card][0]
                catalog.left_out["pools", f"{id_}/{card}"] = (f"{id_}/{name}", reasons[card])
        else:
            catalog.left_out["pools", id_] = (id_, reasons[missing[0]] if missing else "it has no card")
            del catalog.pools[id_]


def _without_lost_options(catalog: Catalog, card: Card) -> Card:
    kept = tuple(id_ for id_ in card.customisations if id_ in catalog.customisations)
    return replace(card, customisations=kept)

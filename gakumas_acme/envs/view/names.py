"""Gives names to the rows and the numbers of a record."""

from collections.abc import Iterable
from typing import Any

from gakumas_acme.battle.state import Source
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.compiled.records import Code
from gakumas_acme.envs.view.types import Amounts, Named


def amounts(terms: Iterable[Code], values: Any) -> Amounts:
    numbers = values.tolist()
    return {term.word: int(numbers[term]) for term in terms if numbers[term]}


def name_card(data: GameData, row: int) -> Named:
    return Named("card", data.index.card_keys[row].id, data.card_name(row), int(row))


def name_drink(data: GameData, row: int) -> Named:
    id_ = data.index.drink_ids[row]
    return Named("drink", id_, data.catalog.name_of("drinks", id_), int(row))


def name_item(data: GameData, row: int) -> Named:
    """Memories' abilities and events' gifts are rows of the items too, but have no name."""
    id_ = data.index.item_ids[row]
    item = data.catalog.items.get(id_)
    return Named("item", id_, item.name, int(row)) if item else Named("ability", id_, "", int(row))


def name_items(data: GameData, rows: Iterable[int]) -> tuple[Named, ...]:
    """Leaves out the abilities."""
    return tuple(item for item in (name_item(data, row) for row in rows) if item.kind == "item")


def name_support(data: GameData, row: int) -> Named:
    id_ = next(id_ for id_, its_row in data.run_index.supports.items() if its_row == row)
    return Named("support", id_, data.catalog.name_of("supports", id_), int(row))


def _name_gimmick(data: GameData, row: int) -> Named:
    return Named("gimmick", data.index.gimmick_ids[row], "", int(row))


_NAMERS = {
    Source.CARD: name_card,
    Source.DRINK: name_drink,
    Source.ITEM: name_item,
    Source.GIMMICK: _name_gimmick,
}


def name_source(data: GameData, source: int, row: int) -> Named:
    return _NAMERS[Source(source)](data, row)

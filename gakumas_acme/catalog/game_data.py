"""A catalogue together with everything that is compiled from it."""

import dataclasses
from typing import Any

from gakumas_acme.catalog.catalog import Catalog
from gakumas_acme.catalog.compiler import CardKey, Compiler, Index, card_of
from gakumas_acme.catalog.features import card_features, write_traits
from gakumas_acme.catalog.model import Card
from gakumas_acme.catalog.tables import Rules
from gakumas_acme.catalog.world import World
from gakumas_acme.catalog.world_compiler import WorldIndex, compile_world


@dataclasses.dataclass
class GameData:
    """
    Attributes:
        description: Says where the data came from, for people.
        digest: Identifies its content, for run folders and checkpoints.
        rule_array: An array of one `Rules`, which is quicker than a record to pass from Python.
        world_array: Likewise, of one `World`.
    """

    description: str
    digest: str
    catalog: Catalog
    index: Index
    rule_array: Any
    card_features: Any
    world_array: Any
    world_index: WorldIndex

    @property
    def rules(self) -> Rules:
        return self.rule_array[0]

    @property
    def world(self) -> World:
        return self.world_array[0]

    def card(self, row: int) -> Card:
        return card_of(self.catalog, self.index.card_keys[row])

    def card_name(self, row: int) -> str:
        """With a `+` for each upgrade."""
        key: CardKey = self.index.card_keys[row]
        return self.catalog.name_of("cards", key.id) + "+" * key.upgrade


def compile_catalog(catalog: Catalog, description: str, digest: str) -> GameData:
    compiler = Compiler(catalog)
    world = compile_world(compiler)
    rule_array = compiler.finish()
    write_traits(rule_array[0], catalog, compiler.index)
    return GameData(
        description,
        digest,
        catalog,
        compiler.index,
        rule_array,
        card_features(catalog, compiler.index),
        *world,
    )

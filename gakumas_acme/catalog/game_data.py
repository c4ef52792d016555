"""A catalogue together with everything that is compiled from it."""

import dataclasses
from typing import Any

from gakumas_acme.catalog.compile.features import card_features, write_traits
from gakumas_acme.catalog.compile.rules import CardKey, Compiler, Index, card_of
from gakumas_acme.catalog.compile.run_rules import RunIndex, compile_run_rules
from gakumas_acme.catalog.model.battle import Card
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import RunRules


@dataclasses.dataclass
class GameData:
    """
    Attributes:
        description: Says where the data came from, for people.
        digest: Identifies its content, for run folders and checkpoints.
        rule_array: An array of one `Rules`, which is quicker than a record to pass from Python.
        run_rule_array: Likewise, of one `RunRules`.
        notes: What the names in the user's packs were taken for, kept so that a cached load says it too.
    """

    description: str
    digest: str
    catalog: Catalog
    index: Index
    rule_array: Any
    card_features: Any
    run_rule_array: Any
    run_index: RunIndex
    notes: tuple[str, ...] = ()

    @property
    def rules(self) -> Rules:
        return self.rule_array[0]

    @property
    def run_rules(self) -> RunRules:
        return self.run_rule_array[0]

    def card(self, row: int) -> Card:
        return card_of(self.catalog, self.index.card_keys[row])

    def card_name(self, row: int) -> str:
        """With a `+` for each upgrade."""
        key: CardKey = self.index.card_keys[row]
        return self.catalog.name_of("cards", key.id) + "+" * key.upgrade


def compile_catalog(catalog: Catalog, description: str, digest: str) -> GameData:
    compiler = Compiler(catalog)
    run_rules = compile_run_rules(compiler)
    rule_array = compiler.finish()
    write_traits(rule_array[0], catalog, compiler.index)
    return GameData(
        description,
        digest,
        catalog,
        compiler.index,
        rule_array,
        card_features(catalog, compiler.index),
        *run_rules,
    )

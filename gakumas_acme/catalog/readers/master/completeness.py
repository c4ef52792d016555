"""Notices tables that were cut between two rows. Most are caught by the references that entries follow."""

from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.readers.master.rows import DamagedData, Tables

# References that no entry follows: each value in the first table and field must be in the second.
_LINKS = (
    ("ProduceCard", "originIdolCardId", "IdolCard", "id"),
    ("ProduceEventSupportCard", "supportCardId", "SupportCard", "id"),
    ("SupportCard", "id", "ProduceEventSupportCard", "supportCardId"),
    ("IdolCard", "beforeProduceItemId", "ProduceItem", "id"),
    ("IdolCard", "characterId", "CharacterDearnessLevel", "characterId"),
    ("IdolCard", "characterId", "ProduceEventCharacterGrowth", "characterId"),
    ("ProduceStepAuditionDifficulty", "produceId", "Produce", "id"),
    ("ProduceGrade", "produceGroupId", "ProduceGroup", "id"),
)
# Nothing refers to the last rows of these tables, so all that we can do is to compare with January 2026.
_KNOWN_ROWS = {
    "MemoryAbility": 235,
    "ProduceDrink": 29,
    "ProduceExamGimmickEffectGroup": 3652,
    "ProduceGrade": 31,
    "ProduceInitialDeck": 36,
    "ProduceLegendProduceCard": 6,
    "ProduceStepSelfLesson": 6,
    "SupportCardLevel": 150,
    "SupportCardProduceSkillLevelAssist": 223,
    "SupportCardProduceSkillLevelDance": 4224,
    "SupportCardProduceSkillLevelVisual": 3924,
    "SupportCardProduceSkillLevelVocal": 4026,
}


def check_completeness(catalog: Catalog, tables: Tables) -> None:
    """A broken link is an error. A table that has shrunk is only reported, since the game may drop rows."""
    for table, field, other_table, other_field in _LINKS:
        present = {row.fields.get(other_field) for row in tables.rows(other_table)}
        for row in tables.rows(table):
            if (value := row.fields.get(field)) and value not in present:
                raise DamagedData(f"{other_table}.yaml has no row for {value}, which {table}.yaml refers to")
    for table, known in _KNOWN_ROWS.items():
        if (count := len(tables.rows(table))) < known:
            reason = f"it has {count} rows where January 2026 had {known}, so it may be cut short"
            catalog.left_out["tables", table] = (f"{table}.yaml", reason)

"""Counts the kinds of rule that master data holds, and names those that the importer does not know."""

import dataclasses

from gakumas_acme.catalog.readers.master import names
from gakumas_acme.catalog.readers.master.battle import RESTRUCTURINGS
from gakumas_acme.catalog.readers.master.effects import EFFECT_TYPES
from gakumas_acme.catalog.readers.master.rows import Tables


@dataclasses.dataclass(frozen=True)
class Coverage:
    kinds: int
    unknown: tuple[str, ...]


def take_census(tables: Tables) -> dict[str, Coverage]:
    triggers = tables.rows("ProduceExamTrigger")
    tests = {word for row in triggers for word in row.words("fieldStatusTypes")}
    tests |= {row.word("fieldStatusType") for row in tables.rows("ProduceExamGimmickEffectGroup")} - {""}
    effects = {row.word("effectType") for row in tables.rows("ProduceExamEffect")}
    phases = {word for row in triggers for word in row.words("phaseTypes")}
    growths = {row.word("effectType") for row in tables.rows("ProduceCardGrowEffect")}
    found_and_known = {
        "effect types": (effects, {*EFFECT_TYPES}),
        "trigger phases": (phases, {*names.EVENTS}),
        "field conditions": (tests, {*names.FIELD_TESTS}),
        "growth effects": (growths, {*names.GROWTHS, *RESTRUCTURINGS}),
    }
    return {
        what: Coverage(len(found), tuple(sorted(found - known)))
        for what, (found, known) in found_and_known.items()
    }

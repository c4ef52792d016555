"""Tells what an update of the game has changed."""

import dataclasses

from gakumas_acme.catalog.model.catalog import SECTIONS, Catalog


@dataclasses.dataclass(frozen=True)
class Change:
    kind: str  # `new`, `rebalanced` or `gone`
    section: str
    id: str
    name: str


def changes_between(old: Catalog, new: Catalog) -> list[Change]:
    """An entry that is now left out is not gone: it is among the gaps."""
    changes = []
    for section in SECTIONS:
        before, after = getattr(old, section), getattr(new, section)
        kinds = {
            "new": [id_ for id_ in after if id_ not in before],
            "rebalanced": [id_ for id_ in after if id_ in before and after[id_] != before[id_]],
            "gone": [id_ for id_ in before if id_ not in after and (section, id_) not in new.left_out],
        }
        for kind, ids in kinds.items():
            holder = old if kind == "gone" else new
            changes += [Change(kind, section, id_, holder.name_of(section, id_)) for id_ in ids]
    return changes

"""Everything that the game contains, by section and id."""

import dataclasses
import functools
from collections.abc import Collection
from dataclasses import field

from gakumas_acme.catalog.model.battle import (
    BattleSettings,
    Card,
    CardChoice,
    Customisation,
    Drink,
    Gimmick,
    Item,
)
from gakumas_acme.catalog.model.run import (
    Ability,
    Challenge,
    Exam,
    Fact,
    Idol,
    Lesson,
    Producer,
    RunEvent,
    Scenario,
    Support,
)
from gakumas_acme.errors import GakumasError, fold, unknown_name
from gakumas_acme.files.names import complete, split_upgrade


@dataclasses.dataclass
class Catalog:
    """Each field but the last is a section that packs can fill."""

    settings: dict[str, BattleSettings] = field(default_factory=dict)
    cards: dict[str, tuple[Card, ...]] = field(default_factory=dict)  # By upgrade level.
    pools: dict[str, tuple[CardChoice, ...]] = field(default_factory=dict)
    customisations: dict[str, tuple[Customisation, ...]] = field(default_factory=dict)  # By level.
    items: dict[str, Item] = field(default_factory=dict)
    drinks: dict[str, Drink] = field(default_factory=dict)
    gimmicks: dict[str, tuple[Gimmick, ...]] = field(default_factory=dict)
    scenarios: dict[str, Scenario] = field(default_factory=dict)
    producer: dict[str, Producer] = field(default_factory=dict)  # One entry, `levels`.
    idols: dict[str, Idol] = field(default_factory=dict)
    exams: dict[str, tuple[Exam, ...]] = field(default_factory=dict)  # An idol's, in one scenario.
    lessons: dict[str, tuple[Lesson, ...]] = field(default_factory=dict)
    events: dict[str, tuple[RunEvent, ...]] = field(
        default_factory=dict
    )  # The pools that calendars draw from.
    supports: dict[str, Support] = field(default_factory=dict)
    abilities: dict[str, Ability] = field(default_factory=dict)
    challenges: dict[str, tuple[Challenge, ...]] = field(default_factory=dict)  # The choices for one slot.
    facts: dict[str, Fact] = field(default_factory=dict)
    # What the importer could not read: (section, id) to its name and the reason.
    left_out: dict[tuple[str, str], tuple[str, str]] = field(default_factory=dict)

    def name_of(self, section: str, id_: str) -> str:
        entry = getattr(self, section)[id_]
        return getattr(entry[0] if isinstance(entry, tuple) and entry else entry, "name", id_)

    def matching(self, section: str, name: str) -> list[str]:
        """The ids of the entries with this id or name, whatever its width, case or spacing."""
        entries = getattr(self, section)
        if name in entries:
            return [name]
        wanted = _folded(name)
        return [id_ for id_ in entries if wanted in (_folded(id_), _folded(self.name_of(section, id_)))]

    def names(self, section: str) -> list[str]:
        """With those of the entries that were left out, so that no other entry is taken for one of them."""
        absent = [name for (its_section, _), (name, _) in self.left_out.items() if its_section == section]
        return [*(self.name_of(section, id_) for id_ in getattr(self, section)), *absent]

    def label(self, section: str, id_: str) -> str:
        """The entry's name or, if others share it, its id."""
        name = self.name_of(section, id_)
        return name if self.matching(section, name) == [id_] else id_

    def meant_by(self, section: str, name: str, held: Collection[str] = ()) -> list[str]:
        """Like `matching`, but also takes a part of one name, sought first among the ids that are `held`."""
        found = self.matching(section, name)
        if not found and section in _NAMED and not self._why_left_out(section, name):
            stem, upgrade = split_upgrade(name)
            whole = stem + "+" * upgrade
            if not self.matching(section, whole):
                held_names = [self.name_of(section, id_) for id_ in held]
                what = _singular(section)
                whole = complete(what, name, held_names) or complete(what, name, self.names(section)) or name
            name, found = whole, self.matching(section, whole)
        if not found:
            raise self.unknown(section, name)
        return [id_ for id_ in found if id_ in held] or found

    def find(self, section: str, name: str, held: Collection[str] = ()) -> str:
        """The id of the one entry that `name` means."""
        found = self.meant_by(section, name, held)
        if len(found) > 1:
            raise GakumasError(f"several {section} are called {name!r}; give an id: {', '.join(found)}")
        return found[0]

    def _why_left_out(self, section: str, name: str) -> str | None:
        wanted = fold(name)
        for (its_section, id_), (its_name, reason) in self.left_out.items():
            if its_section == section and wanted in (_folded(id_), _folded(its_name)):
                return reason
        return None

    def unknown(self, section: str, name: str) -> GakumasError:
        """The error for a name that matches nothing: why it was left out, or else the names near it."""
        what = _singular(section)
        if reason := self._why_left_out(section, name):
            return GakumasError(f"the {what} {name!r} was left out of the data: {reason}")
        ids = list(getattr(self, section))
        return unknown_name(
            what, name, ids if name.isascii() else [self.name_of(section, id_) for id_ in ids]
        )

    def find_card(self, choice: CardChoice, held: Collection[str] = ()) -> CardChoice:
        """The same choice by id, after checking that the card has that level."""
        name, upgrade = (choice.id, 0) if self.matching("cards", choice.id) else split_upgrade(choice.id)
        if upgrade and choice.upgrade:
            raise GakumasError(f"the upgrade of {name} is given twice")
        id_, upgrade = self.find("cards", name, held), upgrade or choice.upgrade
        if not 0 <= upgrade < len(self.cards[id_]):
            raise GakumasError(
                f"{self.name_of('cards', id_)} has upgrades 0 to {len(self.cards[id_]) - 1}, not {upgrade}"
            )
        return CardChoice(id_, upgrade)


def _singular(section: str) -> str:
    return section.replace("ies", "y").removesuffix("s")


# The other sections go by ids alone, and a part of an id would hide a missing entry.
_NAMED = ("cards", "items", "drinks", "idols", "supports", "abilities")
_folded = functools.lru_cache(maxsize=1 << 14)(fold)
SECTIONS = tuple(name for name in Catalog.__dataclass_fields__ if name != "left_out")

"""Everything that the game contains, by section and id."""

import dataclasses
import functools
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

    def find(self, section: str, name: str) -> str:
        """The id of the one entry with this id or name."""
        found = self.matching(section, name)
        if len(found) > 1:
            raise GakumasError(f"several {section} are called {name!r}; give an id: {', '.join(found)}")
        if not found:
            raise self.unknown(section, name)
        return found[0]

    def unknown(self, section: str, name: str) -> GakumasError:
        """The error for a name that matches nothing: why it was left out, or else the names near it."""
        what = section.replace("ies", "y").removesuffix("s")
        for (its_section, id_), (its_name, reason) in self.left_out.items():
            if its_section == section and fold(name) in (fold(id_), fold(its_name)):
                return GakumasError(f"the {what} {name!r} was left out of the data: {reason}")
        ids = list(getattr(self, section))
        return unknown_name(
            what, name, ids if name.isascii() else [self.name_of(section, id_) for id_ in ids]
        )

    def find_card(self, choice: CardChoice) -> CardChoice:
        """The same choice by id, after checking that the card has that level."""
        id_ = self.find("cards", choice.id)
        if not 0 <= choice.upgrade < len(self.cards[id_]):
            raise GakumasError(
                f"{choice.id} has upgrades 0 to {len(self.cards[id_]) - 1}, not {choice.upgrade}"
            )
        return CardChoice(id_, choice.upgrade)


_folded = functools.lru_cache(maxsize=1 << 14)(fold)
SECTIONS = tuple(name for name in Catalog.__dataclass_fields__ if name != "left_out")

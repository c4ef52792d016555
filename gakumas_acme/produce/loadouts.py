"""The account that a user brings to a run, as a loadout file gives it. docs/produce.md has the format."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from gakumas_acme.catalog.compile.rules import CardKey
from gakumas_acme.catalog.compile.run_builder import suits, write
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.run import SCENARIOS, Idol
from gakumas_acme.catalog.model.run_effects import Style
from gakumas_acme.catalog.model.terms import Plan
from gakumas_acme.catalog.readers.name_lists import NameLists
from gakumas_acme.catalog.tables.run_rules import NONE
from gakumas_acme.errors import GakumasError, unknown_name
from gakumas_acme.files.fields import without_empty
from gakumas_acme.files.versions import check_version
from gakumas_acme.produce.lookup import idol_row, scenario_number
from gakumas_acme.produce.state import MOST_ABILITIES, MOST_MEMORIES, MOST_SUPPORTS, Account

RUN_LOADOUT_VERSION = 1


@dataclasses.dataclass(frozen=True)
class HeldSupport(Entry):
    """A support card's id or name, or `{support: NAME, level: 50}`. The level defaults to its top."""

    support: str
    level: int | None = None

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        return {"support": written} if isinstance(written, str) else cls.match_keys(written)


@dataclasses.dataclass(frozen=True)
class Memory(Entry):
    """`late` means that its card comes after the first exam."""

    card: CardChoice | None = None
    late: bool = False
    abilities: tuple[str, ...] = ()

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        return without_empty(cls.match_keys(written))


def _level(what: str, given: int | None, least: int, top: int) -> int:
    if given is not None and not least <= given <= top:
        raise GakumasError(f"{what} must be from {least} to {top}, not {given}")
    return top if given is None else given


def _check_plan(name: str, plan: Plan, style: Style) -> None:
    if not suits(plan, style):
        raise GakumasError(f"{name} is for {plan.word} idols, and this one is not")


def _check_count(what: str, members: Sequence[Any], most: int) -> None:
    if len(members) > most:
        raise GakumasError(f"a run takes at most {most} {what}, not {len(members)}")


@dataclasses.dataclass(frozen=True)
class RunLoadout(Entry):
    """Levels that are left out are at their top.

    Attributes:
        true_ends: 1 if the idol has finished First Star's story, 2 if N.I.A's too, 3 if H.I.F's too.
        easy_mode: The run starts with the scenario's items for easy mode.
        retries: How often a failed exam may be sat again.
        conversions: The cards to be offered in place of those that they convert.
        challenges: Challenge items, at most one from each slot.
    """

    idol: str
    name: str = ""
    rank: int | None = None
    potential: int | None = None
    affection: int | None = None
    true_ends: int | None = None
    retries: int = 0
    easy_mode: bool = False
    producer_level: int | None = None
    conversions: tuple[str, ...] = ()
    supports: tuple[HeldSupport, ...] = ()
    memories: tuple[Memory, ...] = ()
    challenges: tuple[str, ...] = ()
    version: int = RUN_LOADOUT_VERSION

    def __post_init__(self) -> None:
        check_version("the loadout", self.version, RUN_LOADOUT_VERSION)
        _check_count("memories", self.memories, MOST_MEMORIES)
        _check_count(
            "abilities", [name for memory in self.memories for name in memory.abilities], MOST_ABILITIES
        )

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        return without_empty(cls.match_keys(written))

    def account(self, data: GameData, scenario: str, names: NameLists | None = None) -> Account:
        """Sharing `names` among the loadouts of a file saves looking each name up again."""
        return self._with_lists_split(names or NameLists(data.catalog))._account(data, scenario)

    def _with_lists_split(self, names: NameLists) -> "RunLoadout":
        """Separates the names that wide commas left in one entry."""

        def split(section: str, written: Sequence[str]) -> tuple[str, ...]:
            return tuple(name for _, name in names.split([section], written))

        supports = [
            HeldSupport(name, None if place is None else self.supports[place].level)
            for place, name in names.split(["supports"], [held.support for held in self.supports])
        ]
        memories = [
            dataclasses.replace(memory, abilities=split("abilities", memory.abilities))
            for memory in self.memories
        ]
        return dataclasses.replace(
            self,
            conversions=split("cards", self.conversions),
            supports=tuple(supports),
            memories=tuple(memories),
            challenges=split("items", self.challenges),
        )

    def _account(self, data: GameData, scenario: str) -> Account:
        catalog, account = data.catalog, Account.new()
        scenario = SCENARIOS[scenario_number(data, scenario)]
        idol = catalog.idols[catalog.find("idols", self.idol)]
        row = idol_row(data, scenario, self.idol)
        if self.easy_mode and not catalog.scenarios[scenario].easy_items:
            raise GakumasError(f"{scenario} has no easy mode in {data.description}")
        write(
            account,
            idol=row,
            easy_mode=self.easy_mode,
            rank=_level("rank", self.rank, 0, idol.top_rank),
            potential=_level("potential", self.potential, 0, idol.top_potential),
            affection=_level("affection", self.affection, 1, idol.top_affection),
            true_ends=_level("true_ends", self.true_ends, 0, int(data.run_rules.idols[row].top_true_ends)),
            retries=_level("retries", self.retries, 0, catalog.scenarios[scenario].retries),
            **self._producer(data),
            **self._supports(data, idol),
            **self._memories(data, idol, scenario),
            **self._challenges(data, idol, scenario),
        )
        return account

    def _producer(self, data: GameData) -> dict[str, Any]:
        catalog, producer = data.catalog, data.catalog.producer["levels"]
        level = _level("producer_level", self.producer_level, 1, producer.top_level)
        known = {catalog.find("cards", conversion.card): conversion for conversion in producer.conversions}
        pairs = []
        for name in self.conversions:
            id_ = catalog.find("cards", name, known)
            if id_ not in known:
                raise unknown_name("conversion", name, [catalog.name_of("cards", card) for card in known])
            if level < known[id_].level:
                raise GakumasError(f"{name} needs producer level {known[id_].level}")
            pairs.append(
                tuple(
                    data.index.cards[CardKey(catalog.find("cards", card))]
                    for card in (known[id_].replaces, id_)
                )
            )
        return {"producer_level": level, "conversion_count": len(pairs), "conversions": pairs}

    def _supports(self, data: GameData, idol: Idol) -> dict[str, Any]:
        """The borrowed card may be one that the player also owns, but no card comes three times."""
        _check_count("support cards", self.supports, MOST_SUPPORTS)
        ids = [data.catalog.find("supports", held.support) for held in self.supports]
        if len(ids) - len(set(ids)) > 1:
            raise GakumasError("only the borrowed support card can repeat another")
        levels = []
        for held, id_ in zip(self.supports, ids, strict=True):
            _check_plan(held.support, data.catalog.supports[id_].plan, idol.style)
            levels.append(
                _level(f"the level of {held.support}", held.level, 1, data.catalog.supports[id_].top_level)
            )
        rows = [data.run_index.supports[id_] for id_ in ids]
        return {"support_count": len(rows), "supports": rows, "support_levels": levels}

    def _memories(self, data: GameData, idol: Idol, scenario: str) -> dict[str, Any]:
        """As in the game, an ability for another plan or family of scenarios may be held, and does nothing."""
        catalog, cards, abilities = data.catalog, [], []
        for memory in self.memories:
            card = memory.card and catalog.find_card(memory.card)
            if memory.card and card:
                _check_plan(memory.card.id, catalog.cards[card.id][0].plan, idol.style)
                if card.upgrade > 1 or memory.card.customisation:
                    raise GakumasError(f"a memory's card, {memory.card.id}, is plain or upgraded once")
            cards.append(data.index.cards[CardKey(card.id, card.upgrade)] if card else NONE)
            for id_ in (catalog.find("abilities", name) for name in memory.abilities):
                ability = catalog.abilities[id_]
                if suits(ability.plan, idol.style) and ability.works_in(scenario):
                    abilities.append(data.run_index.abilities[id_])
        return {
            "memory_count": len(cards),
            "memory_cards": cards,
            "memory_is_late": [memory.late for memory in self.memories],
            "ability_count": len(abilities),
            "abilities": abilities,
        }

    def _challenges(self, data: GameData, idol: Idol, scenario: str) -> dict[str, Any]:
        catalog, rows = data.catalog, []
        slots = [
            data.run_index.challenges[catalog.find("challenges", name)]
            for name in idol.syllabuses[scenario].challenges
        ]
        for name in self.challenges:
            # One name can stand for an item of each style.
            ids = catalog.meant_by("items", name, [id_ for slot in slots for id_ in slot])
            found = [(slot, id_) for slot in slots for id_ in ids if id_ in slot]
            if not found:
                raise GakumasError(
                    f"{name} is not a challenge item for a free slot of this idol in {scenario}"
                )
            slot, id_ = found[0]
            rows.append(slot[id_])
            slots.remove(slot)
        return {"challenge_count": len(rows), "challenges": rows}

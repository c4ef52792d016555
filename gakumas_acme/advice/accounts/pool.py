"""The supports and memories of a collection that an idol can bring, and the accounts that sets of them make."""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from gakumas_acme.advice.accounts.question import Collection
from gakumas_acme.advice.accounts.results import PickedMemory, PickedSupport
from gakumas_acme.catalog.compile.run_builder import suits
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Colour, Rarity
from gakumas_acme.catalog.readers.name_lists import NameLists, under
from gakumas_acme.catalog.tables.run_rules import NONE
from gakumas_acme.errors import GakumasError, spelt_by
from gakumas_acme.files.notes import note
from gakumas_acme.files.wording import say
from gakumas_acme.produce.loadouts import HeldSupport
from gakumas_acme.produce.state import MOST_MEMORIES, MOST_SUPPORTS, Account

ASSIST = len(Colour)


@dataclasses.dataclass(frozen=True)
class Candidate:
    """A support card or a memory. `account` holds it alone.

    Attributes:
        group: A support's colour, or ASSIST. That of a memory is NONE.
    """

    account: Account
    shown: Any
    rarity: int
    group: int = NONE


class Pool:
    """Numbers the candidates: the owned supports, then those to rent, then the memories. A set lists numbers.

    Attributes:
        own_slots: How many owned supports a set has. Likewise `memory_slots`.
    """

    def __init__(self, collection: Collection, data: GameData) -> None:
        self._collection = dataclasses.replace(collection, idol=data.catalog.find("idols", collection.idol))
        self._data, self._names = data, NameLists(data.catalog)
        self._idol, self._unsuited = data.catalog.idols[self._collection.idol], 0
        self._base = self._account()
        with under("supports"):
            own = list(self._supports(collection.supports, is_rental=False))
        with under("rental"):
            rentals = list(self._supports(self._rentable(), is_rental=True))
        with under("memories"):
            memories = list(self._memories())
        if not own:
            raise GakumasError(f"none of the owned support cards suits {self._idol.name}'s plan")
        if self._unsuited:
            note(say("accounts.unsuited", self._unsuited))
        self.candidates = [*own, *rentals, *memories]
        self.own, self.rentals, self.memories = np.split(
            np.arange(len(self.candidates)), [len(own), len(own) + len(rentals)]
        )
        self.groups = np.array([candidate.group for candidate in self.candidates])
        self.own_slots = min(len(own), MOST_SUPPORTS - bool(rentals))
        self.memory_slots = min(len(memories), MOST_MEMORIES)
        with under("required"):
            self.required = self._required([candidate.shown["id"] for candidate in own])

    def accounts(self, sets: np.ndarray) -> Any:
        """An array with the `Account` of each row's set."""
        accounts, alone = Account.zeros(len(sets)), Account.zeros(len(self.candidates))
        for number, candidate in enumerate(self.candidates):
            alone[number] = candidate.account
        accounts[:], count = self._base, sets.shape[1] - self.memory_slots
        supports, memories = alone[sets[:, :count]], alone[sets[:, count:]]
        accounts["support_count"], accounts["memory_count"] = count, self.memory_slots
        for field in ("supports", "support_levels"):
            accounts[field][:, :count] = supports[field][:, :, 0]
        for field in ("memory_cards", "memory_is_late"):
            accounts[field][:, : self.memory_slots] = memories[field][:, :, 0]
        abilities = [memory.abilities[: memory.ability_count].tolist() for memory in alone]
        for place, numbers in enumerate(sets[:, count:].tolist()):
            held = [row for number in numbers for row in abilities[number]]
            accounts["ability_count"][place], accounts["abilities"][place, : len(held)] = len(held), held
        return accounts

    @property
    def set_count(self) -> int:
        free = math.comb(len(self.own) - len(self.required), self.own_slots - len(self.required))
        return free * max(1, len(self.rentals)) * math.comb(len(self.memories), self.memory_slots)

    def rarest(self) -> list[int]:
        """The plain choice: the rarest and highest supports, by turns from the idol's two leading colours."""
        leading, picked = list(self._idol.colours[:2]), list(self.required)

        def merit(number: int) -> tuple[Any, ...]:
            candidate = self.candidates[number]
            ids = [self.candidates[other].shown["id"] for other in picked]
            alike = sum(self.groups[other] == candidate.group for other in picked)
            return (
                candidate.group in leading,
                candidate.rarity,
                candidate.shown["id"] not in ids,
                -alike,
                candidate.shown["level"],
                candidate.group == leading[0],
            )

        while len(picked) < self.own_slots:
            picked.append(max((number for number in self.own.tolist() if number not in picked), key=merit))
        picked += sorted(self.rentals.tolist(), key=merit, reverse=True)[:1]
        memories = sorted(self.memories.tolist(), key=lambda number: -self.candidates[number].rarity)
        return sorted([*picked, *memories[: self.memory_slots]])

    def show(self, numbers: Sequence[int]) -> tuple[list[PickedSupport], list[PickedMemory]]:
        shown, count = [self.candidates[number].shown for number in numbers], len(numbers) - self.memory_slots
        return shown[:count], shown[count:]

    def _account(self, **changes: Any) -> Account:
        return self._collection.loadout(**changes).account(self._data, self._collection.scenario, self._names)

    def _rentable(self) -> Sequence[HeldSupport]:
        rental, supports = self._collection.rental, self._data.catalog.supports
        word = spelt_by(rental[0].support, ("all", "none")) if len(rental) == 1 else []
        if word == ["all"]:
            note(say("accounts.any_rental"))
            return [
                HeldSupport(id_) for id_, support in supports.items() if suits(support.plan, self._idol.style)
            ]
        return () if word else rental

    def _supports(self, written: Sequence[HeldSupport], is_rental: bool) -> Iterator[Candidate]:
        catalog, seen = self._data.catalog, set()
        for entry in written:
            for place, name in self._names.split(["supports"], [entry.support]):
                support = catalog.supports[id_ := catalog.find("supports", name)]
                if id_ in seen:
                    raise GakumasError(f"{support.name} is listed twice")
                seen.add(id_)
                if not suits(support.plan, self._idol.style):
                    self._unsuited += 1
                    continue
                account = self._account(supports=(HeldSupport(id_, None if place is None else entry.level),))
                shown: PickedSupport = {
                    "id": id_,
                    "name": support.name,
                    "level": int(account.support_levels[0]),
                    "colour": None if support.colour is None else support.colour.word,
                    "is_rental": is_rental,
                }
                yield Candidate(
                    account, shown, support.rarity, ASSIST if support.colour is None else support.colour
                )

    def _memories(self) -> Iterator[Candidate]:
        catalog = self._data.catalog
        for number, memory in enumerate(self._collection.memories, start=1):
            with under(f"#{number}"):
                card = catalog.cards[catalog.find_card(memory.card).id][0] if memory.card else None
                if card and not suits(card.plan, self._idol.style):
                    self._unsuited += 1
                    continue
                account = self._account(memories=(memory,))
            name = self._data.card_name(account.memory_cards[0]) if card else None
            written = self._names.split(["abilities"], memory.abilities)
            abilities = [
                catalog.name_of("abilities", id_) or id_
                for id_ in (catalog.find("abilities", text) for _, text in written)
            ]
            shown: PickedMemory = {"number": number, "card": name, "abilities": abilities}
            yield Candidate(account, shown, card.rarity if card else min(Rarity))

    def _required(self, owned: list[str]) -> list[int]:
        names = [name for _, name in self._names.split(["supports"], self._collection.required)]
        ids = dict.fromkeys(self._data.catalog.find("supports", name, owned) for name in names)
        if missing := [self._data.catalog.name_of("supports", id_) for id_ in ids if id_ not in owned]:
            raise GakumasError(f"{missing[0]} is not an owned support card that suits the idol's plan")
        if len(ids) > self.own_slots:
            raise GakumasError(f"a set has room for {self.own_slots} owned support cards, not {len(ids)}")
        return [owned.index(id_) for id_ in ids]

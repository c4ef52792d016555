"""Reads users' lists of cards, items and the like, which takes the catalogue: names contain commas and counts."""

import contextlib
import dataclasses
import functools
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.names import check_entries, split_count, split_upgrade
from gakumas_acme.files.text import loose

_COMMA = re.compile("[,，、､]")


@contextlib.contextmanager
def under(key: str) -> Iterator[None]:
    """Puts the key before the message of any mistake in its value."""
    try:
        yield
    except GakumasError as error:
        raise GakumasError(f"{key}: {error}") from None


class NameLists:
    """Remembers what it has looked up, so one should serve a whole file."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._matching = functools.cache(catalog.matching)
        self._find = functools.cache(catalog.find)
        self._find_card = functools.cache(catalog.find_card)
        self._with_commas = functools.cache(self._names_with_commas)

    def holdings(
        self, deck: Sequence[CardChoice], items: Sequence[str], drinks: Sequence[str]
    ) -> dict[str, Any]:
        """The three lists that every battle is given, by their keys, with each entry as its id."""
        with under("deck"):
            found: dict[str, Any] = {"deck": self.cards(deck)}
        for section, written in (("items", items), ("drinks", drinks)):
            with under(section):
                found[section] = tuple(
                    self._find(section, name) for _, name in self.counted([section], written)
                )
        return found

    def cards(self, written: Sequence[CardChoice], held: tuple[str, ...] = ()) -> tuple[CardChoice, ...]:
        """The same cards by id, each as many times as its count says. `held` is as for `Catalog.find`."""
        found = []
        for place, name in self.counted(["cards"], [choice.id for choice in written]):
            choice = CardChoice(name) if place is None else dataclasses.replace(written[place], id=name)
            card = self._find_card(choice, held)
            found.append(CardChoice(card.id, card.upgrade, choice.customisation))
        return tuple(found)

    def counted(self, sections: Collection[str], written: Sequence[str]) -> list[tuple[int | None, str]]:
        """Like `split`, with each name repeated as its count says."""
        found: list[tuple[int | None, str]] = []
        for place, text in self.split(sections, written):
            name, count = (text, 1) if self._is_name(sections, text) else split_count(text)
            check_entries(len(found) + count)
            found += [(place, name)] * count
        return found

    def split(self, sections: Collection[str], written: Sequence[str]) -> list[tuple[int | None, str]]:
        """Separates names at any kind of comma, and rejoins one that YAML cut at its own comma.

        A name that ends an entry comes with that entry's place, since the entry's other keys belong to it.
        """
        check_entries(len(written))
        found: list[tuple[int | None, str]] = []
        may_go_on = False
        for place, text in enumerate(written):
            is_name = self._is_name(sections, text)
            pieces = [text] if is_name else [*filter(None, map(str.strip, _COMMA.split(text)))] or [text]
            check_entries(len(found) + len(pieces))
            for piece in pieces:
                if may_go_on and not is_name and self._spans_comma(sections, f"{found[-1][1]}、{piece}"):
                    piece = f"{found.pop()[1]}、{piece}"
                found.append((None, piece))
                may_go_on = not is_name
            found[-1] = (place, found[-1][1])
        return found

    def _is_name(self, sections: Collection[str], text: str) -> bool:
        return any(self._matching(section, text) for section in sections)

    def _spans_comma(self, sections: Collection[str], text: str) -> bool:
        part = _around_commas(split_upgrade(split_count(text)[0])[0])
        return any(part in name for section in sections for name in self._with_commas(section))

    def _names_with_commas(self, section: str) -> list[str]:
        return [_around_commas(name) for name in self.catalog.names(section) if _COMMA.search(name)]


@functools.lru_cache(maxsize=4096)
def _around_commas(text: str) -> str:
    return ",".join(map(loose, _COMMA.split(text)))

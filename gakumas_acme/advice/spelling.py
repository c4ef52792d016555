"""Works out which cards, items and drinks a question means, before anything is built from it."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from gakumas_acme.advice.position_format import PILES, Happening, InForce, Position, SeenCard
from gakumas_acme.advice.question import ALL, Question
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.entry import replace
from gakumas_acme.catalog.readers.name_lists import NameLists, under
from gakumas_acme.errors import spelt_by
from gakumas_acme.files.fields import check_distinct
from gakumas_acme.files.names import complete, split_upgrade

_Value = TypeVar("_Value")


def spell_out(question: Question, catalog: Catalog) -> Question:
    """The same question with every count written out and every name in full."""
    names = NameLists(catalog)
    question = replace(question, **names.holdings(question.deck, question.items, question.drinks))
    deck = tuple(choice.id for choice in question.deck)
    for key, held in (("rewards", ()), ("upgrade", deck), ("remove", deck)):
        choices = getattr(question, key)
        is_all = key != "rewards" and len(choices) == 1 and _is_all(choices[0].id)
        with under(key):
            question = replace(
                question, **{key: (CardChoice(ALL),) if is_all else names.cards(choices, held)}
            )
    if question.position:
        with under("position"):
            question = replace(question, position=_spell_position(question.position, question, names))
    if question.history:
        with under("history"):
            history = tuple(_spell_happening(happening, question, names) for happening in question.history)
            question = replace(question, history=history)
    return question


def _is_all(written: str) -> bool:
    return bool(spelt_by(written, [ALL]))


def _spell_position(position: Position, question: Question, names: NameLists) -> Position:
    catalog = names.catalog
    with under("created"):
        position = replace(position, created=names.cards(position.created))
    deck = tuple(choice.id for choice in (*question.deck, *position.created))
    for key in PILES:
        if cards := getattr(position, key):
            with under(key):
                position = replace(position, **{key: _seen_cards(cards, deck, names)})

    def with_full_name(entry: Any) -> Any:
        return (
            replace(entry, name=_source(catalog, entry.name, deck, question.items)) if entry.name else entry
        )

    def item_name(written: str) -> str:
        return catalog.label("items", catalog.find("items", written, question.items))

    def grown_name(written: str) -> str:
        return ALL if _is_all(written) else _card_name(catalog, written, deck)

    with under("item_uses"):
        item_uses = _renamed(position.item_uses, item_name)
    with under("growth"):
        growth = _renamed(position.growth, grown_name)
    with under("in_force"):
        in_force = tuple(map(with_full_name, _one_name_each(position.in_force, names)))
    if choice := position.choice:
        with under("choice"):
            then = choice.then and tuple(map(with_full_name, choice.then))
            choice = replace(
                with_full_name(choice), then=then, chosen=_seen_cards(choice.chosen, deck, names)
            )
    return replace(position, item_uses=item_uses, growth=growth, in_force=in_force, choice=choice)


def _spell_happening(happening: Happening, question: Question, names: NameLists) -> Happening:
    kind = happening.kind
    if kind == "drink":
        written = names.counted(["drinks"], happening.drink)
        return replace(
            happening, drink=tuple(names.catalog.find("drinks", name, question.drinks) for _, name in written)
        )
    if kind in ("draw", "pick", "create", "play", "choose"):
        deck = () if kind == "create" else tuple(choice.id for choice in question.deck)
        return replace(happening, **{kind: _seen_cards(getattr(happening, kind), deck, names)})
    return happening


def _seen_cards(written: Sequence[SeenCard], deck: tuple[str, ...], names: NameLists) -> tuple[SeenCard, ...]:
    places = [place for place, _ in names.counted(["cards"], [card.id for card in written])]
    return tuple(
        replace(SeenCard("") if place is None else written[place], **vars(choice))
        for place, choice in zip(places, names.cards([card.choice for card in written], deck), strict=True)
    )


def _one_name_each(written: Sequence[InForce], names: NameLists) -> list[InForce]:
    """Writes out counts and separates names. Only bare names can have been cut at a comma, or hold several."""
    entries: list[InForce] = []
    for is_bare, group in itertools.groupby(written, lambda entry: entry == InForce(entry.name or "?")):
        for run in [list(group)] if is_bare else [[entry] for entry in group]:
            counted = names.counted(["drinks", "cards", "items"], [entry.name for entry in run])
            entries += [
                InForce(text) if place is None else replace(run[place], name=text) for place, text in counted
            ]
    return entries


def _renamed(written: Mapping[str, _Value], rename: Callable[[str], str]) -> dict[str, _Value]:
    renamed = {rename(name): value for name, value in written.items()}
    check_distinct(written, renamed)
    return renamed


def _card_name(catalog: Catalog, written: str, deck: tuple[str, ...]) -> str:
    card = catalog.find_card(CardChoice(written), deck)
    return catalog.label("cards", card.id) + "+" * card.upgrade


def _source(catalog: Catalog, written: str, deck: tuple[str, ...], items: tuple[str, ...]) -> str:
    """The full name of a card of the deck, of an item, or of any drink: one that was drunk is no longer held."""
    stem, upgrade = split_upgrade(written)
    cards = catalog.matching("cards", written) or catalog.matching("cards", stem)
    if catalog.matching("drinks", written) or {*catalog.matching("items", written)} & {*items}:
        return written
    if not cards:
        held = {catalog.name_of("items", id_): id_ for id_ in items}
        choices = [*catalog.names("drinks"), *(catalog.name_of("cards", id_) for id_ in deck), *held]
        if name := complete("card, drink or item", stem, choices):
            return held.get(name) or name + "+" * upgrade
    return _card_name(catalog, written, deck)

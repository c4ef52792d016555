"""Works out which cards, items and drinks a question means, before anything is built from it."""

import collections
from collections.abc import Callable, Mapping
from typing import TypeVar

from gakumas_acme.advice.question import ALL, InForce, Position, Question
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.entry import replace
from gakumas_acme.catalog.model.terms import FIRST_MODIFIER, FIRST_PERMIL, FOREVER, LAST_PERMIL, Op, Stat
from gakumas_acme.catalog.readers.name_lists import NameLists, under
from gakumas_acme.errors import spelt_by
from gakumas_acme.files.fields import check_distinct
from gakumas_acme.files.names import complete, split_upgrade
from gakumas_acme.files.notes import note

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
    return question


def _is_all(written: str) -> bool:
    return bool(spelt_by(written, [ALL]))


def _spell_position(position: Position, question: Question, names: NameLists) -> Position:
    catalog = names.catalog
    with under("created"):
        position = replace(position, created=names.cards(position.created))
    deck = tuple(choice.id for choice in (*question.deck, *position.created))
    for key, value in vars(position).items():
        if value and isinstance(value, tuple) and isinstance(value[0], CardChoice):
            with under(key):
                position = replace(position, **{key: names.cards(value, deck)})

    def item_name(written: str) -> str:
        return catalog.label("items", catalog.find("items", written, question.items))

    def grown_name(written: str) -> str:
        return ALL if _is_all(written) else _card_name(catalog, written, deck)

    with under("item_uses"):
        item_uses = _renamed(position.item_uses, item_name)
    with under("growth"):
        growth = _renamed(position.growth, grown_name)
    with under("in_force"):
        in_force = tuple(
            replace(
                InForce(text) if place is None else position.in_force[place],
                name=_source(catalog, text, deck),
            )
            for place, text in names.counted(["drinks", "cards"], [entry.name for entry in position.in_force])
        )
    position = replace(position, item_uses=item_uses, growth=growth, in_force=in_force)
    return replace(position, statuses=_lasting_statuses(position, catalog))


def _renamed(written: Mapping[str, _Value], rename: Callable[[str], str]) -> dict[str, _Value]:
    renamed = {rename(name): value for name, value in written.items()}
    check_distinct(written, renamed)
    return renamed


def _card_name(catalog: Catalog, written: str, deck: tuple[str, ...]) -> str:
    card = catalog.find_card(CardChoice(written), deck)
    return catalog.label("cards", card.id) + "+" * card.upgrade


def _source(catalog: Catalog, written: str, deck: tuple[str, ...]) -> str:
    """The full name of a card of the deck, or of any drink: one that has been drunk is no longer held."""
    if catalog.matching("drinks", written):
        return written
    stem, upgrade = split_upgrade(written)
    if not (catalog.matching("cards", written) or catalog.matching("cards", stem)):
        choices = [*catalog.names("drinks"), *(catalog.name_of("cards", id_) for id_ in deck)]
        if name := complete("card or drink", stem, choices):
            return name + "+" * upgrade
    return _card_name(catalog, written, deck)


def _lasting_statuses(position: Position, catalog: Catalog) -> dict[Stat, int]:
    """The screen shows a modifier's total, which includes the timed parts that `in_force` will add."""
    timed: dict[Stat, list[tuple[str, int]]] = collections.defaultdict(list)
    for entry in position.in_force:
        for effect in _effects_of(catalog, entry.name):
            if effect.op == Op.GAIN and effect.stat >= FIRST_MODIFIER and effect.turns != FOREVER:
                timed[effect.stat].append((entry.name, effect.amount.value))
    statuses = dict(position.statuses)
    for stat in [stat for stat in timed if statuses.get(stat)]:
        given, part = statuses[stat], sum(amount for _, amount in timed[stat])
        source = f"the {_shown(stat, part)} of {', '.join(name for name, _ in timed[stat])}"
        if given >= part:
            statuses[stat] -= part
            note(f"The {stat.word} of {_shown(stat, given)} is taken to include {source}.")
        else:
            note(f"The {stat.word} of {_shown(stat, given)} is taken to come on top of {source}.")
    return statuses


def _effects_of(catalog: Catalog, name: str) -> tuple[Effect, ...]:
    if catalog.matching("drinks", name):
        return catalog.drinks[catalog.find("drinks", name)].effects
    card = catalog.find_card(CardChoice(name))
    return catalog.cards[card.id][card.upgrade].effects


def _shown(stat: Stat, amount: int) -> str:
    return f"{amount / 10:g}%" if FIRST_PERMIL <= stat <= LAST_PERMIL else str(amount)

"""Goes between the names in a position and the cards, drinks, items and gimmicks that effects come from."""

import dataclasses
from collections.abc import Iterator
from typing import Any

import numpy as np

from gakumas_acme.advice.backing import is_ability
from gakumas_acme.advice.position_format import Reference
from gakumas_acme.battle.builder import Lineup
from gakumas_acme.battle.state import NOBODY, Battle, Source
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.entry import walk
from gakumas_acme.catalog.model.quantities import Search
from gakumas_acme.catalog.model.terms import FIRST_MODIFIER, FOREVER, Event, Op, Pile, Term
from gakumas_acme.catalog.text.describe import describe_effect, display_name
from gakumas_acme.envs.loadouts import card_row
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.wording import current_language


@dataclasses.dataclass(frozen=True)
class Origin:
    """A row of the table that `source` names, with a card's instance or a gimmick's turn."""

    source: Source
    row: int
    card: int = NOBODY
    turn: int = 0


@dataclasses.dataclass(frozen=True)
class Part:
    """One of an origin's effects.

    Attributes:
        end: The row after the last of its list.
        direct: Its list counts as the direct effect of a card or drink.
        after: The event that sets its list off, if the list belongs to a trigger or a delay.
        passive: 1 + its place among the card's passives, if it is one.
    """

    row: int
    end: int
    direct: bool
    after: Event | None = None
    passive: int = 0

    @property
    def is_outermost(self) -> bool:
        return self.after is None and not self.passive


def parts_of(origin: Origin, data: GameData) -> list[Part]:
    """Its effects in the order of its text, in which each comes before those that it sets off."""
    rules = data.rules
    if origin.source == Source.GIMMICK:
        rows = [
            row for row in _rows(rules.gimmicks[origin.row]) if rules.effects[row].gimmick_turn == origin.turn
        ]
        return list(_walk([Part(row, rows[-1] + 1, False) for row in rows], data))
    tables: dict[Source, Any] = {
        Source.CARD: rules.cards,
        Source.DRINK: rules.drinks,
        Source.ITEM: rules.items,
    }
    entry = tables[origin.source][origin.row]
    own = _rows(entry.effects)
    parts = [Part(row, own.stop, origin.source != Source.ITEM) for row in own]
    if origin.source == Source.CARD:
        passives = _rows(entry.passives)
        parts += [Part(row, passives.stop, False, None, place) for place, row in enumerate(passives, start=1)]
    return list(_walk(parts, data))


def lasting_parts(origin: Origin, data: GameData) -> list[Part]:
    return [part for part in parts_of(origin, data) if lasts(data.rules.effects[part.row])]


def lasts(effect: Any) -> bool:
    """Whether this row of the effects stays in force."""
    is_timed = effect.op == Op.GAIN and effect.stat >= FIRST_MODIFIER and effect.turns != FOREVER
    return bool(is_timed or Op.WHEN <= effect.op <= Op.BAN)


def refers_to_its_card(effect_row: int, data: GameData) -> bool:
    return any(isinstance(entry, Search) and entry.itself for entry in walk(data.index.effects[effect_row]))


def _rows(span: Any) -> range:
    return range(span.first, span.first + span.count)


def _walk(parts: list[Part], data: GameData) -> Iterator[Part]:
    for part in parts:
        yield part
        effect = data.rules.effects[part.row]
        if effect.op in (Op.WHEN, Op.DELAY):
            is_own_move = part.passive > 0 and effect.event in (Event.TO_HAND, Event.TO_HOLD)
            direct, rows = is_own_move or bool(part.direct and effect.op == Op.DELAY), _rows(effect)
            yield from _walk([Part(row, rows.stop, direct, Event(effect.event)) for row in rows], data)


def numbered_part(reference: Reference, parts: list[Part], data: GameData) -> Part:
    if not 1 <= (reference.effect or 0) <= len(parts):
        texts = (describe_effect(data.index.effects[part.row], data.catalog) for part in parts)
        listed = "; ".join(f"{number}: {text}" for number, text in enumerate(texts, start=1))
        raise GakumasError(f"give {reference.title} one of these as its `effect`: {listed or 'it has none'}")
    return parts[(reference.effect or 0) - 1]


def copies_of(battle: Battle, row: int, data: GameData) -> list[int]:
    """The instances of the row's card, at any level."""
    identities = data.rules.cards["identity"]
    return np.flatnonzero(identities[battle.cards["row"][: battle.card_count]] == identities[row]).tolist()


def row_at_level(row: int, level: int, data: GameData) -> int:
    """The same card at another level, with its customisation if that level can have it."""
    key = data.index.card_keys[row]._replace(upgrade=level)
    return data.index.cards.get(key) or data.index.cards[key._replace(steps=())]


def find_origin(reference: Reference, battle: Battle, lineup: Lineup, data: GameData) -> Origin:
    """`reference` has its name in full. A card is by default the copy that was most likely played."""
    catalog, name = data.catalog, reference.name
    if reference.gimmick:
        origin = Origin(Source.GIMMICK, lineup.gimmicks, turn=reference.gimmick)
        if not parts_of(origin, data):
            raise GakumasError(f"this battle has no gimmick on turn {reference.gimmick}")
        return origin
    if reference.ability:
        abilities = [row for row in lineup.items if is_ability(row, data)]
        if reference.ability > len(abilities):
            raise GakumasError(f"only {len(abilities)} of `abilities` act on this battle")
        return Origin(Source.ITEM, abilities[reference.ability - 1])
    if catalog.matching("drinks", name):
        return Origin(Source.DRINK, data.index.drinks[catalog.find("drinks", name)])
    for id_ in catalog.matching("items", name):
        if data.index.items[id_] in lineup.items:
            return Origin(Source.ITEM, data.index.items[id_])
    named = card_row(data, CardChoice(name))
    copies, cards, levels = copies_of(battle, named, data), battle.cards, data.rules.cards["upgrade"]
    if len(copies) < (reference.copy or 1):
        raise GakumasError(f"{f'copy {reference.copy} of ' * bool(reference.copy)}{name} is not in the deck")

    def likelihood(card: int) -> tuple[bool, ...]:
        pile = cards[card].pile
        return (
            pile == Pile.PLAYING,
            levels[cards[card].row] == levels[named],
            pile == Pile.LOST,
            pile != Pile.DRAW,
        )

    card = copies[reference.copy - 1] if reference.copy else max(copies, key=likelihood)
    return Origin(Source.CARD, row_at_level(cards[card].row, levels[named], data), card)


def card_label(row: int, data: GameData) -> str:
    """Its name with its level, or its id if the name would not tell it from another card."""
    key = data.index.card_keys[row]
    return data.catalog.label("cards", key.id) + "+" * key.upgrade


def written_card(row: int, data: GameData, **details: Any) -> str | dict[str, Any]:
    """The card as a file lists it. Details that are None are left out."""
    details["customisation"] = list(data.index.card_keys[row].steps) or None
    given = {key: value for key, value in details.items() if value is not None}
    return {"id": card_label(row, data), **given} if given else card_label(row, data)


def term_name(term: Term) -> str:
    """For a note. In English, it is the word that the file takes."""
    return term.word if current_language() == "en" else display_name(term, current_language())

"""Names and text, in every language, of whatever one game meets."""

import functools
from collections.abc import Callable, Iterable

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.battle import Card, Customisation, Item
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.customise import customise
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.entry import walk
from gakumas_acme.catalog.model.quantities import Grow
from gakumas_acme.catalog.model.terms import Growth, Op, Stat
from gakumas_acme.catalog.text import describe
from gakumas_acme.catalog.text.run_text import describe_passive
from gakumas_acme.envs.view.types import CardView, Named
from gakumas_acme.views.trace import GlossaryEntry, Lines

_COMMONPLACE = {Stat.SCORE: 1, Stat.GENKI: 2, Stat.USES: 2}


class Glossary:
    """Each method adds an entry, unless it is there already, and returns its key."""

    def __init__(self, data: GameData) -> None:
        self.data = data
        self.entries: dict[str, GlossaryEntry] = {}

    def card(self, row: int) -> str:
        key = f"card{row}"
        if key not in self.entries:
            card = self.data.card(row)
            self._add(key, self.data.card_name(row), functools.partial(describe.describe_card, card))
            entry = self.entries[key]
            entry["category"], entry["rarity"] = card.category.word, card.rarity.word
            entry["cost"], entry["cost_stat"] = card.cost.amount, card.cost.stat.word
            entry["emblem"] = _emblem(card)
            if taken := self._customisations(row):
                entry["customised"] = self._lines(functools.partial(_describe_customisations, taken))
        return key

    def grown(self, card: CardView) -> str:
        """The card as it would play now, which is its plain entry until it grows."""
        plain = self.card(card.row)
        key = plain + "".join(f",{kind}{amount:+}" for kind, amount in card.growth.items())
        if key not in self.entries:
            grow = tuple(Grow(Growth.parse(kind), amount) for kind, amount in card.growth.items())
            grown = customise(self.data.card(card.row), [Customisation(price=0, grow=grow)])
            entry = self.entries[key] = self.entries[plain].copy()
            entry["growth"], entry["cost"] = card.growth, grown.cost.amount
            entry["grown_text"] = self._lines(functools.partial(describe.describe_card, grown))
        return key

    def drink(self, row: int) -> str:
        drink = self.data.catalog.drinks[self.data.index.drink_ids[row]]
        return self._add(f"drink{row}", drink.name, functools.partial(describe.describe_drink, drink))

    def item(self, row: int) -> str:
        item = self.data.catalog.items[self.data.index.item_ids[row]]
        return self._add(f"item{row}", item.name, functools.partial(_describe_item, item))

    def effect(self, row: int) -> str:
        effect = self.data.index.effects[row]
        return self._add(f"effect{row}", "", lambda *where: [describe.describe_effect(effect, *where)])

    def key(self, named: Named) -> str:
        """Gimmicks and abilities have no entries, and go by the word for their kind."""
        if named.kind in ("gimmick", "ability"):
            return named.kind
        if named.kind == "support":
            return self._add(f"support{named.row}", named.name, lambda *_: [])
        return {"card": self.card, "drink": self.drink, "item": self.item}[named.kind](named.row)

    def keys(self, named: Iterable[Named]) -> list[str]:
        return [self.key(each) for each in named]

    def _add(self, key: str, name: str, write: Callable[..., list[str]]) -> str:
        if key not in self.entries:
            self.entries[key] = {"name": name, "text": self._lines(write)}
        return key

    def _lines(self, write: Callable[..., list[str]]) -> Lines:
        return {language: write(self.data.catalog, language) for language in describe.LANGUAGES}

    def _customisations(self, row: int) -> list[Customisation]:
        key, catalog = self.data.index.card_keys[row], self.data.catalog
        taken = zip(catalog.cards[key.id][key.upgrade].customisations, key.steps, strict=False)
        return [catalog.customisations[option][level - 1] for option, level in taken if level]


def _describe_customisations(taken: list[Customisation], catalog: Catalog, language: str) -> list[str]:
    return [line for option in taken for line in describe.describe_customisation(option, catalog, language)]


def _describe_item(item: Item, catalog: Catalog, language: str) -> list[str]:
    between_battles = [describe_passive(passive, catalog, language) for passive in item.passives]
    return describe.describe_item(item, catalog, language) + between_battles


def _emblem(card: Card) -> str:
    """What the card is mainly for, which picks its picture: a stance, or the most telling stat that it gives."""
    effects = [effect for effect in walk(card.effects) if isinstance(effect, Effect)]
    if stances := [effect.stance for effect in effects if effect.op == Op.STANCE]:
        return stances[0].word.rstrip("2")
    gains = [effect.stat for effect in effects if effect.op == Op.GAIN]
    return min(gains, key=lambda stat: _COMMONPLACE.get(stat, 0), default=Stat.CARDS).word

"""Writes the rows of `RunRules` that every scenario shares: cards, offers, effects, passives and events."""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any

from gakumas_acme.catalog.compile.facts import CardOdds, ServerFacts
from gakumas_acme.catalog.compile.rules import CardKey, Compiler, blaming
from gakumas_acme.catalog.model.battle import Card, Item
from gakumas_acme.catalog.model.entry import replace, walk
from gakumas_acme.catalog.model.run import SCENARIOS, Ability, Choice, RunEvent, plan_of, scenarios_named
from gakumas_acme.catalog.model.run_effects import ANY_LEVEL, BATTLE_EFFECTS, Label, Passive, RunEffect, Style
from gakumas_acme.catalog.model.run_effects import RunEffectKind as Kind
from gakumas_acme.catalog.model.terms import Category, Colour, Origin, Plan, Rarity, Stat, Tag
from gakumas_acme.catalog.tables.run_rules import MOST_CUSTOMISATIONS, NONE, RARITIES, RunRules
from gakumas_acme.errors import GakumasError, choose

Rows = tuple[int, int]  # A span of `RunRules.lists`.

_LARGEST_NUMBER = 100_000_000
_OWN_STYLES = ("first_style", "second_style", "own_style")
_LABEL_WORDS = [label.word for label in Label]
_GAINED_SECTIONS = {Kind.GAIN_CARD: "cards", Kind.GAIN_DRINK: "drinks", Kind.GAIN_ITEM: "items"}


def write(record: Any, **fields: Any) -> None:
    """Sets fields. A list fills the start of an array; a tuple is a whole record or array."""
    for name, value in fields.items():
        _check_size(name, value)
        if not isinstance(value, list):
            record[name] = NONE if value is None else value
        elif len(value) > len(record[name]):
            raise GakumasError(f"there can be at most {len(record[name])} {name.replace('_', ' ')}")
        elif value:
            record[name][: len(value)] = value


def _check_size(name: str, value: Any) -> None:
    if isinstance(value, tuple | list):
        for member in value:
            _check_size(name, member)
    elif value is not None and not abs(value) <= _LARGEST_NUMBER:
        raise GakumasError(f"{value} is too large for {name.replace('_', ' ')}")


def suits(plan: Plan, style: Style) -> bool:
    return plan in (Plan.COMMON, plan_of(style))


def _labels_of(card: Card, upgrade: int) -> int:
    marks = {
        Label.BASIC: card.tag == Tag.BASIC,
        Label.SIGNATURE: card.tag == Tag.SIGNATURE,
        Label.SSR: card.rarity == Rarity.SSR,
        Label.UPGRADED: upgrade > 0,
        Label.EXTRA_USE: any(effect.stat == Stat.USES for effect in card.effects),
        Label[card.category.name]: True,
        **{Label[plan.name]: card.plan == plan for plan in (Plan.SENSE, Plan.LOGIC, Plan.ANOMALY)},
        Label.ANY: True,
        **{Label[group.name]: True for group in card.groups if group.name in Label.__members__},
    }
    return sum(1 << label for label, holds in marks.items() if holds)


def _mentioned(item: Item) -> int:
    words = {word for passive in item.passives for word in (*passive.card, *passive.counting)}
    for part in walk(item):
        terms = (getattr(part, "stat", None), getattr(part, "stance", None), *getattr(part, "groups", ()))
        words |= {Label.FULL_POWER.word if term is Stat.CHARGE else term.word for term in terms if term}
    return sum(1 << label for label in Label if label.word in words)


def _recoloured(value: Any, colours: Sequence[Colour]) -> Any:
    if isinstance(value, tuple):
        return tuple(_recoloured(member, colours) for member in value)
    if isinstance(value, RunEvent | Choice):
        return replace(value, **{name: _recoloured(field, colours) for name, field in vars(value).items()})
    if isinstance(value, RunEffect) and value.kind <= Kind.VISUAL_LESSON:
        triple, colour = divmod(value.kind, len(Colour))
        return replace(value, kind=Kind(triple * len(Colour) + colours[colour]))
    return value


class RunBuilder:
    """Equal things share a row. `shared` supplies the facts that are the same in every scenario."""

    def __init__(self, compiler: Compiler, shared: ServerFacts) -> None:
        self.array = RunRules.zeros(1)
        self.run_rules = self.array[0]
        self.catalog, self.index = compiler.catalog, compiler.index
        self._compiler, self._facts = compiler, shared
        self._sizes: dict[str, int] = {}
        self._known: dict[Any, Any] = {}
        self._labels: dict[str, int] = {}
        for row, key in enumerate(self.index.card_keys[1:], start=1):
            with blaming("cards", key.id):
                self._write_card(row, key)
        for id_, drink in self.catalog.drinks.items():
            self.run_rules.drink_rarities[self.index.drinks[id_]] = min(
                max(0, drink.rarity - Rarity.R), RARITIES - 1
            )
            self.run_rules.drink_unlock_levels[self.index.drinks[id_]] = min(drink.unlock_level, ANY_LEVEL)
        for id_, item in self.catalog.items.items():
            with blaming("items", id_):
                passives = self.passives(item.passives)
                write(self.run_rules.items[self.index.items[id_]], labels=_mentioned(item), passives=passives)

    def add(self, table: str, **fields: Any) -> int:
        row = self._claim(table, 1)
        write(self.run_rules[table][row], **fields)
        return row

    def add_once(self, table: str, **fields: Any) -> int:
        key = (table, *(tuple(value) if isinstance(value, list) else value for value in fields.values()))
        if key not in self._known:
            self._known[key] = self.add(table, **fields)
        return self._known[key]

    def rows(self, rows: Iterable[int]) -> Rows:
        key = tuple(rows)
        if key not in self._known:
            _check_size("a list", key)
            first = self._claim("lists", len(key))
            self.run_rules.lists[first : first + len(key)] = key
            self._known[key] = (first, len(key))
        return self._known[key]

    def _claim(self, table: str, count: int) -> int:
        first = self._sizes.get(table, 0)
        if first + count > len(self.run_rules[table]):
            raise GakumasError(f"the data has more than {len(self.run_rules[table])} rows of {table}")
        self._sizes[table] = first + count
        return first

    def row_of(self, section: str, name: str, upgraded: bool = False) -> int:
        id_ = self.catalog.find(section, name)
        if section != "cards":
            return getattr(self.index, section)[id_]
        return self.index.cards[CardKey(id_, int(upgraded and len(self.catalog.cards[id_]) > 1))]

    def _write_card(self, row: int, key: CardKey) -> None:
        """Labels are those of the card before customisation, which is how the game's passives see it."""
        levels, rows = self.catalog.cards[key.id], self.index.cards
        card, options = levels[key.upgrade], levels[-1].customisations
        steps = key.steps or (0,) * len(options)
        customised, prices = [NONE] * MOST_CUSTOMISATIONS, [0] * MOST_CUSTOMISATIONS
        for way, option in enumerate(options if sum(steps) < card.customisation_steps else ()):
            further = key._replace(steps=(*steps[:way], steps[way] + 1, *steps[way + 1 :]))
            if option in card.customisations and further in rows:
                customised[way], prices[way] = (
                    rows[further],
                    self.catalog.customisations[option][steps[way]].price,
                )
        if not 0 <= min(prices) <= max(prices) <= 9999:
            raise GakumasError("a customisation costs from 0 to 9999")
        labels = (
            _labels_of(card, key.upgrade)
            if not key.steps
            else self.run_rules.cards[rows[key._replace(steps=())]].labels
        )
        self._labels.setdefault(key.id, labels)
        better = NONE if key.upgrade else rows.get(key._replace(upgrade=1), NONE)
        self.run_rules.cards[row] = (
            labels,
            rows[CardKey(key.id)],
            better,
            card.rarity - Rarity.R,
            min(card.unlock_level, ANY_LEVEL),
            card.unique,
            customised,
            prices,
        )

    def card_filter(self, words: Sequence[str]) -> tuple[int, Rows]:
        labels = [word for word in words if word in _LABEL_WORDS] if words else [Label.ANY.word]
        ids = [word for word in words if word not in _LABEL_WORDS]
        # No deck can hold a card that is left out, so a filter loses nothing with it.
        cards = [self._card_or_label(id_) for id_ in ids if ("cards", id_) not in self.catalog.left_out]
        return sum({1 << Label.parse(word) for word in labels}), self.rows(cards)

    def _card_or_label(self, word: str) -> int:
        if not self.catalog.matching("cards", word):
            choose("card or label", word, _LABEL_WORDS)
        return self.row_of("cards", word)

    def offer(self, odds: CardOdds, by_style: Iterable[Sequence[Sequence[int]]]) -> int:
        """`by_style` holds, for each style, the candidates of each rarity."""
        if min(odds.weights) < 0 or not any(odds.weights):
            raise GakumasError("weights are 0 or more, and not all 0")
        candidates = [tuple(self.rows(rows) for rows in by_rarity) for by_rarity in by_style]
        key = ("offer", odds, tuple(candidates))
        if key not in self._known:
            row = self._known[key] = self.add("offers", weights=odds.weights, upgrade_chances=odds.upgraded)
            self.run_rules.offers[row].candidates[:] = [list(spans) for spans in candidates]
        return self._known[key]

    def even_offer(self, by_style: Iterable[Sequence[int]], upgraded: bool = False) -> int:
        odds = CardOdds((1, 0, 0), (1000 * upgraded,) * RARITIES)  # type: ignore[arg-type]
        return self.offer(odds, [(rows, (), ()) for rows in by_style])

    def card_offer(self, source: Sequence[str], upgraded: bool = False) -> int:
        name, *words = source
        if name not in self._facts.card_odds and self.catalog.matching("cards", name):
            return self.even_offer([[self.row_of("cards", id_) for id_ in source]] * len(Style), upgraded)
        odds = self._facts.card_odds[choose("card odds", name, self._facts.card_odds)]
        words = [choose("label", word, [*_LABEL_WORDS, *_OWN_STYLES]) for word in words] or [Label.ANY.word]
        odds = replace(odds, upgraded=(1000,) * RARITIES) if upgraded else odds
        return self.offer(odds, [self._ordinary_cards(style, words) for style in Style])

    def _ordinary_cards(self, style: Style, words: Sequence[str]) -> list[list[int]]:
        own = dict(zip(_OWN_STYLES, (style - style % 2, style - style % 2 + 1, style), strict=True))
        labels = {own[word] if word in own else Label.parse(word) for word in words}
        if own.keys() & set(words) and plan_of(style) == Plan.ANOMALY:
            labels.add(Label.PRESERVATION)
        wanted = sum(1 << label for label in labels)
        by_rarity: list[list[int]] = [[] for _ in range(RARITIES)]
        for id_, (card, *_) in self.catalog.cards.items():
            is_offered = (
                card.origin == Origin.ORDINARY and not card.conversion and card.category != Category.TROUBLE
            )
            if (
                is_offered
                and Rarity.R <= card.rarity <= Rarity.SSR
                and suits(card.plan, style)
                and self._labels[id_] & wanted
            ):
                by_rarity[card.rarity - Rarity.R].append(self.index.cards[CardKey(id_)])
        return [sorted(rows, key=lambda row: self.index.card_keys[row].id) for rows in by_rarity]

    def drink_offer(self, name: str) -> int:
        weights = self._facts.drink_odds[choose("drink odds", name, self._facts.drink_odds)]
        drinks = [
            (self.index.drinks[id_], drink)
            for id_, drink in sorted(self.catalog.drinks.items())
            if not drink.hidden
        ]
        rarities = (Rarity.R, Rarity.SR, Rarity.SSR)
        by_style = [
            [
                [row for row, drink in drinks if drink.rarity == rarity and suits(drink.plan, style)]
                for rarity in rarities
            ]
            for style in Style
        ]
        return self.offer(CardOdds(weights), by_style)

    def _item_offer(self, name: str) -> int:
        names = self._facts.item_sets[choose("item set", name, self._facts.item_sets)]
        ids = [
            self.catalog.find("items", name) for name in names if ("items", name) not in self.catalog.left_out
        ]
        return self.even_offer(
            [self.index.items[id_] for id_ in ids if suits(self.catalog.items[id_].plan, style)]
            for style in Style
        )

    def _source(self, effect: RunEffect) -> int:
        if effect.kind in (Kind.CARD_REWARD, Kind.CHANGE_CARD):
            return self.card_offer(effect.source, effect.upgraded)
        if effect.kind in BATTLE_EFFECTS:
            return self._compiler.add_item(f"{effect.kind.word} {len(self.index.item_ids)}", effect.battle)
        name = " ".join(effect.source)
        if effect.kind in _GAINED_SECTIONS:
            return self.row_of(_GAINED_SECTIONS[effect.kind], name, effect.upgraded)
        if effect.kind == Kind.DRINK_REWARD:
            return self.drink_offer(name)
        return self._item_offer(name) if effect.kind == Kind.ITEM_REWARD else NONE

    def effect(self, effect: RunEffect) -> int:
        if effect not in self._known:
            flags = {
                name: getattr(effect, name) for name in ("kind", "value", "random", "optional", "offered")
            }
            targets = self.card_filter(effect.targets)
            self._known[effect] = self.add("effects", source=self._source(effect), targets=targets, **flags)
        return self._known[effect]

    def effects(self, effects: Iterable[RunEffect]) -> Rows:
        return self.rows(map(self.effect, effects))

    def passive(self, passive: Passive) -> int:
        if passive not in self._known:
            copied = ("lesson", "colour", "venue", "stage", "chance", "limit", "every", "level", "until")
            scenarios = {name for scope in passive.scenarios for name in scenarios_named(scope)} or SCENARIOS
            gain = sum(effect.value for effect in passive.do if effect.kind <= Kind.VISUAL)
            self._known[passive] = self.add(
                "passives",
                usual_gain=gain * passive.chance // (1000 * passive.every),
                phase=passive.at,
                least_parameters=passive.parameters,
                most_parameters=passive.most_parameters,
                least_stamina=passive.stamina[0],
                most_stamina=passive.stamina[1],
                least_points=passive.points,
                least_cards=passive.cards,
                counted_cards=self.card_filter(passive.counting),
                scenarios=sum(1 << SCENARIOS.index(name) for name in scenarios),
                stacks=not isinstance(passive, Ability) or passive.stacks,
                card=self.card_filter(passive.card),
                effects=self.effects(passive.do),
                **{name: getattr(passive, name) for name in copied},
            )
        return self._known[passive]

    def passives(self, passives: Iterable[Passive]) -> Rows:
        return self.rows(map(self.passive, passives))

    def events(self, event: RunEvent) -> list[int]:
        """The rows of the events that an entry stands for."""
        if not event.any_colours:
            return [self._event(event)] * event.weight
        orders = itertools.permutations(Colour)
        return [self._event(_recoloured(event, colours)) for colours in orders] * event.weight

    def _event(self, event: RunEvent) -> int:
        choices = self.rows(map(self._choice, event.choices))
        return self.add_once(
            "events", effects=self.effects(event.do), great_effects=self.effects(event.great), choices=choices
        )

    def _choice(self, choice: Choice) -> int:
        if choice not in self._known:
            self._known[choice] = self.add(
                "choices",
                points=choice.points,
                stamina=choice.stamina,
                chance=choice.chance,
                effects=self.effects(choice.do),
                success=self.effects(choice.success),
                failure=self.effects(choice.failure),
                sequel=choice.sequel and self._event(choice.sequel),
            )
        return self._known[choice]

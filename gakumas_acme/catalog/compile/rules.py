"""Turns the model into the engine's tables, and keeps the way back from a row to its entry."""

import contextlib
import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from gakumas_acme.catalog.model.battle import BattleSettings, Card, CardChoice
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.customise import customise
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.quantities import Condition, Search
from gakumas_acme.catalog.model.terms import Event, Occasion, Op, Origin, Stat
from gakumas_acme.catalog.tables import rules as tables
from gakumas_acme.catalog.tables.rules import NO_GROWTH, Rules
from gakumas_acme.errors import GakumasError, unknown_name

_NOT_TABLES = ("settings", "card_traits", "effect_traits", "item_traits", "drink_traits")
# The fields that go into an `EffectRow` as they are.
_EFFECT_FIELDS = (
    "op",
    "times",
    "turns",
    "spend",
    "until",
    "to",
    "fixed",
    "debuff",
    "buff_cost",
    "paying",
    "first_play",
)
_TRIGGER_FIELDS = ("event", "every", "within_turn", "once_a_turn", "from_next_play", "at_least", "occasion")


class CardKey(NamedTuple):
    """`steps` holds the level taken in each of the card's customisations, and is empty if none is."""

    id: str
    upgrade: int = 0
    steps: tuple[int, ...] = ()


@dataclasses.dataclass
class Index:
    """Rows by key. Lists are the other way round, and begin with a placeholder for row 0."""

    cards: dict[CardKey, int] = dataclasses.field(default_factory=dict)
    items: dict[str, int] = dataclasses.field(default_factory=dict)
    drinks: dict[str, int] = dataclasses.field(default_factory=dict)
    gimmicks: dict[str, int] = dataclasses.field(default_factory=dict)
    card_keys: list[CardKey] = dataclasses.field(default_factory=lambda: [CardKey("")])
    item_ids: list[str] = dataclasses.field(default_factory=lambda: [""])
    drink_ids: list[str] = dataclasses.field(default_factory=lambda: [""])
    gimmick_ids: list[str] = dataclasses.field(default_factory=lambda: [""])
    effects: list[Effect] = dataclasses.field(default_factory=lambda: [Effect(Op.GAIN)])
    plain_cards: int = 0  # Card rows below this have no customisation.


def card_of(catalog: Catalog, key: CardKey) -> Card:
    """The card with its customisation applied."""
    card = catalog.cards[key.id][key.upgrade]
    taken = zip(card.customisations, key.steps, strict=False)
    return customise(card, [catalog.customisations[option][level - 1] for option, level in taken if level])


@contextlib.contextmanager
def blaming(section: str, id_: str) -> Iterator[None]:
    """Names the entry in any error."""
    try:
        yield
    except GakumasError as error:
        raise EntryError(section, id_, str(error)) from None


class EntryError(GakumasError):
    def __init__(self, section: str, id_: str, problem: str) -> None:
        super().__init__(f"{section}: {id_}: {problem}")
        self.entry, self.problem = (section, id_), problem


class _Table:
    """Rows on their way into one array of `Rules`."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._dtype, (self._capacity,) = Rules.dtype[name].base, Rules.dtype[name].shape
        self._limits = {
            field: np.iinfo(self._dtype[field]).max
            for field in self._dtype.names or ()
            if self._dtype[field].kind == "i"
        }
        self._rows: list[dict[str, Any]] = [{}]

    def add(self, rows: Sequence[dict[str, Any]]) -> tuple[int, int]:
        """Returns the span of the new rows."""
        if len(self._rows) + len(rows) > self._capacity:
            raise GakumasError(f"the data has more than {self._capacity} rows of {self._name}")
        for field, value in (pair for row in rows for pair in row.items()):
            if field in self._limits and abs(value) > min(self._limits[field], 1_000_000):
                raise GakumasError(f"{value} is too large for `{field}`")
        self._rows += rows
        return len(self._rows) - len(rows), len(rows)

    def write(self, rules: Rules) -> None:
        array = getattr(rules, self._name)[: len(self._rows)]
        for field in self._dtype.names or ("",):
            column = array[field] if field else array
            blank = column[0].tolist()
            column[:] = [row.get(field, blank) for row in self._rows]


class Compiler:
    """Compiles a catalogue. Add any effect lists of your own with `add_item`, then call `finish`."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.index = Index()
        self._tables = {name: _Table(name) for name in Rules.dtype.names or () if name not in _NOT_TABLES}
        self._known: dict[Any, Any] = {}
        self._identities = {id_: number for number, id_ in enumerate(catalog.cards, start=1)}
        self._number_cards()
        for id_, choices in catalog.pools.items():
            with blaming("pools", id_):
                if not [catalog.find_card(choice) for choice in choices]:
                    raise GakumasError("a pool needs at least one card")
        for key in self.index.card_keys[1:]:
            with blaming("cards", key.id):
                self._add_card(key)
        for id_, item in catalog.items.items():
            with blaming("items", id_):
                self.add_item(id_, item.effects, item.origin == Origin.IDOL)
        for number, (id_, drink) in enumerate(catalog.drinks.items()):
            with blaming("drinks", id_):
                row = {"effects": self._effects(drink.effects), "features": self.index.plain_cards + number}
                self.index.drinks[id_] = self._tables["drinks"].add([row])[0]
                self.index.drink_ids.append(id_)
        for id_, gimmicks in catalog.gimmicks.items():
            with blaming("gimmicks", id_):
                ordered = sorted(gimmicks, key=lambda gimmick: gimmick.turn)
                effects, turns = (
                    zip(*((g.effect, g.turn) for g in ordered), strict=True) if ordered else ((), ())
                )
                first, count = self._effects(effects, turns)
                self.index.gimmicks[id_] = self._tables["gimmicks"].add([{"first": first, "count": count}])[0]
                self.index.gimmick_ids.append(id_)

    def add_item(self, id_: str, effects: tuple[Effect, ...], is_signature: bool = False) -> int:
        """Returns the row of `Rules.items`. Anything that runs effects as a battle begins can be one."""
        row = {"effects": self._effects(effects), "is_signature": is_signature}
        self.index.items[id_] = self._tables["items"].add([row])[0]
        self.index.item_ids.append(id_)
        return self.index.items[id_]

    def finish(self) -> Any:
        """Returns an array of one `Rules` record."""
        rules = Rules.zeros(1)
        for table in self._tables.values():
            table.write(rules[0])
        with blaming("settings", "battle"):
            _write_settings(rules[0].settings, self.catalog.settings[self.catalog.find("settings", "battle")])
        return rules

    def _number_cards(self) -> None:
        cards, keys = self.catalog.cards, self.index.card_keys
        keys += [CardKey(id_, upgrade) for id_, levels in cards.items() for upgrade in range(len(levels))]
        self.index.plain_cards = len(keys)
        for id_, levels in cards.items():
            with blaming("cards", id_):
                keys += self._customised_keys(id_, levels)
        self.index.cards = {key: row for row, key in enumerate(keys) if row}

    def _customised_keys(self, id_: str, levels: tuple[Card, ...]) -> Iterator[CardKey]:
        options = self.catalog.customisations
        for upgrade, card in enumerate(levels):
            if unknown := [option for option in card.customisations if option not in options]:
                raise unknown_name("customisation", unknown[0], options)
            for steps in itertools.product(*(range(len(options[id_]) + 1) for id_ in card.customisations)):
                if 0 < sum(steps) <= card.customisation_steps:
                    yield CardKey(id_, upgrade, steps)

    def _add_card(self, key: CardKey) -> None:
        card, rows = card_of(self.catalog, key), self.index.cards
        copied = ("plan", "rarity", "category", "tag", "once", "opening", "unique")
        row = {
            "effects": self._effects(card.effects),
            "passives": self._effects(card.passives),
            "identity": self._identities[key.id],
            "plain": rows[key._replace(steps=())],
            "upgraded": rows.get(key._replace(upgrade=key.upgrade + 1), rows[key]),
            "cost": card.cost.amount,
            "cost_stat": card.cost.stat,
            "cost_growth": card.cost.growth,
            "requires": self._condition(card.requires),
            "groups": _mask(card.groups, 0),
            "upgrade": key.upgrade,
        }
        self._tables["cards"].add([row | {field: getattr(card, field) for field in copied}])

    def _effects(self, effects: tuple[Effect, ...], turns: tuple[int, ...] = ()) -> tuple[int, int]:
        if len(effects) > tables.EFFECTS_PER_LIST:
            raise GakumasError(f"a list can hold at most {tables.EFFECTS_PER_LIST} effects")
        span = self._known.get((effects, turns))
        if span is None:
            timed = itertools.zip_longest(effects, turns, fillvalue=0)
            rows = [self._effect(effect) | {"gimmick_turn": turn} for effect, turn in timed]  # type: ignore[arg-type]
            self.index.effects += effects
            span = self._known[effects, turns] = self._tables["effects"].add(rows)
        return span

    def _effect(self, effect: Effect) -> dict[str, Any]:
        row = {field: getattr(effect, field) for field in _EFFECT_FIELDS}
        due = Event.TURN_END if effect.at_turn_end else Event.TURN_NUMBER
        row |= vars(effect.amount) | {
            "stat": effect.stance if effect.op == Op.STANCE else effect.stat,
            "condition": self._condition(effect.condition),
            "search": self._search(effect.per or effect.cards),
            "per_card": effect.per is not None,
            "value_growth": NO_GROWTH if effect.value_growth is None else effect.value_growth,
            "ratio_growth": NO_GROWTH if effect.ratio_growth is None else effect.ratio_growth,
            "event": due if effect.op == Op.DELAY else Event.NEVER,
            "occasion": Occasion.ANY,
        }
        if effect.counting:
            row.update(counting=effect.counting.of, counting_permil=effect.counting.permil)
        if trigger := effect.trigger:
            row |= {field: getattr(trigger, field) for field in _TRIGGER_FIELDS}
            row["stat"] = trigger.stat or Stat.SCORE
            row["search"] = self._search(trigger.cards)
            row["trigger_condition"] = self._condition(trigger.condition)
        if effect.do:
            row["first"], row["count"] = self._effects(effect.do)
        elif effect.by:
            row["first"], row["count"] = self._once(effect.by, "grows", [vars(grow) for grow in effect.by])
        elif effect.card:
            row["first"], row["count"] = self._pool(effect)
        return row

    def _pool(self, effect: Effect) -> tuple[int, int]:
        catalog = self.catalog
        if effect.op == Op.PLAY or effect.card in catalog.pools:
            choices = catalog.pools[catalog.find("pools", effect.card)]
        else:
            choices = (CardChoice(effect.card, effect.upgrade_level),)
        found = map(catalog.find_card, choices)
        return self._once(
            choices, "pooled", [{"": self.index.cards[CardKey(c.id, c.upgrade)]} for c in found]
        )

    def _condition(self, condition: Condition | None) -> int:
        if condition is None:
            return 0
        row = {field: getattr(condition, field) for field in ("stat", "at_most", "negated")}
        row |= vars(condition.amount) | {"search": self._search(condition.cards)}
        return self._once(condition, "conditions", [row])[0]

    def _search(self, search: Search | None) -> int:
        if search is None:
            return 0
        # A card that was left out is in no deck, so a search for it rightly finds nothing.
        ids = [
            -1
            if ("cards", id_) in self.catalog.left_out
            else self._identities[self.catalog.find("cards", id_)]
            for id_ in search.ids
        ]
        masks = ("piles", "upgrades", "rarities", "categories", "plans", "tags")
        row = {field: _mask(getattr(search, field), -1) for field in masks}
        row |= {
            field: getattr(search, field) for field in ("min_cost", "max_cost", "count", "pick", "itself")
        }
        unfiltered = Search(search.piles, search.itself, pick=search.pick, count=search.count)
        row |= {"groups": _mask(search.groups, 0), "is_filtered": search != unfiltered}
        return self._once(
            search, "searches", [row | {"ids": ids + [0] * (tables.IDS_PER_SEARCH - len(ids))}]
        )[0]

    def _once(self, key: Any, table: str, rows: list[dict[str, Any]]) -> tuple[int, int]:
        if (table, key) not in self._known:
            self._known[table, key] = self._tables[table].add(rows)
        return self._known[table, key]


def _mask(values: Sequence[int], if_empty: int) -> int:
    return sum({1 << value for value in values}) or if_empty


def _write_settings(row: tables.SettingsRow, settings: BattleSettings) -> None:
    costs = settings.whim_costs
    if not (
        0 < settings.hand_limit <= tables.HAND_CAPACITY and 0 < settings.hold_limit < tables.HAND_CAPACITY
    ):
        raise GakumasError(f"the hand holds 1 to {tables.HAND_CAPACITY} cards, and the hold fewer")
    if not 0 < len(costs) <= len(row.whim_costs):
        raise GakumasError(f"give 1 to {len(row.whim_costs)} whim costs")
    for field, value in vars(settings).items():
        if not 0 <= np.min(value) <= np.max(value) <= 100_000:
            raise GakumasError(f"`{field}` must be from 0 to 100000")
        if field != "whim_costs":
            setattr(row, field, value)
    row.whim_cost_count = len(costs)
    row.whim_costs[: len(costs)] = costs

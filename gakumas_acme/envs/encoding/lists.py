"""The optional part of an observation, which lists one by one what `state` only sums."""

from enum import auto
from typing import Annotated, Any

import numpy as np
from dm_env import specs

from gakumas_acme.battle.state import CARD_CAPACITY, DRINK_CAPACITY, Battle, Source
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Event, Op, Pile, Stat
from gakumas_acme.catalog.tables.rules import HAND_CAPACITY, Rules
from gakumas_acme.catalog.tables.traits import Trait
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.records import Array, Code, Int16, Record
from gakumas_acme.envs.encoding.battle import clamp
from gakumas_acme.envs.game import PLANNING, Game, between_battles
from gakumas_acme.produce.state import MOST_CARDS, Run

# Any more than these are added to the last row.
_LASTING_ROWS, _ITEM_ROWS = 48, 32
_TRAIT_COUNT = int(Trait.COST)


class LastingColumn(Code):
    """A row of `lasting_effects` starts with these, and goes on with the traits of one activation."""

    COUNT = auto()  # How many effects the row stands for.
    TURNS = auto()  # Left, or until a delay is due. 0 for no limit.
    TIMES = auto()  # Activations left. 0 for no limit.
    COUNTED = auto()  # Events since it last fired.
    FROM_ITEM = auto()
    BY_TURN = auto()
    BY_PLAY = auto()
    BY_GAIN = auto()
    BY_OTHER = auto()
    DELAY = auto()
    REPEAT = auto()
    WAIVER = auto()
    BAN = auto()
    MODIFIER = auto()


_TRAITS = tuple(trait.word for trait in Trait)[:_TRAIT_COUNT]
LASTING_COLUMNS = (*(column.word for column in LastingColumn), *_TRAITS)
ITEM_COLUMNS = ("count", *_TRAITS)
_FIRST_LASTING_TRAIT = len(LastingColumn)


class _Lists(Record):
    """All but the last two hold rows of the card features, in falling order, and then zeros."""

    draw_pile_cards: Annotated[Array[Int16], CARD_CAPACITY]
    hand_cards: Annotated[Array[Int16], HAND_CAPACITY]
    discard_cards: Annotated[Array[Int16], CARD_CAPACITY]
    lost_cards: Annotated[Array[Int16], CARD_CAPACITY]
    hold_cards: Annotated[Array[Int16], HAND_CAPACITY]
    deck_cards: Annotated[Array[Int16], MOST_CARDS]
    drinks: Annotated[Array[Int16], DRINK_CAPACITY]
    lasting_effects: Annotated[Array[Array[Int16]], _LASTING_ROWS, len(LASTING_COLUMNS)]
    items: Annotated[Array[Array[Int16]], _ITEM_ROWS, len(ITEM_COLUMNS)]


LIST_KEYS: tuple[str, ...] = _Lists.dtype.names or ()


def lists_spec(data: GameData) -> dict[str, specs.BoundedArray]:
    rows, amounts = (0, len(data.card_features) - 1), (np.iinfo(np.int16).min, np.iinfo(np.int16).max)
    shapes = {key: _Lists.dtype[key].shape for key in LIST_KEYS}
    return {
        key: specs.BoundedArray(shape, np.int16, *(rows if len(shape) == 1 else amounts), name=key)
        for key, shape in shapes.items()
    }


@compiled
def _insert(rows: Array[Int16], row: int) -> None:
    """Keeps the list sorted, so that it tells nothing of the order in which its entries were found."""
    for place in range(len(rows)):
        if rows[place] < row:
            rows[place], row = row, rows[place]
        if not row:
            return


@compiled
def _add_traits(row: Array[Int16], start: int, traits: Array[Int16]) -> None:
    for trait in range(_TRAIT_COUNT):
        row[start + trait] = clamp(row[start + trait] + traits[trait])


@compiled
def _add_item(lists: _Lists, place: int, rules: Rules, item: int) -> None:
    row = lists.items[min(place, _ITEM_ROWS - 1)]
    row[0] += 1
    _add_traits(row, 1, rules.item_traits[item])


@compiled
def _list_pile(rows: Array[Int16], battle: Battle, rules: Rules, pile: int) -> None:
    for card in range(battle.card_count):
        if battle.cards[card].pile == pile:
            _insert(rows, rules.cards[battle.cards[card].row].plain)


@compiled
def _kind_column(op: int, event: int) -> int:
    if op == Op.WHEN:
        return (
            LastingColumn.BY_TURN
            + (event > Event.SKIP)
            + (event > Event.AFTER_PLAY)
            + (event > Event.BUFF_COST)
        )
    if op == Op.DELAY:
        return LastingColumn.DELAY
    if op == Op.REPEAT:
        return LastingColumn.REPEAT
    if op == Op.WAIVE:
        return LastingColumn.WAIVER
    if op == Op.BAN:
        return LastingColumn.BAN
    if op == Op.GAIN:
        return LastingColumn.MODIFIER
    raise ValueError("no column stands for this kind of lasting effect")


@compiled
def _list_lasting(lists: _Lists, battle: Battle, rules: Rules) -> None:
    """Oldest first, which is the order in which they fire. An item is listed while it has an effect in force."""
    listed, items, last_item = 0, 0, 0
    for index in range(battle.lasting_count):
        lasting = battle.lasting[index]
        if lasting.times == 0 or lasting.passive:
            continue
        row = lists.lasting_effects[min(listed, _LASTING_ROWS - 1)]
        listed += 1
        row[LastingColumn.COUNT] += 1
        row[LastingColumn.TURNS] = max(
            0, lasting.turns - (battle.stats[Stat.TURN] if lasting.op == Op.DELAY else 0)
        )
        row[LastingColumn.TIMES], row[LastingColumn.COUNTED] = max(0, lasting.times), lasting.counted
        row[LastingColumn.FROM_ITEM] += lasting.source == Source.ITEM
        row[_kind_column(lasting.op, lasting.event)] += 1
        _add_traits(row, _FIRST_LASTING_TRAIT, rules.effect_traits[lasting.effect])
        # An item's own effects are installed one after another. What they install later is not the item.
        own = rules.items[lasting.source_row if lasting.source == Source.ITEM else 0].effects
        if own.first <= lasting.effect < own.first + own.count and lasting.source_row != last_item:
            _add_item(lists, items, rules, lasting.source_row)
            items, last_item = items + 1, lasting.source_row


@compiled
def _list_battle(lists: _Lists, battle: Battle, rules: Rules) -> None:
    _list_pile(lists.draw_pile_cards, battle, rules, Pile.DRAW)
    _list_pile(lists.hand_cards, battle, rules, Pile.HAND)
    _list_pile(lists.discard_cards, battle, rules, Pile.DISCARD)
    _list_pile(lists.lost_cards, battle, rules, Pile.LOST)
    _list_pile(lists.hold_cards, battle, rules, Pile.HOLD)
    for drink in battle.drinks:
        if drink:
            _insert(lists.drinks, rules.drinks[drink].features)
    _list_lasting(lists, battle, rules)


@compiled
def _list_belongings(lists: _Lists, run: Run, rules: Rules) -> None:
    for slot in range(run.drink_count):
        _insert(lists.drinks, rules.drinks[run.drinks[slot]].features)
    for index in range(run.item_count):
        _add_item(lists, index, rules, run.items[index])
    for index in range(run.battle_effect_count):
        _add_item(lists, run.item_count + index, rules, run.battle_effects[index].value)


@entry_point
def _fill(found: Array[_Lists], games: Array[Game], rules: Array[Rules]) -> None:
    for index in range(len(games)):
        game, lists = games[index], found[index]
        for place in range(game.run.card_count if game.assignment.mode == PLANNING else 0):
            _insert(lists.deck_cards, rules[0].cards[game.run.deck[place]].plain)
        if between_battles(game):
            _list_belongings(lists, game.run, rules[0])
        else:
            _list_battle(lists, game.run.battle, rules[0])


def encode_lists(games: Any, data: GameData) -> dict[str, np.ndarray]:
    found = _Lists.zeros(len(games))
    _fill(found, games, data.rule_array)
    return {key: np.ascontiguousarray(found[key]) for key in LIST_KEYS}

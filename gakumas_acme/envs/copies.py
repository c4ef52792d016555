"""Copies the parts of `Game` records that are in use, which is about an eighth of each.

A record's lists have room for the largest game. Past their counts they hold whatever was there before, which the
rules never read, but which can give away an earlier shuffle. A field that is not named here is copied whole.
"""

import collections
import contextlib
import weakref
from collections.abc import Iterator
from typing import Any

import numpy as np

from gakumas_acme.catalog.model.terms import Pile
from gakumas_acme.compiled.jit import entry_point
from gakumas_acme.compiled.records import Array, Int32, Record, UInt8, UInt64
from gakumas_acme.envs.game import Game

# Each list, and the field that counts its entries. A number is a place in an array.
LISTS = {
    "assignment.idols": "assignment.idol_count",
    "run.deck": "run.card_count",
    "run.drinks": "run.drink_count",
    "run.items": "run.item_count",
    "run.passives": "run.passive_count",
    "run.battle_effects": "run.battle_effect_count",
    "run.discounts": "run.discount_count",
    "run.exclusions": "run.exclusion_count",
    "run.agenda": "run.work_count",
    "run.options": "run.option_count",
    "run.battle.hand": f"run.battle.pile_sizes.{Pile.HAND}",
    "run.battle.hold": f"run.battle.pile_sizes.{Pile.HOLD}",
    "run.battle.draw_pile": f"run.battle.pile_sizes.{Pile.DRAW}",
    "run.battle.cards": "run.battle.card_count",
    "run.battle.lasting": "run.battle.lasting_count",
    "run.battle.frames": "run.battle.depth",
    "run.battle.plays": "run.battle.play_count",
    "run.battle.options": "run.battle.option_count",
    "run.battle.picked": "run.battle.picked_count",
}
# The rules read these only after writing them, or after a caller has.
_SCRATCH = ("preview", "run.battle.hit", "run.battle.script")
_GAME_BYTES = Game.dtype.itemsize
_WORD = 8
# Below this many bytes, copying a whole list is quicker than reading its count.
_SHORT_LIST = 256
# The system's allocator gives larger blocks than 32 MB back at once, and new pages cost more than a step. So the
# memory of the last few such batches to be dropped is kept for the next ones.
_RECYCLED_BYTES = range(1 << 24, 1 << 30)
_spare: collections.deque[np.ndarray] = collections.deque(maxlen=3)


class _Stretch(Record):
    """Some bytes that are always in use, and then a list. Offsets are in bytes from the game's start."""

    start: Int32
    list_start: Int32
    count_at: Int32
    entry_bytes: Int32
    capacity: Int32


def _locate(path: str) -> tuple[int, Any]:
    """The offset and the type of a field of `Game`."""
    offset = 0
    dtype: Any = Game.dtype
    for name in path.split("."):
        dtype, within = (
            (dtype.base, int(name) * dtype.base.itemsize) if name.isdigit() else dtype.fields[name]
        )
        offset += within
    return offset, dtype


def _plan(longer_than: int) -> Any:
    """The stretches that cover a game, leaving out the unused parts that have more bytes than this."""
    stretches, start = [], 0
    for path in sorted((*LISTS, *_SCRATCH), key=lambda path: _locate(path)[0]):
        offset, dtype = _locate(path)
        if dtype.itemsize > longer_than:
            counted = (
                (_locate(LISTS[path])[0], dtype.base.itemsize, *dtype.shape) if path in LISTS else (0, 0, 0)
            )
            stretches.append((start, offset, *counted))
            start = offset + dtype.itemsize
    return np.array([*stretches, (start, _GAME_BYTES, 0, 0, 0)], _Stretch.dtype)


def _field_bytes(dtype: np.dtype) -> Any:
    """255 for each byte of this type that belongs to a field, and 0 for the padding between fields."""
    if not dtype.base.fields:
        return np.full(dtype.itemsize, 255, np.uint8)
    entry = np.zeros(dtype.base.itemsize, np.uint8)
    for inner, offset, *_ in dtype.base.fields.values():
        entry[offset : offset + inner.itemsize] = _field_bytes(inner)
    return np.tile(entry, dtype.itemsize // len(entry))


_EXACT, _QUICK, _FIELD_BYTES = _plan(0), _plan(_SHORT_LIST), _field_bytes(Game.dtype)
_GAME_WORDS = _GAME_BYTES // _WORD


@entry_point
def _copy_words(
    target: Array[UInt64], source: Array[UInt64], picks: Array[int], plan: Array[_Stretch]
) -> None:
    for index in range(len(picks)):
        into, game = target[index * _GAME_WORDS :], source[picks[index] * _GAME_WORDS :]
        for number in range(len(plan)):
            stretch = plan[number]
            # Every count fits in 16 bits.
            count = np.int64(game[stretch.count_at >> 3] >> np.uint64(8 * (stretch.count_at & 7))) & 0xFFFF
            for word in range(stretch.start >> 3, stretch.list_start + count * stretch.entry_bytes + 7 >> 3):
                into[word] = game[word]


@entry_point
def _copy_fields(
    target: Array[UInt8], source: Array[UInt8], fields: Array[UInt8], plan: Array[_Stretch]
) -> None:
    for first in range(0, len(source), _GAME_BYTES):
        into, game = target[first:], source[first:]
        for number in range(len(plan)):
            stretch = plan[number]
            count = np.int64(game[stretch.count_at]) + 256 * np.int64(game[stretch.count_at + 1])
            for byte in range(stretch.start, stretch.list_start + count * stretch.entry_bytes):
                into[byte] = game[byte] & fields[byte]


def _take_spare(size: int) -> np.ndarray:
    """Spare memory that fits, or else new memory. What does not fit is given back to the system."""
    with contextlib.suppress(IndexError):
        while True:
            if size <= len(memory := _spare.pop()) <= 2 * size:
                return memory
    return np.empty(size, np.uint8)


def empty_games(count: int) -> Any:
    """Room for games, holding whatever the memory held before."""
    size = count * _GAME_BYTES
    if size not in _RECYCLED_BYTES:
        # Given a type with so many fields, `np.empty` takes longer than a step.
        return np.frombuffer(np.empty(size, np.uint8), Game.dtype)
    memory = _take_spare(size)
    # Through a memoryview, every view of `games` keeps `games` alive, and not only the memory beneath it.
    games = np.frombuffer(memory.data, Game.dtype, count)
    weakref.finalize(games, _spare.append, memory)
    return games


def copy_games(games: Any, picks: Any, into: Any = None) -> Any:
    """The games at these places, which must exist. What is not in use is left as the memory had it."""
    if into is None:
        into = empty_games(len(picks))
    _copy_words(into.view(np.uint64), games.view(np.uint64), picks, _QUICK)
    return into


def tidy_games(games: Any) -> Any:
    """A copy in which every byte that is not in use is 0, so that equal games have equal bytes."""
    tidy: Any = np.frombuffer(np.zeros(games.nbytes, np.uint8), Game.dtype)
    _copy_fields(tidy.view(np.uint8), games.view(np.uint8), _FIELD_BYTES, _EXACT)
    tidy["outcome"][~tidy["is_finished"]] = 0  # It is that of an earlier episode.
    return tidy


def overfull_lists(games: Any) -> Iterator[str]:
    """The lists whose count, in some game, is not one that they can hold."""
    for path, count in LISTS.items():
        offset, dtype = _locate(count)
        counts: Any = np.ndarray(len(games), dtype, games, offset, (_GAME_BYTES,))
        if not 0 <= counts.min() <= counts.max() <= _locate(path)[1].shape[0]:
            yield path

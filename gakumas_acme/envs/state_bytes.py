"""The stored form of a `GameState`: a title, a line of JSON, the compressed records, and a checksum of all three."""

import functools
import hashlib
import json
import zlib
from typing import Any, NamedTuple

import numpy as np

from gakumas_acme.catalog import sources
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.compiled.digests import source_digest
from gakumas_acme.envs import stepping
from gakumas_acme.envs.copies import overfull_lists, tidy_games
from gakumas_acme.envs.game import Game
from gakumas_acme.envs.stepper import check_size
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.versions import check_version

STATE_VERSION = 1
_TITLE = b"gakumas-acme state\n"
_CHECKSUM_BYTES = hashlib.sha256().digest_size


class StoredState(NamedTuple):
    games: Any
    is_batch: bool
    card_lists: bool


@functools.cache
def _rules_digest() -> str:
    """A record means something only to the code that plays it and that numbers the rows of the data."""
    return source_digest(stepping.__name__) + source_digest(sources.__name__)


def encode_state(state: StoredState, data: GameData) -> bytes:
    header = {
        "version": STATE_VERSION,
        "rules": _rules_digest(),
        "data": data.digest,
        "games": len(state.games),
        "is_batch": state.is_batch,
        "card_lists": state.card_lists,
    }
    records = zlib.compress(tidy_games(state.games).tobytes())
    content = _TITLE + json.dumps(header).encode() + b"\n" + records
    return content + hashlib.sha256(content).digest()


def decode_state(blob: bytes, data: GameData) -> StoredState:
    """Compiled code checks no index, so nothing is returned that has not passed every check here."""
    if not isinstance(blob, bytes | bytearray | memoryview) or bytes(blob[: len(_TITLE)]) != _TITLE:
        raise GakumasError("these are not the bytes of a game state, which `GameState.to_bytes` gives")
    content, checksum = bytes(blob[:-_CHECKSUM_BYTES]), bytes(blob[-_CHECKSUM_BYTES:])
    if hashlib.sha256(content).digest() != checksum:
        raise GakumasError("the game state is damaged: its bytes were changed or cut short")
    line, _, records = content.removeprefix(_TITLE).partition(b"\n")
    header = json.loads(line)
    check_version("the game state", header["version"], STATE_VERSION)
    if header["rules"] != _rules_digest():
        raise GakumasError(
            "the game state was saved under other rules; load it with the release that saved it"
        )
    if header["data"] != data.digest:
        raise GakumasError(
            f"the game state was saved with other data ({header['data']}) than {data.description} ({data.digest})"
        )
    size = check_size(header["games"]) * Game.dtype.itemsize
    memory = bytearray(zlib.decompressobj().decompress(records, size + 1))
    if len(memory) != size or any(overfull_lists(games := np.frombuffer(memory, Game.dtype))):
        raise GakumasError("the game state is damaged: it holds no valid games")
    return StoredState(games, header["is_batch"], header["card_lists"])

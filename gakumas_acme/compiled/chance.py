"""Random streams (SplitMix64) that live inside a game's record, so that a copy continues identically."""

import numpy as np

from gakumas_acme.compiled.jit import compiled
from gakumas_acme.compiled.records import Record, UInt64

_STRIDE = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIXER = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIXER = np.uint64(0x94D049BB133111EB)


class Stream(Record):
    position: UInt64


@compiled
def _scramble(value: UInt64) -> UInt64:
    value = (value ^ (value >> np.uint64(30))) * _FIRST_MIXER
    value = (value ^ (value >> np.uint64(27))) * _SECOND_MIXER
    return value ^ (value >> np.uint64(31))


@compiled
def derive(seed: int, purpose: int) -> int:
    """An unrelated seed for each purpose. Seeds and purposes are never negative."""
    mixed = _scramble(_scramble(np.uint64(seed) + _STRIDE) + np.uint64(purpose) * _STRIDE)
    return int(np.int64(mixed >> np.uint64(1)))


@compiled
def seed_stream(stream: Stream, seed: int, purpose: int) -> None:
    stream.position = np.uint64(derive(seed, purpose))


@compiled
def next_seed(stream: Stream) -> int:
    """63 random bits."""
    stream.position += _STRIDE
    return int(np.int64(_scramble(stream.position) >> np.uint64(1)))


@compiled
def below(stream: Stream, bound: int) -> int:
    """A whole number from 0 to `bound` - 1, for bounds under 2**31."""
    return ((next_seed(stream) >> 31) * bound) >> 32


@compiled
def uniform(stream: Stream) -> float:
    """A number from 0 up to 1."""
    return (next_seed(stream) >> 10) * 2.0**-53


@compiled
def happens(stream: Stream, permil: int) -> bool:
    return below(stream, 1000) < permil

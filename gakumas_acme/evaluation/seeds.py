"""Three ranges of seeds that never meet, so that no result is measured on games that shaped it."""

import zlib

import numpy as np

REPORT = range(0, 2**29)
SELECTION = range(2**29, 2**30)
TRAINING = range(2**30, 2**31)


def first(seeds: range, count: int) -> np.ndarray:
    return np.array(seeds[:count], np.int64)


def derive(*names: object) -> int:
    """A seed for one purpose, which does not depend on what else the run has drawn."""
    return zlib.crc32(repr(names).encode())


def for_training(seed: int, count: int) -> np.ndarray:
    return TRAINING.start + np.random.default_rng(seed).choice(len(TRAINING), count, replace=False)

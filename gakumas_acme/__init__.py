"""An exact, fast simulator of Gakuen iDOLM@STER's lessons, exams and produce runs, as dm_env environments.

Importing this package loads nothing heavy: the rules load with the first environment, and JAX only to train.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from gakumas_acme.errors import GakumasError

if TYPE_CHECKING:
    from gakumas_acme.catalog.sources import Source
    from gakumas_acme.envs.batch import BatchEnvironment
    from gakumas_acme.envs.single import Environment

__all__ = ["GakumasError", "make", "make_batch"]

_Packs = Sequence[str | os.PathLike[str]]


def make(
    mode: str = "exam",
    scenario: str = "first_star_regular",
    stage: str = "final",
    seed: int | None = 0,
    data: Source = None,
    packs: _Packs = (),
    **options: Any,
) -> Environment:
    """One game, as a `dm_env.Environment`.

    Args:
        seed: Fixes every episode. None draws one.
        data: A folder of master data, a pack, or `builtin`. By default, what you imported, else `builtin`.
        packs: Packs of your own to lay over the data.
        options: Other fields of `Task`, such as `exam_reward_mode`, `idol` and `loadouts`.
    """
    task, loaded = _prepare(data, packs, mode=mode, scenario=scenario, stage=stage, **options)
    from gakumas_acme.envs.single import Environment

    return Environment(loaded, task, seed)


def make_batch(
    size: int,
    mode: str = "exam",
    scenario: str = "first_star_regular",
    stage: str = "final",
    seed: int | None = 0,
    data: Source = None,
    packs: _Packs = (),
    threads: int | None = None,
    **options: Any,
) -> BatchEnvironment:
    """Many games that step in one call, on up to `threads` cores. Game i is `make` with the seed `seed + i`."""
    task, loaded = _prepare(data, packs, mode=mode, scenario=scenario, stage=stage, **options)
    from gakumas_acme.envs.batch import BatchEnvironment

    return BatchEnvironment(loaded, [task], size, seed, threads)


def _prepare(data: Source, packs: _Packs, **fields: Any) -> tuple[Any, Any]:
    """Finds users' mistakes before the rules are compiled."""
    from gakumas_acme.catalog.sources import load_data
    from gakumas_acme.envs.task import Task

    packs = [packs] if isinstance(packs, str | os.PathLike) else packs
    return Task.from_fields(fields), load_data(data, packs)

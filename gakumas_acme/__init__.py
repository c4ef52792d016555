"""An exact, fast simulator of Gakuen iDOLM@STER's lessons, exams and produce runs, as dm_env environments.

Importing this package loads nothing heavy: the rules load with the first environment, and JAX only to train.
"""

from __future__ import annotations

import numbers
import os
import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gakumas_acme.advice.budget import SEARCH_RUNS, Budget, StoppedError
from gakumas_acme.errors import GakumasError

if TYPE_CHECKING:
    import threading

    from gakumas_acme.advice.accounts.results import AccountAdvice
    from gakumas_acme.advice.results import DeckAdvice, PositionAdvice
    from gakumas_acme.advice.runs.results import RunAdvice
    from gakumas_acme.agents.parts import Code
    from gakumas_acme.catalog.game_data import GameData
    from gakumas_acme.catalog.sources import Source
    from gakumas_acme.envs.batch import BatchEnvironment
    from gakumas_acme.envs.single import Environment
    from gakumas_acme.envs.state import GameState
    from gakumas_acme.evaluation.compare import Players

__all__ = [
    "GakumasError",
    "GameState",
    "StoppedError",
    "advise",
    "evaluate",
    "make",
    "make_batch",
    "optimise",
]

MOST_EPISODES, MOST_SEED = 10_000_000, 2**31  # For an evaluation.

_Packs = Sequence[str | os.PathLike[str]]
_Document = str | os.PathLike[str] | Mapping[str, Any]


def __getattr__(name: str) -> Any:
    if name != "GameState":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from gakumas_acme.envs.state import GameState  # Here, because importing it loads the compiled rules.

    return GameState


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


def evaluate(
    players: Players,
    *,
    episodes: int = 1000,
    seed: int = 0,
    data: Source = None,
    packs: _Packs = (),
    save_transitions: str | os.PathLike[str] | None = None,
    code: Sequence[Code] = (),
    **options: Any,
) -> list[dict[str, Any]]:
    """The `results` of `gakumas-acme evaluate --json`: one for each player, and for each loadout if there are any.

    Args:
        players: One player, a list of them, or a dict of them by name. Each is what `--player` takes, or
            an object with `act(envs, timestep)`.
        seed: The first game's seed. The others count up from it.
        save_transitions: A new folder to export the games to, for offline RL.
        code: Your networks and observation wrappers, for the checkpoints that were trained with them.
        options: What to play, as for `make`.
    """
    _check_whole("episodes", episodes, 1, MOST_EPISODES)
    _check_whole("seed", seed, 0, MOST_SEED)
    task, loaded = _prepare(data, packs, **options)
    import numpy as np

    from gakumas_acme.evaluation import compare
    from gakumas_acme.evaluation.factory import GameFactory

    factory, seeds = GameFactory(loaded, code=code), seed + np.arange(episodes, dtype=np.int64)
    folder = Path(save_transitions).expanduser() if save_transitions else None
    return compare.evaluate(factory, players, factory.named_tasks(task), seeds, folder)[0]


def advise(
    question: _Document,
    *,
    seed: int = 0,
    language: str = "en",
    data: Source = None,
    packs: _Packs = (),
    simulations: int = Budget.simulations,
    games: int = Budget.games,
    runs: int = Budget.runs,
) -> PositionAdvice | DeckAdvice | RunAdvice:
    """What `gakumas-acme advise --json` prints. `question` is a file's path, or the mapping that one holds."""
    from gakumas_acme.advice import answer
    from gakumas_acme.advice.asking import read_any_question

    _check_whole("seed", seed, 0, 2**62)
    asked, budget = read_any_question(*_read(question)), Budget(simulations, games, runs=runs)
    return answer.advise(asked, _load(data, packs), budget, seed, language)


def optimise(
    collection: _Document,
    *,
    seed: int = 0,
    language: str = "en",
    data: Source = None,
    packs: _Packs = (),
    runs: int = SEARCH_RUNS,
    progress: Callable[[int, int], object] | None = None,
    stop: threading.Event | None = None,
) -> AccountAdvice:
    """What `gakumas-acme optimise --json` prints. `collection` is a file's path, or the mapping that one holds.

    Args:
        progress: Is called in this thread with the runs played so far and the runs in all.
        stop: Once another thread, or `progress`, sets it, this raises `StoppedError`.
    """
    from gakumas_acme.advice.accounts import search
    from gakumas_acme.advice.accounts.question import read_collection

    _check_whole("seed", seed, 0, 2**62)
    owned = read_collection(*_read(collection))
    return search.optimise(owned, _load(data, packs), runs, seed, language, progress, stop)


def _check_whole(name: str, value: object, least: int, most: int) -> None:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral) or not least <= int(value) <= most:
        raise GakumasError(f"`{name}` must be a whole number from {least} to {most:,}, not {value!r}")


def _read(document: _Document) -> tuple[Any, str]:
    """Its content, and what errors call it."""
    from gakumas_acme.files.documents import read_document

    if isinstance(document, str | os.PathLike):
        return read_document(Path(document)), os.fspath(document)
    return dict(document), "the mapping"


def _load(data: Source, packs: _Packs) -> GameData:
    from gakumas_acme.catalog.sources import load_data

    return load_data(data, [packs] if isinstance(packs, str | os.PathLike) else packs)


def _prepare(data: Source, packs: _Packs, **fields: Any) -> tuple[Any, Any]:
    """Finds users' mistakes before the rules are compiled."""
    from gakumas_acme.catalog import gaps
    from gakumas_acme.envs.task import Task

    task, loaded = Task.from_fields(fields), _load(data, packs)
    if missing := gaps.gaps_in_play(loaded, task.scenario, task.idol):
        message = f"playing without {gaps.summary(missing)}; see `gakumas-acme data check`"
        warnings.warn(message, gaps.IncompleteDataWarning, stacklevel=3)
    return task, loaded

"""Plays many runs on every core, and sums up how they ended."""

import concurrent.futures
import threading
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from gakumas_acme.advice.budget import StoppedError
from gakumas_acme.advice.runs import engine
from gakumas_acme.advice.runs.engine import Bench, Choice, Ending
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.envs.stepper import available_cores
from gakumas_acme.players.greedy_battle import new_projection
from gakumas_acme.players.scripted import new_scripts
from gakumas_acme.produce.state import Run

# Between two reports of progress, and two looks for a request to stop. It is about 50 ms of work.
_RUNS_PER_CALL = 100


class RunPlayer:
    """The scripted player of whole runs. What it plays does not depend on the number of threads.

    Args:
        on_played: Is told each time that so many more runs have been played.
    """

    def __init__(
        self,
        data: GameData,
        on_played: Callable[[int], object] | None = None,
        stop: threading.Event | None = None,
    ) -> None:
        self.data, self._on_played, self._stop = data, on_played, stop
        self._scripts, self._bench = new_scripts(), Bench.zeros(1)
        self._bench["projection"] = new_projection()

    def play_until(self, run: Run, week: int, seed: int) -> Run:
        """A copy of the run, played up to this week, which counts from 0, or to its end."""
        bench = self._bench.copy()
        bench["run"] = run
        engine.play_until(bench[0], self._scripts, self.data.rules, self.data.run_rules, week, seed)
        return bench["run"][0]

    def play_choices(self, starts: Any, choices: Sequence[Choice], count: int, seed: int) -> np.ndarray:
        """The `Ending`s of `count` runs for each choice. A column's runs have the same start and luck."""
        endings = Ending.zeros(len(choices) * count).reshape(len(choices), count)
        self._work(
            [
                (engine.play_choice, row[first : first + _RUNS_PER_CALL], (starts, choice, seed, first))
                for choice, row in zip(choices, endings, strict=True)
                for first in range(0, count, _RUNS_PER_CALL)
            ]
        )
        return endings

    def play_accounts(self, scenario: int, accounts: Any, seeds: np.ndarray) -> np.ndarray:
        """The `Ending`s of whole runs. `seeds` has a row for each account, and so has the result."""
        endings, flat_seeds = Ending.zeros(seeds.size), seeds.astype(np.int64).ravel()
        repeated = accounts.repeat(seeds.shape[1])
        parts = [slice(first, first + _RUNS_PER_CALL) for first in range(0, seeds.size, _RUNS_PER_CALL)]
        self._work(
            [
                (engine.play_accounts, endings[part], (scenario, repeated[part], flat_seeds[part]))
                for part in parts
            ]
        )
        return endings.reshape(seeds.shape)

    def end_exams(self, run: Run, scores: Any, place: int = 0) -> np.ndarray:
        """The `Ending` for each score in the run's open final exam. Without a place, the rivals are drawn."""
        endings = Ending.zeros(len(scores))
        self._call(engine.end_exams, endings, (run, np.array(scores, np.int64), place))
        return endings

    def _work(self, calls: Sequence[tuple[Callable[..., None], Any, tuple[Any, ...]]]) -> None:
        # Threads of its own, so that a long job does not make a short one queue behind it.
        with concurrent.futures.ThreadPoolExecutor(available_cores()) as threads:
            try:
                for played in threads.map(lambda call: self._call(*call), calls):
                    if self._on_played:
                        self._on_played(played)
            finally:
                threads.shutdown(cancel_futures=True)

    def _call(self, play: Callable[..., None], endings: Any, arguments: tuple[Any, ...]) -> int:
        if self._stop and self._stop.is_set():
            raise StoppedError
        tables = (self.data.rule_array, self.data.run_rule_array)
        play(endings, self._bench.copy(), self._scripts.copy(), *tables, *arguments)
        return len(endings)

"""Finds the best sets of supports and memories by playing whole runs.

It first learns what each candidate is worth from many sets, then races the likeliest sets on paired seeds, and
last measures the winners on seeds that had no part in choosing them.
"""

import math
import threading
from collections.abc import Callable, Sequence

import numpy as np

from gakumas_acme.advice.accounts.beliefs import Beliefs
from gakumas_acme.advice.accounts.pool import Pool
from gakumas_acme.advice.accounts.question import Collection
from gakumas_acme.advice.accounts.results import AccountAdvice, BestSet, RatedSet
from gakumas_acme.advice.budget import SEARCH_RUNS, check_search_runs
from gakumas_acme.advice.comparing import compare, note_cut_short, prospects
from gakumas_acme.advice.runs import assumptions
from gakumas_acme.advice.runs.playing import RunPlayer
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.evaluation import seeds
from gakumas_acme.files.notes import note, noting
from gakumas_acme.files.wording import say, speaking
from gakumas_acme.produce.lookup import scenario_number

ACCOUNT_ANSWER_VERSION = 1
# Shares of the budget. The rest measures the winners.
_LEARNING, _RACING = 0.6, 0.28
_ROUNDS = 12
_RUNS_PER_SET = 4
# The race starts with this many sets and halves them until it has those to report.
_FINALISTS, _REPORTED = 24, 3
_PROPOSALS = 2_000


def optimise(
    collection: Collection,
    data: GameData,
    runs: int = SEARCH_RUNS,
    seed: int = 0,
    language: str = "en",
    progress: Callable[[int, int], object] | None = None,
    stop: threading.Event | None = None,
) -> AccountAdvice:
    """The best few sets, in the order that the search preferred before it measured them.

    Args:
        runs: The most runs that it plays in all.
        progress: Is called in this thread with the runs played so far and the runs in all.
        stop: Once another thread, or `progress`, sets it, this raises `StoppedError`.
    """
    check_search_runs(runs)
    with speaking(language), noting() as notes:
        search = _Search(Pool(collection, data), collection.scenario, data, runs, seed, progress, stop)
        winners = search.race(search.learn())
        search_runs, sets = search.played, np.array([*winners, search.pool.rarest()])
        count = int(runs * (1 - _LEARNING - _RACING)) // (_REPORTED + 1)
        endings = search.play_paired(sets, search.draw_seeds(seeds.REPORT, count))
        if progress:
            progress(runs, runs)
        rated = [
            search.rate(members, its_endings) for members, its_endings in zip(sets, endings, strict=True)
        ]
        best: list[BestSet] = []
        for place, evaluations in enumerate(endings["evaluation"][:-1]):
            gain = compare(evaluations, endings["evaluation"][-1])
            ties = place > 0 and compare(evaluations, endings["evaluation"][0]).is_noise
            best.append({**rated[place], "gain": gain.mean, "gain_error": gain.error, "ties_best": ties})
        assumed = assumptions.behind_run(data, collection.scenario, has_weeks_left=True)
        assumptions.note_assumed("runs.run_leans_on", assumed)
        note(say("runs.scripted"))
        note_cut_short(int(endings["cut_short"].sum()), endings.size)
    return {
        "version": ACCOUNT_ANSWER_VERSION,
        "search_runs": search_runs,
        "runs": count,
        "best": best,
        "rarest": rated[-1],
        "assumed": assumed,
        "notes": notes,
    }


class _Search:
    def __init__(
        self,
        pool: Pool,
        scenario: str,
        data: GameData,
        runs: int,
        seed: int,
        progress: Callable[[int, int], object] | None,
        stop: threading.Event | None,
    ) -> None:
        self.pool, self.played, self._runs, self._progress = pool, 0, runs, progress
        self._scenario, self._chance = scenario_number(data, scenario), np.random.default_rng(seed)
        self._player = RunPlayer(data, self._count, stop)

    def draw_seeds(self, among: range, count: int) -> np.ndarray:
        return among.start + self._chance.choice(len(among), count, replace=False)

    def learn(self) -> np.ndarray:
        """The sets that are likeliest to be the best, the likeliest first."""
        beliefs, count = Beliefs(self.pool), int(self._runs * _LEARNING) // (_ROUNDS * _RUNS_PER_SET)
        for _ in range(_ROUNDS if self.pool.set_count > _REPORTED else 0):
            sets = beliefs.propose(np.ones(count), self._chance)
            own_seeds = self.draw_seeds(seeds.SELECTION, count * _RUNS_PER_SET).reshape(count, -1)
            endings = self._player.play_accounts(self._scenario, self.pool.accounts(sets), own_seeds)
            beliefs.learn(sets, endings["evaluation"])
        # Bold draws make up the number where the beliefs leave few sets in doubt.
        sets = np.unique(beliefs.propose(np.geomspace(0.1, 30, _PROPOSALS), self._chance), axis=0)
        return sets[np.argsort(-beliefs.expect(sets), kind="stable")[:_FINALISTS]]

    def race(self, sets: np.ndarray) -> np.ndarray:
        """Successive halving. The sets that are left, the best first."""
        rounds = max(1, math.ceil(math.log2(len(sets) / _REPORTED)))
        totals = np.zeros(len(sets))
        for _ in range(rounds if len(sets) > 1 else 0):
            count = int(self._runs * _RACING) // (rounds * len(sets))
            totals += self.play_paired(sets, self.draw_seeds(seeds.SELECTION, count))["evaluation"].sum(
                axis=1
            )
            kept = np.argsort(-totals, kind="stable")[: max(_REPORTED, math.ceil(len(sets) / 2))]
            sets, totals = sets[kept], totals[kept]
        return sets

    def play_paired(self, sets: np.ndarray, shared_seeds: np.ndarray) -> np.ndarray:
        accounts = self.pool.accounts(sets)
        return self._player.play_accounts(self._scenario, accounts, np.tile(shared_seeds, (len(sets), 1)))

    def rate(self, members: Sequence[int], endings: np.ndarray) -> RatedSet:
        supports, memories = self.pool.show(members)
        return {"supports": supports, "memories": memories, **prospects(endings)}

    def _count(self, runs: int) -> None:
        self.played += runs
        if self._progress:
            self._progress(self.played, self._runs)

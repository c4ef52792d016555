"""What the runs so far say of each candidate's worth, and the sets that may be the best in the light of it.

A set's evaluation is modelled as the sum of its members' worths, plus a quadratic in how many supports it has of
each colour, because a parameter that is already at its cap gains nothing. The model is a Bayesian linear
regression. Sets are proposed by Thompson sampling: each is the best one under one draw from the posterior.
"""

import itertools

import numpy as np

from gakumas_acme.advice.accounts.pool import ASSIST, Pool

_GROUPS = ASSIST + 1
_PAIRS = np.triu_indices(_GROUPS)
# The prior spreads, in points of evaluation, of a candidate's worth and of a term of the quadratic.
_WORTH_SPREAD, _BALANCE_SPREAD = 250.0, 40.0
# Earlier rounds played weaker sets, among which a candidate is worth something else, so they fade by this.
_KEPT_EACH_ROUND = 0.85
_FORCED = 1e9


class Beliefs:
    def __init__(self, pool: Pool) -> None:
        self._pool, count = pool, len(pool.candidates)
        # The last term is the mean of all sets, of which nothing is known beforehand.
        spreads = np.array([*[_WORTH_SPREAD] * count, *[_BALANCE_SPREAD] * len(_PAIRS[0]), 1e5])
        self._prior = np.diag(spreads**-2)
        self._precision, self._evidence = np.zeros_like(self._prior), np.zeros(len(spreads))
        self._owned = [pool.own[pool.groups[pool.own] == group] for group in range(_GROUPS)]
        self._rentable = [pool.rentals[pool.groups[pool.rentals] == group] for group in range(_GROUPS)]
        sizes = itertools.product(*(range(min(len(members), pool.own_slots) + 1) for members in self._owned))
        rented = [group for group, members in enumerate(self._rentable) if len(members)] or [_GROUPS]
        # Every way to fill the slots: how many owned supports of each group, and the group of the rental.
        ways = np.array([(*size, group) for size in sizes if sum(size) == pool.own_slots for group in rented])
        self._sizes, self._rented = ways[:, :_GROUPS], ways[:, _GROUPS]

    def learn(self, sets: np.ndarray, evaluations: np.ndarray) -> None:
        """`evaluations` has a row of several runs for each set."""
        features, runs = self._features(sets), evaluations.shape[1]
        noise = max(1.0, evaluations.var(axis=1, ddof=1).mean()) / runs
        self._precision = _KEPT_EACH_ROUND * self._precision + features.T @ features / noise
        self._evidence = _KEPT_EACH_ROUND * self._evidence + features.T @ evaluations.mean(axis=1) / noise

    def expect(self, sets: np.ndarray) -> np.ndarray:
        return self._features(sets) @ np.linalg.solve(self._prior + self._precision, self._evidence)

    def propose(self, boldness: np.ndarray, chance: np.random.Generator) -> np.ndarray:
        """A set for each entry of `boldness`, which scales the spread of its draw. Members are in rising order."""
        precision = self._prior + self._precision
        noise = np.linalg.solve(
            np.linalg.cholesky(precision).T, chance.standard_normal((len(precision), len(boldness)))
        )
        return self._best_sets(np.linalg.solve(precision, self._evidence) + (noise * boldness).T)

    def _features(self, sets: np.ndarray) -> np.ndarray:
        members = np.zeros((len(sets), len(self._pool.candidates)))
        np.put_along_axis(members, sets, 1.0, axis=1)
        sizes = members @ (self._pool.groups[:, None] == np.arange(_GROUPS))
        return np.hstack([members, _balance(sizes), np.ones((len(sets), 1))])

    def _best_sets(self, weights: np.ndarray) -> np.ndarray:
        """For each row of weights, tries every way to fill the slots with the best members of each group."""
        pool, rows = self._pool, np.arange(len(weights))
        worths = weights[:, : len(pool.candidates)].copy()
        worths[:, pool.required] += _FORCED

        def ranked(members: np.ndarray) -> np.ndarray:
            return members[np.argsort(-worths[:, members], axis=1)]

        owned, rentable = list(map(ranked, self._owned)), list(map(ranked, self._rentable))
        sizes = self._sizes + (self._rented[:, None] == np.arange(_GROUPS))
        totals = weights[:, len(pool.candidates) : -1] @ _balance(sizes).T
        for group in range(_GROUPS):
            sums = np.pad(np.take_along_axis(worths, owned[group], axis=1).cumsum(axis=1), ((0, 0), (1, 0)))
            totals += sums[:, self._sizes[:, group]]
            if rentable[group].size:
                totals[:, self._rented == group] += worths[rows, rentable[group][:, 0]][:, None]
        ways = totals.argmax(axis=1)
        chosen = np.zeros(worths.shape, bool)
        np.put_along_axis(chosen, ranked(pool.memories)[:, : pool.memory_slots], True, axis=1)
        for group in range(_GROUPS):
            for members, taken in (
                (owned[group], self._sizes[ways, group]),
                (rentable[group], self._rented[ways] == group),
            ):
                np.put_along_axis(chosen, members, np.arange(members.shape[1]) < taken[:, None], axis=1)
        return chosen.nonzero()[1].reshape(len(weights), -1)


def _balance(sizes: np.ndarray) -> np.ndarray:
    return sizes[:, _PAIRS[0]] * sizes[:, _PAIRS[1]]

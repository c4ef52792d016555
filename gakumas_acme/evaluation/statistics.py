"""What the outcomes of a set of games say about a player or a deck."""

import collections
import dataclasses
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:  # Advice uses this module, and should not wait for JAX.
    from gakumas_acme.evaluation.games import Games

_QUANTILES = (5, 25, 50, 75, 95)
# How much of a standard deviation counts against a checkpoint when the steadier one is chosen.
_SPREAD_PENALTY = 0.25


@dataclasses.dataclass(frozen=True)
class Estimate:
    """A mean and its standard error, which is None for a single value."""

    mean: float
    error: float | None
    count: int

    def interval(self) -> list[float] | None:
        """Student's 95% interval."""
        if self.error is None:
            return None
        from scipy import special  # Here, because it is slow to import.

        margin = float(special.stdtrit(self.count - 1, 0.975)) * self.error
        return [self.mean - margin, self.mean + margin]


def estimate(values: np.ndarray) -> Estimate:
    count = len(values)
    error = float(values.std(dtype=np.float64, ddof=1) / np.sqrt(count)) if count > 1 else None
    return Estimate(float(values.mean()), error, count)


def paired_gain(values: np.ndarray, baseline: np.ndarray) -> Estimate:
    """The gain over `baseline` on the same games, out of which their shared luck cancels."""
    return estimate(values.astype(np.float64) - baseline)


def quantiles(scores: np.ndarray) -> dict[str, float]:
    return {f"p{percent}": float(np.percentile(scores, percent)) for percent in _QUANTILES}


def pass_rate(outcomes: np.ndarray) -> float | None:
    """The share that passed, of the games with a line. None if no game came to a verdict.

    A truncated game that had not passed yet might still have, so with any of those this is a lower bound.
    """
    has_line, passed = outcomes["has_line"], outcomes["passed"]
    has_verdict = has_line & (passed | ~outcomes["truncated"])
    return float(passed[has_line].mean()) if has_verdict.any() else None


def summarize(games: "Games", grades: Sequence[str]) -> dict[str, Any]:
    """`mean`, `se` and `quantiles` are of the score, or in planning of the final evaluation."""
    outcomes = games.outcomes
    score, objective = estimate(outcomes["score"]), estimate(outcomes["objective"])
    summary = {
        "episodes": score.count,
        "mean": score.mean,
        "se": score.error,
        "quantiles": quantiles(outcomes["score"]),
        "pass_rate": pass_rate(outcomes),
        "stamina": float(outcomes["stamina"].mean()),
        "objective": objective.mean,
        "objective_se": objective.error,
        "cut_short": int(outcomes["cut_short"].sum()),
        "truncated": int(outcomes["truncated"].sum()),
    }
    if games.task.mode == "planning":
        counts = sorted(collections.Counter(outcomes["grade"].tolist()).items())
        summary["grades"] = {grades[grade]: count / score.count for grade, count in counts}
    return summary


def paired_difference(games: "Games", baseline: "Games") -> dict[str, Any]:
    gain = paired_gain(games.outcomes["score"], baseline.outcomes["score"])
    return {"mean": gain.mean, "se": gain.error, "ci95": gain.interval()}


def steadiness(played: Sequence["Games"]) -> float:
    """The mean objective less a share of its spread, averaged over tasks."""
    objectives = [games.outcomes["objective"] for games in played]
    return float(np.mean([values.mean() - _SPREAD_PENALTY * values.std() for values in objectives]))

"""What a set of games says about a player."""

import collections
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import special

from gakumas_acme.evaluation.games import Games

QUANTILES = (5, 25, 50, 75, 95)
# How much of a standard deviation counts against a checkpoint when the steadier one is chosen.
_SPREAD_PENALTY = 0.25


def standard_error(values: np.ndarray) -> float | None:
    """None for a single value, which says nothing of the spread."""
    return float(values.std(dtype=np.float64, ddof=1) / np.sqrt(len(values))) if len(values) > 1 else None


def summarize(games: Games, grades: Sequence[str]) -> dict[str, Any]:
    """`mean`, `se` and `quantiles` are of the score, or in planning of the final evaluation."""
    outcomes = games.outcomes
    scores = outcomes["score"]
    summary = {
        "episodes": len(scores),
        "mean": float(scores.mean()),
        "se": standard_error(scores),
        "quantiles": {f"p{percent}": float(np.percentile(scores, percent)) for percent in QUANTILES},
        "pass_rate": float(outcomes["passed"].mean()),
        "stamina": float(outcomes["stamina"].mean()),
        "objective": float(outcomes["objective"].mean()),
        "objective_se": standard_error(outcomes["objective"]),
    }
    if games.task.mode == "planning":
        counts = sorted(collections.Counter(outcomes["grade"].tolist()).items())
        summary["grades"] = {grades[grade]: count / len(scores) for grade, count in counts}
    return summary


def paired_difference(games: Games, baseline: Games) -> dict[str, Any]:
    """The gain in score over `baseline` on the same seeds, with Student's 95% interval."""
    gains = games.outcomes["score"].astype(np.float64) - baseline.outcomes["score"]
    mean, error = float(gains.mean()), standard_error(gains)
    margin = None if error is None else float(special.stdtrit(len(gains) - 1, 0.975)) * error
    return {"mean": mean, "se": error, "ci95": None if margin is None else [mean - margin, mean + margin]}


def steadiness(played: Sequence[Games]) -> float:
    """The mean objective less a share of its spread, averaged over tasks."""
    objectives = [games.outcomes["objective"] for games in played]
    return float(np.mean([values.mean() - _SPREAD_PENALTY * values.std() for values in objectives]))

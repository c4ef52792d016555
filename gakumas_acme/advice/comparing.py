"""Sums up games and runs, compares them in pairs, and says when a difference is only noise."""

from typing import NamedTuple

import numpy as np

from gakumas_acme.advice.runs.results import Prospects
from gakumas_acme.catalog.model.run import GRADES
from gakumas_acme.envs.limits import MOST_DECISIONS
from gakumas_acme.evaluation.statistics import estimate, paired_gain
from gakumas_acme.files.notes import note
from gakumas_acme.files.wording import say

# In standard errors: a difference smaller than this is within noise, at 95%.
NOISE = 1.96


class Gain(NamedTuple):
    mean: float
    error: float

    @property
    def is_noise(self) -> bool:
        return abs(self.mean) <= NOISE * self.error


def compare(values: np.ndarray, baseline: np.ndarray) -> Gain:
    gain = paired_gain(values, baseline)
    return Gain(gain.mean, gain.error or 0.0)


def note_cut_short(count: int, total: int) -> None:
    if count:
        note(say("answers.cut_short", count, total, MOST_DECISIONS))


def prospects(endings: np.ndarray) -> Prospects:
    evaluation, counts = estimate(endings["evaluation"]), np.bincount(endings["grade"])
    return {
        "evaluation": evaluation.mean,
        "error": evaluation.error or 0.0,
        "pass_chance": float(endings["passed"].mean()),
        "grades": {
            GRADES[grade]: count / len(endings) for grade, count in enumerate(counts.tolist()) if count
        },
        "cut_short": int(endings["cut_short"].sum()),
    }

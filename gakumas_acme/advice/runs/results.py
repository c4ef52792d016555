"""The shapes of answers about runs. docs/run_advice.md explains each field."""

from typing_extensions import TypedDict  # Pydantic reads no other before Python 3.12.


class Prospects(TypedDict):
    """How a set of runs ended: the mean evaluation, its standard error, and the share of each grade."""

    evaluation: float
    error: float
    pass_chance: float
    grades: dict[str, float]
    cut_short: int


class RatedOption(Prospects):
    """`gain` is the mean paired difference from the best option."""

    move: str
    name: str | None
    detail: str | None
    customisation: list[int] | None
    price: int
    gain: float
    gain_error: float
    ties_best: bool
    leans_on: list[str]


class GradeNeed(TypedDict):
    """`score` is for first place, and `lower_places` for each other place that passes. None is out of reach."""

    grade: str
    evaluation: int
    score: int | None
    lower_places: list[int | None]
    chance: float


class RunAdvice(TypedDict):
    version: int
    decision: str
    runs: int
    options: list[RatedOption]
    needs: list[GradeNeed]
    assumed: list[str]
    notes: list[str]

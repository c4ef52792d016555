"""The shapes of answers about positions and decks. docs/advice.md explains each field."""

from typing_extensions import TypedDict  # Pydantic reads no other before Python 3.12.

from gakumas_acme.advice.runs.results import GradeNeed, Prospects


class Estimate(TypedDict):
    """A mean score and its standard error. There is no chance to pass if there is no line."""

    score: float
    error: float
    pass_chance: float | None
    cut_short: int


class Step(TypedDict):
    move: str
    name: str | None


class RankedMove(Estimate, Step):
    """`steps` is the move and what to play after it, up to the turn's end or the next draw."""

    exact: bool
    steps: list[Step]
    within_noise: bool


class JudgedDeck(Estimate):
    quantiles: dict[str, float]
    histogram: dict[str, list[int] | list[float]]
    run: Prospects | None


class ChangedRun(Prospects):
    gain: float
    gain_error: float


class JudgedChange(Estimate):
    change: str
    name: str
    gain: float
    gain_error: float
    run: ChangedRun | None
    within_noise: bool
    ties_best: bool


class Advice(TypedDict):
    version: int
    goal: str
    line: int | None
    notes: list[str]


class PositionAdvice(Advice):
    simulations: int
    moves: list[RankedMove]


class DeckAdvice(Advice):
    games: int
    ranked_by: str
    deck: JudgedDeck
    changes: list[JudgedChange]
    needs: list[GradeNeed]

"""The shape of `optimise`'s answer. docs/run_advice.md explains each field."""

from typing_extensions import TypedDict  # Pydantic reads no other before Python 3.12.

from gakumas_acme.advice.runs.results import Prospects


class PickedSupport(TypedDict):
    id: str
    name: str
    level: int
    colour: str | None
    is_rental: bool


class PickedMemory(TypedDict):
    """`number` is its place in the file's `memories`, from 1."""

    number: int
    card: str | None
    abilities: list[str]


class RatedSet(Prospects):
    supports: list[PickedSupport]
    memories: list[PickedMemory]


class BestSet(RatedSet):
    """`gain` is the mean paired difference from the rarest cards of the idol's colours."""

    gain: float
    gain_error: float
    ties_best: bool


class AccountAdvice(TypedDict):
    version: int
    search_runs: int
    runs: int
    best: list[BestSet]
    rarest: RatedSet
    assumed: list[str]
    notes: list[str]

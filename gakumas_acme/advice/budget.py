"""How much work an answer may take. It imports nothing heavy, so that flags can read it."""

import dataclasses
from numbers import Integral

from gakumas_acme.errors import GakumasError

LEAST = 100  # With fewer, standard errors would mean little.
SEARCH_RUNS = 100_000  # For `optimise`.
_LEAST_SEARCH_RUNS, _MOST_SEARCH_RUNS = 1_000, 2_000_000


class StoppedError(Exception):
    """The caller's `stop` event was set before the work was done."""


@dataclasses.dataclass(frozen=True)
class Budget:
    """
    Attributes:
        simulations: Rollouts for a position, shared among its moves.
        games: For a deck, and again for each change to it.
        most: The most simulations, or games or runs in all, that one answer may take.
        runs: For a decision in a run, shared among its options.
    """

    simulations: int = 4_000
    games: int = 1_000
    most: int = 10_000_000
    runs: int = 12_000

    def __post_init__(self) -> None:
        for name in ("simulations", "games", "runs"):
            if not (
                isinstance(amount := getattr(self, name), Integral) and LEAST <= int(amount) <= self.most
            ):
                raise GakumasError(f"`{name}` must be from {LEAST} to {self.most}, not {amount!r}")

    def runs_each(self, options: int) -> int:
        return max(LEAST, self.runs // options)

    def check_decks(self, decks: int) -> None:
        if decks * self.games > self.most:
            raise GakumasError(
                f"{decks} decks at {self.games} games each are more than the limit of {self.most} games; "
                "ask for fewer changes or fewer games"
            )


def check_search_runs(runs: int, most: int = _MOST_SEARCH_RUNS) -> None:
    if not (isinstance(runs, Integral) and _LEAST_SEARCH_RUNS <= runs <= most):
        raise GakumasError(f"`runs` must be from {_LEAST_SEARCH_RUNS} to {most}, not {runs}")

"""How much work an answer may take. It imports nothing heavy, so that flags can read it."""

import dataclasses

from gakumas_acme.errors import GakumasError

LEAST = 100  # With fewer, standard errors would mean little.


@dataclasses.dataclass(frozen=True)
class Budget:
    """
    Attributes:
        simulations: Rollouts for a position, shared among its moves.
        games: For a deck, and again for each change to it.
        most: The most simulations, or games in all, that one answer may take.
    """

    simulations: int = 4_000
    games: int = 1_000
    most: int = 10_000_000

    def __post_init__(self) -> None:
        for name in ("simulations", "games"):
            if not LEAST <= getattr(self, name) <= self.most:
                raise GakumasError(f"`{name}` must be from {LEAST} to {self.most}, not {getattr(self, name)}")

    def check_decks(self, decks: int) -> None:
        if decks * self.games > self.most:
            raise GakumasError(
                f"{decks} decks at {self.games} games each are more than the limit of {self.most} games; "
                "ask for fewer changes or fewer games"
            )

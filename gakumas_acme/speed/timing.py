"""How a rate is measured, and the cases that several measures share."""

import dataclasses
import json
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gakumas_acme.envs.task import Task

if TYPE_CHECKING:
    from gakumas_acme.catalog.game_data import GameData

EXAM = Task("exam", "nia_master", "final")
PLANNING = Task("planning", "first_star_master")
STEPS = "steps per CPU-second"


@dataclasses.dataclass(frozen=True)
class Figure:
    """`memory` is the peak in MB. Left out, it is the measuring process's own so far."""

    case: str
    value: float
    unit: str
    target: float | None = None
    memory: float | None = None


@dataclasses.dataclass(frozen=True)
class Bench:
    """
    Attributes:
        seconds: About how long to spend on each case.
        thorough: Adds the small and large cases.
        folder: For scratch files.
    """

    source: str | None
    packs: tuple[str, ...]
    seconds: float
    thorough: bool
    folder: Path

    @property
    def data(self) -> "GameData":
        from gakumas_acme.catalog.sources import load_data

        return load_data(self.source, self.packs)

    @property
    def data_flags(self) -> list[str]:
        return [
            *([f"--data={self.source}"] if self.source else []),
            *(f"--pack={pack}" for pack in self.packs),
        ]

    def rate(self, work: Callable[[], float], clock: Callable[[], float] = time.process_time) -> float:
        """Repeats `work`, which returns how much it did, after one call to warm up."""
        work()
        done, start = 0.0, clock()
        while clock() - start < self.seconds:
            done += work()
        return done / (clock() - start)

    def milliseconds(self, work: Callable[[], Any], clock: Callable[[], float] = time.process_time) -> float:
        """For one call of `work`."""

        def once() -> int:
            work()
            return 1

        return 1000 / self.rate(once, clock)

    def sizes(self, usual: int) -> tuple[int, ...]:
        return (usual, 10 * usual) if self.thorough else (usual,)

    def write(self, document: Any) -> str:
        """Returns the path of a new scratch file."""
        with tempfile.NamedTemporaryFile(
            "w", encoding="utf-8", suffix=".json", dir=self.folder, delete=False
        ) as file:
            json.dump(document, file)
        return file.name

    def draw_loadouts(self, cards: int, count: int, plan: str | None = None) -> list[dict[str, Any]]:
        """Twelve-turn exams with decks of that many cards, drawn from all of a plan's."""
        rng, catalog, loadouts = random.Random(cards), self.data.catalog, []
        for number in range(count):
            own = plan or ("sense", "logic", "anomaly")[number % 3]
            ids = [
                id_
                for id_, levels in catalog.cards.items()
                if levels[0].plan.word in (own, "common") and levels[1:]
            ]
            deck = [{"id": rng.choice(ids), "upgrade": rng.randrange(2)} for _ in range(cards)]
            turns = [
                f"{rng.choice(['vocal', 'dance', 'visual'])} {rng.randrange(500, 2000)}" for _ in range(12)
            ]
            loadouts.append({"plan": own, "max_stamina": 36, "turns": turns, "deck": deck})
        return loadouts

    def random_loadouts(self, cards: int, count: int = 64, plan: str | None = None) -> Task:
        return Task(loadouts=self.write(self.draw_loadouts(cards, count, plan)))


def deck_question(bench: Bench, cards: int) -> dict[str, Any]:
    """An advice file that asks how good a random deck is."""
    (loadout,) = bench.draw_loadouts(cards, 1)
    return {key: loadout[key] for key in ("deck", "max_stamina", "turns")}


def position_question(bench: Bench, cards: int) -> dict[str, Any]:
    question = deck_question(bench, cards)
    return question | {"position": {"turn": 1, "hand": question["deck"][:3]}}

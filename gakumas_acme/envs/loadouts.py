"""Loadouts: battles that users set up in a file. docs/environments.md gives the format."""

import dataclasses
import functools
import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

from gakumas_acme.battle.builder import Lineup
from gakumas_acme.battle.state import DRINK_CAPACITY, TURN_CAPACITY
from gakumas_acme.catalog.compile.rules import CardKey
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.entry import Entry, replace
from gakumas_acme.catalog.model.terms import Plan
from gakumas_acme.catalog.readers.name_lists import NameLists, under
from gakumas_acme.envs.task import DRAWN_LOADOUTS, Task
from gakumas_acme.envs.turns import Turn, counted_turns
from gakumas_acme.errors import GakumasError, spelt_by, unknown_name
from gakumas_acme.files.documents import read_document, validate
from gakumas_acme.files.fields import without_empty
from gakumas_acme.files.names import complete
from gakumas_acme.files.storage import fingerprint
from gakumas_acme.files.versions import check_version
from gakumas_acme.produce.loadouts import RunLoadout

LOADOUT_VERSION = 1
MOST_LOADOUTS = 5_000
_RANGES = {"max_stamina": (1, 999), "clear": (0, 10**9), "perfect": (0, 10**9)}
_LENGTHS = {"turns": (1, TURN_CAPACITY), "deck": (1, 99), "items": (0, 24), "drinks": (0, DRINK_CAPACITY)}


@dataclasses.dataclass(frozen=True)
class Loadout(Entry):
    """One battle, with its cards, items and drinks named as the user wrote them.

    Attributes:
        clear: The score that passes.
        perfect: The score that ends the battle.
    """

    max_stamina: int
    turns: tuple[Turn, ...]
    deck: tuple[CardChoice, ...]
    name: str = ""
    plan: Plan = Plan.COMMON
    stamina: int | None = None
    items: tuple[str, ...] = ()
    drinks: tuple[str, ...] = ()
    gimmicks: str = ""
    clear: int = 0
    perfect: int = 0
    version: int = LOADOUT_VERSION

    def __post_init__(self) -> None:
        check_version("the loadout", self.version, LOADOUT_VERSION)
        for field, (least, most) in (_RANGES | {"stamina": (0, self.max_stamina)}).items():
            if not least <= (getattr(self, field) or 0) <= most:
                raise GakumasError(f"`{field}` must be from {least} to {most}, not {getattr(self, field)}")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        fields = without_empty(cls.match_keys(written))
        with under("turns"):
            return fields | ({"turns": counted_turns(fields["turns"])} if "turns" in fields else {})

    def lineup(self, data: GameData, names: NameLists | None = None) -> Lineup:
        """Sharing `names` among the loadouts of a file saves looking each name up again."""
        names = names or NameLists(data.catalog)
        return replace(self, **names.holdings(self.deck, self.items, self.drinks))._lineup_by_ids(data)

    def _lineup_by_ids(self, data: GameData) -> Lineup:
        for field, (least, most) in _LENGTHS.items():
            if not least <= len(getattr(self, field)) <= most:
                raise GakumasError(
                    f"`{field}` holds {least} to {most} entries, not {len(getattr(self, field))}"
                )
        catalog, index = data.catalog, data.index
        deck = [card_row(data, choice) for choice in self.deck]
        plans = [Plan(plan) for plan in data.rules.cards["plan"][deck] if plan]
        return Lineup(
            turns=[(turn.color, round(10 * turn.percent)) for turn in self.turns],
            deck=deck,
            max_stamina=self.max_stamina,
            stamina=self.stamina,
            plan=self.plan or max(plans, key=plans.count, default=Plan.COMMON),
            items=[index.items[item] for item in self.items],
            drinks=[index.drinks[drink] for drink in self.drinks],
            gimmicks=index.gimmicks[catalog.find("gimmicks", self.gimmicks)] if self.gimmicks else 0,
            clear_score=self.clear,
            score_cap=self.perfect,
        )


def card_row(data: GameData, choice: CardChoice) -> int:
    found = data.catalog.find_card(choice)
    options = len(data.catalog.cards[found.id][found.upgrade].customisations)
    steps = (*choice.customisation, *[0] * (options - len(choice.customisation)))
    key = CardKey(found.id, found.upgrade, steps if any(steps) else ())
    if key not in data.index.cards:
        name = data.catalog.name_of("cards", found.id)
        raise GakumasError(
            f"{name} cannot take the customisation {list(choice.customisation)}; see `data show`"
        )
    return data.index.cards[key]


def read_loadouts(path: str | Path, kind: type = Loadout) -> dict[str, Any]:
    """A file holds one loadout or a list of them. One without a name is called by its number."""
    path = Path(os.path.expanduser(path))
    return _read(path, fingerprint([path]) if path.is_file() else "", kind)


@functools.lru_cache(maxsize=4)
def _read(path: Path, stamp: str, kind: type) -> dict[str, Any]:
    document = read_document(path)
    listed = document if isinstance(document, list) else [document]
    if not document or len(listed) > MOST_LOADOUTS:
        raise GakumasError(f"{path} must hold 1 to {MOST_LOADOUTS} loadouts")
    loadouts: dict[str, Any] = {}
    for number, written in enumerate(listed, start=1):
        loadout = validate(kind, written, f"{path}: loadout {number}")
        if loadouts.setdefault(loadout.name or str(number), loadout) is not loadout:
            raise GakumasError(f"{path}: two loadouts are called {loadout.name!r}")
    return loadouts


def _loadouts_of(task: Task) -> dict[str, Any]:
    return read_loadouts(task.loadouts or "", RunLoadout if task.mode == "planning" else Loadout)


def _loadout_meant(written: str, names: Collection[str]) -> str:
    spelt = [written] if written in names else spelt_by(written, names)
    if found := spelt[0] if len(spelt) == 1 else complete("loadout", written, names):
        return found
    raise unknown_name("loadout", written, names)


def lineups_of(task: Task, data: GameData) -> list[Any]:
    """What the task draws from: a `Lineup` for each battle, or an `Account` for each run."""
    loadouts = _loadouts_of(task)
    lineups, names = [], NameLists(data.catalog)
    for name in [_loadout_meant(str(task.loadout), loadouts)] if task.loadout else loadouts:
        try:
            if task.clears and not loadouts[name].clear:
                raise GakumasError("playing to clear needs `clear`, the score that passes")
            is_run = task.mode == "planning"
            lineups.append(
                loadouts[name].account(data, task.scenario, names)
                if is_run
                else loadouts[name].lineup(data, names)
            )
        except GakumasError as error:
            raise GakumasError(f"{task.loadouts}: loadout {name}: {error}") from None
    return lineups


def tasks_of(task: Task, data: GameData) -> dict[str, Task]:
    """A task for each of the task's loadouts, by name, after checking all of them against the data."""
    if task.loadouts == DRAWN_LOADOUTS:
        return {task.name: task}
    lineups_of(task, data)
    return {name: dataclasses.replace(task, loadout=name) for name in _loadouts_of(task)}

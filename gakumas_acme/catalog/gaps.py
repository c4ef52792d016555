"""Sums up what the importer left out: by cause, by what it costs, and for one game."""

import collections
import dataclasses
import re
from collections.abc import Iterable, Iterator

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import SCENARIOS

MOST_IDOLS_LOST = 5
_MOST_NAMED = 3
# A reason tells how the loss came about, and ends with its root as `Row.unsupported` words it.
_ROOT = re.compile(r"(?:.*(?:left out(?: of the data)?|for her|has places \[.*?\]): )?(.*)", re.DOTALL)
_IN_ROW = re.compile(r"(?P<problem>.*) in .*? \((?P<table>\w+)\.yaml\)", re.DOTALL)
_FIELDS = re.compile(r"unknown use of the field (.+)")


class IncompleteDataWarning(UserWarning):
    """The game is played without something that the importer left out."""


@dataclasses.dataclass(frozen=True)
class Gap:
    """An entry that is left out or, if its id is `ENTRY/PART`, a part that the entry goes without."""

    section: str
    id: str
    name: str
    reason: str


@dataclasses.dataclass(frozen=True)
class Cause:
    """`fields` are those that a user could accept to remove it, each as `Table.field`."""

    text: str
    fields: tuple[str, ...]
    gaps: tuple[Gap, ...]


def gaps_in(data: GameData) -> list[Gap]:
    return [Gap(*key, *why) for key, why in data.catalog.left_out.items()]


def by_cause(gaps: Iterable[Gap]) -> list[Cause]:
    """The causes, the one that costs the most entries first."""
    groups = collections.defaultdict(list)
    for gap in gaps:
        groups[_root_of(gap.reason)].append(gap)
    causes = [Cause(text, fields, tuple(members)) for (text, fields), members in groups.items()]
    return sorted(causes, key=lambda cause: -len(cause.gaps))


def _root_of(reason: str) -> tuple[str, tuple[str, ...]]:
    root = _ROOT.sub(r"\1", reason, count=1)
    if not (found := _IN_ROW.match(root)):
        return root, ()
    fields = _FIELDS.fullmatch(found["problem"])
    names = tuple(f"{found['table']}.{field}" for field in fields[1].split(" and ")) if fields else ()
    return f"{found['problem']} in {found['table']}.yaml", names


def some_of(names: Iterable[str], most: int = _MOST_NAMED) -> str:
    names = list(dict.fromkeys(names))
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def summary(gaps: Iterable[Gap]) -> str:
    """One line that names the first few gaps of the largest causes."""
    causes = by_cause(gaps)
    parts = [f"{some_of(gap.name for gap in cause.gaps)} ({cause.text})" for cause in causes[:_MOST_NAMED]]
    return "; ".join(parts + ["and more"] * (len(causes) > _MOST_NAMED))


def gaps_in_play(data: GameData, scenario: str | None = None, idol: str | None = None) -> list[Gap]:
    """The gaps that can change a game of this scenario and idol, or of any if they are not given.

    A scenario or an idol that is left out whole changes no game, since asking for it is an error. Nor does
    a field of rows that nothing uses.
    """
    idols = (data.catalog.matching("idols", idol) if idol else []) or data.catalog.idols
    owners = {"fields": (), "scenarios": [scenario] if scenario else data.catalog.scenarios, "idols": idols}
    return [
        gap
        for gap in gaps_in(data)
        if gap.section not in owners or ("/" in gap.id and gap.id.partition("/")[0] in owners[gap.section])
    ]


def serious_losses(data: GameData, previous: GameData | None = None) -> list[str]:
    """Why the data is unfit to be the default, if it is: it loses a scenario, or more than a few idols.

    What did not work in the `previous` import either, or was not in it, is no loss.
    """
    worked = set(_playable(previous)) if previous else None
    lost = {pair for pair in _lost(data) if worked is None or pair in worked}
    playable = {scenario for _, scenario in _playable(data)}
    present = {
        *data.catalog.scenarios,
        *(id_ for section, id_ in data.catalog.left_out if section == "scenarios"),
    }
    expected = present if worked is None else present & {scenario for _, scenario in worked}
    scenarios = [name for name in SCENARIOS if name in expected - playable]
    idols = {idol for idol, scenario in lost if scenario not in scenarios or idol not in data.catalog.idols}
    losses = [f"no idol can play {', '.join(scenarios)}"] if scenarios else []
    return losses + [f"{len(idols)} idols are lost, in one scenario or in all"] * (
        len(idols) > MOST_IDOLS_LOST
    )


def _playable(data: GameData) -> Iterator[tuple[str, str]]:
    for id_, idol in data.catalog.idols.items():
        yield from ((id_, name) for name in idol.syllabuses if (id_, name) not in data.run_index.unplayable)


def _lost(data: GameData) -> Iterator[tuple[str, str]]:
    """Each idol and scenario that the tables offer, and that cannot be played."""
    for section, id_ in data.catalog.left_out:
        if section == "idols" and "/" not in id_:
            yield from ((id_, name) for name in SCENARIOS)
    yield from data.run_index.lost

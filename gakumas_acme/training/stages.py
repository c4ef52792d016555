"""Stages of a curriculum: how they are written, and which tasks each one mixes."""

import collections
import dataclasses
import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.envs.task import DRAWN_LOADOUTS, Task
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.documents import read_document, validate
from gakumas_acme.files.fields import without_empty
from gakumas_acme.files.storage import ASSETS
from gakumas_acme.files.versions import check_version

BUILT_IN_CURRICULUM = ASSETS / "curriculum.yaml"
FORMAT_VERSION = 1
_FILE_FIELDS = ("loadouts", "produce_reward_config")


@dataclasses.dataclass(frozen=True)
class CurriculumStage:
    """Tasks that are learned together. One listed twice is played twice as much."""

    name: str
    tasks: tuple[Task, ...]

    @property
    def distinct_tasks(self) -> list[Task]:
        return list(dict.fromkeys(self.tasks))


def label_tasks(stages: Sequence[CurriculumStage]) -> dict[Task, str]:
    """A name for each task's curve. Tasks that differ only in their options are numbered."""
    labels = {}
    namesakes: collections.Counter[str] = collections.Counter()
    for task in dict.fromkeys(task for stage in stages for task in stage.tasks):
        namesakes[task.name] += 1
        labels[task] = task.name if namesakes[task.name] == 1 else f"{task.name}_{namesakes[task.name]}"
    return labels


def mix_tasks(stages: Sequence[CurriculumStage], rehearsal: float, games: int) -> list[Task]:
    """Tasks for a batch of `games` to take in turn: the last stage's, and a share from those before it."""
    own = list(stages[-1].tasks)
    earlier = list(dict.fromkeys(task for stage in stages[:-1] for task in stage.tasks if task not in own))
    rehearsing = min(round(rehearsal * games), games - len(own))
    if not earlier or not rehearsing:
        return own
    earlier.reverse()  # If there is no room for all of them, the latest are the most like this stage.
    mixture = [own[game % len(own)] for game in range(games - rehearsing)]
    return mixture + [earlier[game % len(earlier)] for game in range(rehearsing)]


@dataclasses.dataclass(frozen=True)
class _WrittenStage(Entry):
    name: str
    tasks: tuple[dict[str, Any], ...]

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w-]{1,60}", self.name):
            raise GakumasError(
                f"a stage needs a name of letters, digits, _ and - for its folder, not {self.name!r}"
            )
        if not self.tasks:
            raise GakumasError("tasks must be a list with at least one entry")


@dataclasses.dataclass(frozen=True)
class _Curriculum(Entry):
    stages: tuple[_WrittenStage, ...]
    version: int = FORMAT_VERSION

    def __post_init__(self) -> None:
        check_version("the curriculum", self.version, FORMAT_VERSION)
        if not self.stages:
            raise GakumasError("stages must be a list with at least one entry")
        for name, count in collections.Counter(stage.name for stage in self.stages).items():
            if count > 1:
                raise GakumasError(f"{count} stages are named {name!r}")


def read_stages(path: Path, defaults: Mapping[str, Any]) -> tuple[CurriculumStage, ...]:
    """Reads a YAML or JSON curriculum. `defaults` fills the fields that a task leaves out."""
    stages = []
    for written in validate(_Curriculum, read_document(path), str(path)).stages:
        try:
            tasks = tuple(
                _read_task(task, defaults, path.parent, f"tasks: #{number}")
                for number, task in enumerate(written.tasks, 1)
            )
        except GakumasError as error:
            raise GakumasError(f"{path}: stage {written.name}: {error}") from None
        stages.append(CurriculumStage(written.name, tasks))
    return tuple(stages)


def _read_task(written: Mapping[str, Any], defaults: Mapping[str, Any], folder: Path, where: str) -> Task:
    fields = without_empty(Task.match_keys(written))
    for key in _FILE_FIELDS:
        if fields.get(key, DRAWN_LOADOUTS) != DRAWN_LOADOUTS:
            fields[key] = str(folder / os.path.expanduser(validate(str, fields[key], f"{where}: {key}")))
    return validate(Task, {**defaults, **fields}, where)

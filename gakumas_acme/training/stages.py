"""Stages of a curriculum: how they are written, and which tasks each one mixes."""

import collections
import dataclasses
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from gakumas_acme.documents import read_document
from gakumas_acme.envs.task import DRAWN_LOADOUTS, Task
from gakumas_acme.errors import GakumasError, unknown_name
from gakumas_acme.storage import ASSETS

BUILT_IN_CURRICULUM = ASSETS / "curriculum.yaml"
FORMAT_VERSION = 1
_TASK_FIELDS = tuple(field.name for field in dataclasses.fields(Task))
_FILE_FIELDS = ("loadouts", "produce_reward_config")


@dataclasses.dataclass(frozen=True)
class Stage:
    """Tasks that are learned together. One listed twice is played twice as much."""

    name: str
    tasks: tuple[Task, ...]

    @property
    def distinct_tasks(self) -> list[Task]:
        return list(dict.fromkeys(self.tasks))


def label_tasks(stages: Sequence[Stage]) -> dict[Task, str]:
    """A name for each task's curve. Tasks that differ only in their options are numbered."""
    labels = {}
    namesakes: collections.Counter[str] = collections.Counter()
    for task in dict.fromkeys(task for stage in stages for task in stage.tasks):
        namesakes[task.name] += 1
        labels[task] = task.name if namesakes[task.name] == 1 else f"{task.name}_{namesakes[task.name]}"
    return labels


def mix_tasks(stages: Sequence[Stage], rehearsal: float, games: int) -> list[Task]:
    """Tasks for a batch of `games` to take in turn: the last stage's, and a share from those before it."""
    own = list(stages[-1].tasks)
    earlier = list(dict.fromkeys(task for stage in stages[:-1] for task in stage.tasks if task not in own))
    rehearsing = min(round(rehearsal * games), games - len(own))
    if not earlier or not rehearsing:
        return own
    earlier.reverse()  # If there is no room for all of them, the latest are the most like this stage.
    mixture = [own[game % len(own)] for game in range(games - rehearsing)]
    return mixture + [earlier[game % len(earlier)] for game in range(rehearsing)]


def read_stages(path: Path, defaults: Mapping[str, Any]) -> tuple[Stage, ...]:
    """Reads a YAML or JSON curriculum. `defaults` fills the fields that a task leaves out."""
    written = read_document(path)
    try:
        document = _mapping(written, ("version", "stages"))
        if document.get("version", FORMAT_VERSION) != FORMAT_VERSION:
            raise GakumasError(f"version is {document['version']!r}, and this release reads {FORMAT_VERSION}")
        stages = tuple(_read_stage(entry, defaults, path.parent) for entry in _list(document, "stages"))
        for name, count in collections.Counter(stage.name for stage in stages).items():
            if count > 1:
                raise GakumasError(f"{count} stages are named {name!r}")
    except GakumasError as error:
        raise GakumasError(f"{path}: {error}") from None
    return stages


def _read_stage(entry: object, defaults: Mapping[str, Any], folder: Path) -> Stage:
    fields = _mapping(entry, ("name", "tasks"))
    name = fields.get("name")
    if not isinstance(name, str) or not re.fullmatch(r"[\w-]{1,60}", name):
        raise GakumasError(f"a stage needs a name of letters, digits, _ and - for its folder, not {name!r}")
    try:
        return Stage(name, tuple(_read_task(task, defaults, folder) for task in _list(fields, "tasks")))
    except GakumasError as error:
        raise GakumasError(f"stage {name}: {error}") from None


def _read_task(entry: object, defaults: Mapping[str, Any], folder: Path) -> Task:
    fields = {}
    for key, value in _mapping(entry, _TASK_FIELDS).items():
        if not isinstance(value, str):
            raise GakumasError(f"{key} must be text, not {value!r}")
        is_file = key in _FILE_FIELDS and value != DRAWN_LOADOUTS
        fields[key] = str(folder / Path(value).expanduser()) if is_file else value
    return Task(**{**defaults, **fields})


def _mapping(value: object, keys: Sequence[str]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise GakumasError(f"expected a mapping with keys among {', '.join(keys)}; found {value!r}")
    for key in value:
        if key not in keys:
            raise unknown_name("key", key, keys)
    return value


def _list(fields: Mapping[str, Any], key: str) -> list[Any]:
    value = fields.get(key)
    if not isinstance(value, list) or not value:
        raise GakumasError(f"{key} must be a list with at least one entry")
    return value

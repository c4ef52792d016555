"""What differs between a run as it was started and as it is resumed.

The user's own changes would spoil the run, so they are refused. Those of a newer release are not the user's doing,
so the run names them and goes on.
"""

import dataclasses
import hashlib
import itertools
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from gakumas_acme.envs.task import Task
from gakumas_acme.training.outputs.recorded_paths import DIGEST_OF, Record, in_full

BUILT_IN_DATA = "built-in data"
_DATA = "data digest"
_FIRST_RELEASE_DATA = "fbb851d94ae774a6"  # The digest of the built-in pack of 0.1.0.


def by_release(earlier: Record, now: Record) -> list[str]:
    old, new = earlier["inputs"], now["inputs"]
    changes = [
        _change(f"the {name}", old.get(name), new.get(name))
        for name in ("rules version", "observation layout")
        if old.get(name) != new.get(name)
    ]
    if old.get(_DATA) != new.get(_DATA):
        changes.append("the built-in data is newer")
    tasks = [task for stage in old.get("curriculum", ()) for task in stage["tasks"]]
    if "started_in" not in earlier and any(task["mode"] == "planning" for task in tasks):
        changes.append("a whole run's objective is now on the scale of its reward, and was a fifth of it")
    if added := [f"--{name}" for name in now["flags"] if name not in earlier["flags"]]:
        changes.append(f"there are new flags, which keep their defaults ({', '.join(added)})")
    if dropped := [f"--{name}" for name in earlier["flags"] if name not in now["flags"]]:
        changes.append(f"some flags are gone ({', '.join(dropped)})")
    return changes


def by_user(earlier: Record, now: Record, defaults: Mapping[str, Any]) -> list[str]:
    """`defaults` has the value of each flag for a run that is older than the flag."""
    earlier, now = in_full(earlier), in_full(now)
    old_flags, old, new = {**defaults, **earlier["flags"]}, earlier["inputs"], now["inputs"]
    flags = [
        _change(f"--{name}", old_flags.get(name), value)
        for name, value in now["flags"].items()
        if old_flags.get(name) != value
    ]
    files = [
        _change(f"the {name}", old[name], digest)
        for name, digest in new.items()
        if name.startswith(DIGEST_OF) and old.get(name, digest) != digest
    ]
    if flags or files:
        return flags + files  # Whatever else differs follows from these.
    if old.get(_DATA) != new.get(_DATA) and not _is_our_change_of_data(earlier, now):
        return [_change(f"the {_DATA}", old.get(_DATA), new.get(_DATA))]
    return list(_changed_stages(old.get("curriculum", []), new.get("curriculum", [])))


def _change(what: str, old: Any, new: Any) -> str:
    return f"{what} was {old} and is now {new}"


def _is_our_change_of_data(earlier: Record, now: Record) -> bool:
    if earlier["inputs"].get(BUILT_IN_DATA) == now["inputs"].get(BUILT_IN_DATA):
        return False
    return BUILT_IN_DATA in earlier["inputs"] or _first_release_digest(now["flags"]) in (
        None,
        earlier["inputs"][_DATA],
    )


def _first_release_digest(flags: Mapping[str, Any]) -> str | None:
    """What 0.1.0, which kept no digest of each pack, would make of this data. None for master data."""
    from gakumas_acme.catalog.readers.pack import pack_files
    from gakumas_acme.catalog.sources import BUILTIN, tables_folder

    if tables_folder(flags["data"]):
        return None
    packs = [*[flags["data"]] * ((flags["data"] or BUILTIN).lower() != BUILTIN), *flags["pack"]]
    files = [file for pack in packs for file in pack_files(Path(pack).expanduser())]
    content = b"".join(file.name.encode() + file.read_bytes() for file in files)
    return (
        hashlib.sha256(_FIRST_RELEASE_DATA.encode() + content).hexdigest()[:16]
        if packs
        else _FIRST_RELEASE_DATA
    )


def _changed_stages(old: list[dict[str, Any]], new: list[dict[str, Any]]) -> Iterator[str]:
    def with_present_fields(stage: dict[str, Any] | None) -> Any:
        fields = dataclasses.asdict(Task())
        return stage and (
            stage["name"],
            [{key: task.get(key, fields[key]) for key in fields} for task in stage["tasks"]],
        )

    for before, after in itertools.zip_longest(old, new):
        if with_present_fields(before) != with_present_fields(after):
            stage = before or after
            yield f"stage {stage['number']} of the curriculum, {stage['name']}, has changed"

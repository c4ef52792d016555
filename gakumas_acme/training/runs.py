"""A whole training run from Python: what `gakumas-acme train` does, with objects in place of flags."""

import dataclasses
import functools
import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gakumas_acme.agents.parts import OwnParts, name_of
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.files.run_records import with_full_path
from gakumas_acme.training import curriculum
from gakumas_acme.training.config import FLAG_PREFIXES, DistributedConfig, TrainingConfig
from gakumas_acme.training.inputs import check_inputs, describe_inputs
from gakumas_acme.training.outputs import run_folder


def train(
    config: TrainingConfig,
    run_dir: str | os.PathLike[str],
    parts: OwnParts | None = None,
    *,
    data: str | os.PathLike[str] | None = None,
    packs: Sequence[str | os.PathLike[str]] = (),
    resume: bool = False,
    distributed: DistributedConfig | None = None,
) -> dict[str, Any]:
    """Returns the run's summary. To resume a run, make the same call with `resume`.

    With `distributed`, it runs as a Launchpad program.
    """
    folder, parts = Path(run_dir).expanduser(), parts or OwnParts()
    source, layers = data and os.fspath(data), [os.fspath(pack) for pack in packs]
    make_factory = functools.partial(GameFactory, source, layers, parts=parts)
    factory = make_factory()
    check_inputs(config, factory)
    flags = {"data": source, "pack": layers, **parts.names(), **_as_flags(config)}
    defaults = _as_flags(TrainingConfig(config.stages))
    record = run_folder.RunRecord(
        flags, describe_inputs(config, factory), None, shlex.join(sys.argv), defaults
    )
    with run_folder.claim(folder, record, resume, config.start_stage):
        if distributed:
            from gakumas_acme.training.distributed import launcher

            return with_full_path(launcher.train(config, distributed, make_factory, folder, "auto"), folder)
        with curriculum.local_workers(config, factory, "auto") as workers:
            return with_full_path(curriculum.train(config, factory, workers, folder), folder)


def _as_flags(settings: Any) -> dict[str, Any]:
    """Each setting under the name of its flag, as JSON would hold it. The stages are among a run's inputs."""
    flags: dict[str, Any] = {}
    for field, value in vars(settings).items():
        name = FLAG_PREFIXES.get(type(settings), "") + field
        if dataclasses.is_dataclass(value):
            flags |= _as_flags(value)
        elif isinstance(value, os.PathLike):
            flags[name] = os.fspath(value)
        elif callable(value):
            flags[name] = name_of(value)
        elif field != "stages":
            flags[name] = list(value) if isinstance(value, tuple) else value
    return flags

"""Trains a policy along the curriculum, or on one task, and recommends a checkpoint.

usage: gakumas-acme train [--flagfile=FILE] [--mode=exam --scenario=nia_master] [--resume]
"""

import json
import shlex
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from absl import flags

from gakumas_acme.cli.flags import code_flags, shared_flags, training_flags
from gakumas_acme.cli.result_tables import print_closing_table
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.run_records import with_full_path
from gakumas_acme.training.config import TrainingConfig
from gakumas_acme.training.outputs import run_folder
from gakumas_acme.training.stages import label_tasks

if TYPE_CHECKING:
    from gakumas_acme.evaluation.factory import GameFactory

DEVICE = flags.DEFINE_string(
    "device", "auto", "auto, cpu, or gpu (also cuda). auto takes a GPU if JAX has one."
)
REPLAY = flags.DEFINE_string(
    "replay", "auto", "auto, reverb or memory. auto takes Reverb where it is installed."
)
_RUN_DIR = flags.DEFINE_string(
    "run_dir", None, "Where the run goes. Default: a new numbered folder in runs/."
)
_RESUME = flags.DEFINE_bool("resume", False, "Continue the run in --run_dir, or else the latest in runs/.")
_DRY_RUN = flags.DEFINE_bool("dry_run", False, "Check the flags, data and files, and print the plan.")
_PRINT_OBSERVATION = flags.DEFINE_bool(
    "print_observation", False, "Print the first stage's first observation."
)

Trainer = Callable[[TrainingConfig, "GameFactory", Path], dict[str, Any]]


def run(arguments: Sequence[str]) -> None:
    run_with(_train_here, arguments)


def run_with(trainer: Trainer, arguments: Sequence[str], learns_here: bool = True) -> None:
    """Everything around the training itself, which `trainer(config, factory, folder)` does.

    If another process learns, this one leaves the GPU to it.
    """
    if arguments:
        raise GakumasError(f"unexpected argument {arguments[0]!r}; flags are written --name=value")
    folder = Path(_RUN_DIR.value).expanduser() if _RUN_DIR.value else None
    plan = ()
    if _RESUME.value:
        folder = folder or run_folder.latest_run()
        _adopt_flags_of(folder)
        plan = run_folder.recorded_inputs(folder).get("curriculum", ())
    config = training_flags.config(plan)
    training_flags.warn_of_unused_by(config)

    from gakumas_acme.agents.devices import check_device, use_device
    from gakumas_acme.agents.replay import resolve_transport
    from gakumas_acme.evaluation.factory import GameFactory
    from gakumas_acme.training.inputs import check_inputs
    from gakumas_acme.views.pages import check_page_path
    from gakumas_acme.views.report import REPORT_PAGE, write_report

    if folder:
        check_page_path(folder / REPORT_PAGE)
    check_device(DEVICE.value)
    device = use_device(DEVICE.value if learns_here else "cpu")
    resolve_transport(REPLAY.value)
    factory = GameFactory(
        shared_flags.DATA.value, shared_flags.PACKS.value, code_flags.named(), training_flags.own_parts()
    )
    _say(f"Data: {factory.description}")
    if learns_here:
        _say(f"Device: {device}")
    check_inputs(config, factory)
    if _PRINT_OBSERVATION.value:
        _print_observation(config, factory)
    if _DRY_RUN.value:
        _print_plan(config)
        return

    folder = folder or run_folder.new_run()
    with run_folder.claim(folder, _record(config, factory), _RESUME.value, config.start_stage):
        _say(f"Run folder: {folder}")
        try:
            summary = trainer(config, factory, folder)
            report = write_report(folder, factory.data, code=factory.code)
        except OSError as error:
            raise GakumasError(
                f"{error}. Once that is mended, continue with --resume --run_dir={folder}"
            ) from None
    if shared_flags.JSON.value:
        print(
            json.dumps(
                {"run_dir": str(folder), "report": str(report), **with_full_path(summary, folder)}, indent=2
            )
        )
    else:
        print_closing_table(summary, config.report_episodes)
        print(f"\nRecommended checkpoint: {folder / summary['recommended_checkpoint']}")
        print(f"Report: {report}")


def _train_here(config: TrainingConfig, factory: "GameFactory", folder: Path) -> dict[str, Any]:
    from gakumas_acme.training import curriculum

    with curriculum.local_workers(config, factory, REPLAY.value) as workers:
        return curriculum.train(config, factory, workers, folder)


def _adopt_flags_of(folder: Path) -> None:
    if recorded := run_folder.recorded_flags(folder):
        if "curriculum" not in recorded:
            raise GakumasError(
                f"{folder} was started from Python; resume it there, with train(..., resume=True)"
            )
        training_flags.adopt(recorded)
    elif any(flags.FLAGS[name].present for name in training_flags.resolved()):
        _say(f"{folder} holds no run to resume, so this one starts from the beginning")
    else:
        raise GakumasError(f"{folder} holds no run to resume")


def _record(config: TrainingConfig, factory: "GameFactory") -> run_folder.RunRecord:
    from gakumas_acme.training.inputs import describe_inputs

    values = training_flags.resolved()
    flagfile, command = training_flags.as_flagfile(values), shlex.join(sys.argv)
    return run_folder.RunRecord(
        values, describe_inputs(config, factory), flagfile, command, training_flags.defaults()
    )


def _print_plan(config: TrainingConfig) -> None:
    values = training_flags.resolved()
    if shared_flags.JSON.value:
        print(json.dumps({"flags": values, "stages": config.plan()}, indent=2))
        return
    print(training_flags.as_flagfile(values))
    labels = label_tasks(config.stages)
    for number, stage in list(enumerate(config.stages, 1))[config.start_stage - 1 :]:
        print(f"# Stage {number}, {stage.name}: {', '.join(labels[task] for task in stage.tasks)}")


def _print_observation(config: TrainingConfig, factory: "GameFactory") -> None:
    from gakumas_acme.views.observations import describe_observation

    envs = factory.make_training_envs(config.stages[config.start_stage - 1].tasks[:1], 1)
    text = describe_observation(envs.reset([config.seed]).observation)
    print(text, file=sys.stderr if shared_flags.JSON.value else sys.stdout)


def _say(message: str) -> None:
    print(message, file=sys.stderr)

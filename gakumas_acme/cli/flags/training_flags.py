"""The flags of a training run, and their translation into its settings and its record."""

import dataclasses
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from absl import flags

from gakumas_acme.agents.bc.config import BCConfig
from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.parts import OwnParts, as_flags
from gakumas_acme.agents.ppo.config import PPOConfig
from gakumas_acme.cli.flags import code_flags, shared_flags, task_flags
from gakumas_acme.cli.flags.flagfiles import flag_line
from gakumas_acme.cli.flags.unused_flags import warn_of_unused
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError
from gakumas_acme.training.config import FLAG_PREFIXES, LENGTHS, TrainingConfig
from gakumas_acme.training.outputs.recorded_paths import lost_files
from gakumas_acme.training.stages import BUILT_IN_CURRICULUM, CurriculumStage, read_stages

FLAGS = flags.FLAGS

_CURRICULUM = flags.DEFINE_bool(
    "curriculum",
    None,
    "Follow the stages. Default: yes, unless --mode, --scenario or --stage names one task.",
)
_STAGES = flags.DEFINE_string("stages", None, "A YAML or JSON file of your own stages.")
_START_STAGE = flags.DEFINE_integer(
    "curriculum_start_stage", 1, "The first stage to train, counting from 1.", 1
)
_END_STAGE = flags.DEFINE_integer("curriculum_end_stage", None, "The last stage to train.", 1)
_BASELINES = flags.DEFINE_list(
    "baselines", list(TrainingConfig.baselines), "Players to report beside the policy."
)
_OPTIMIZER = flags.DEFINE_string(
    "optimizer",
    None,
    "Your optimiser as MODULE:NAME, such as optax:adam. It is called with the learning rate.",
)
_REWARD_WRAPPERS = flags.DEFINE_multi_string(
    "reward_wrapper", [], "Your wrapper of the reward, as MODULE:NAME. May be repeated."
)
CODE = (code_flags.NETWORKS, _OPTIMIZER, code_flags.OBSERVATION_WRAPPERS, _REWARD_WRAPPERS)

# Each of these is a flag named after a field, with the field's default.
_HELP: dict[type, dict[str, str]] = {
    TrainingConfig: {
        "recipe": "What each stage does: ppo, bootstrap (PPO and BC in turn) or bc. "
        "Default: ppo, or bootstrap with --teacher or --games.",
        "initial_checkpoint": "Start from this checkpoint, `pretrained`, or what this run folder recommends.",
        "seed": "The same seed and flags give the same result in one process.",
        "iterations": "Rounds of PPO and BC in each stage. If neither this nor any of the next three flags is given, "
        "the recipe ppo trains short stages and one long last pass, which --dry_run shows.",
        "rl_timesteps": "PPO's steps in each round, rounded up to whole updates.",
        "final_rl_timesteps": "Steps of the gentler PPO pass that ends a stage.",
        "last_pass_factor": "The last stage's final pass is this many times as long as the others.",
        "rehearsal": "The share of games that play earlier stages' tasks, so that they are not forgotten.",
        "checkpoints_per_phase": "Snapshots of each PPO phase. They compete for each seed's best game.",
        "teacher": "Whom BC imitates: best_game, or any player.",
        "games": "BC imitates this file, from `evaluate --save_games`, in place of a teacher.",
        "teacher_episodes": "Games that BC imitates in each round.",
        "selection_episodes": "Games for each task on which a stage's checkpoints are compared.",
        "report_episodes": "Games for each task behind a reported result.",
    },
    NetworkConfig: {
        "width": "Units in each layer. Like the next two, it shapes a new network, not a loaded one.",
        "depth": "Residual layers after the first.",
        "action_width": "Units that describe each candidate action.",
    },
    PPOConfig: {
        "num_envs": "Games that an actor plays side by side.",
        "unroll_length": "Steps of each game in one update.",
        "minibatch_size": "The most steps in one of PPO's gradient steps.",
        "epochs": "PPO's passes over each unroll.",
        "learning_rate": "PPO's learning rate at the start of a phase.",
        "discount": "The discount of later rewards.",
        "gae_lambda": "Lambda of the generalised advantage estimate.",
        "clip_epsilon": "How far PPO lets an action's probability move.",
        "entropy_cost": "The weight of PPO's entropy bonus at the start of a phase.",
        "barrier_cost": "The weight of PPO's penalty on all but ruling out a legal action.",
        "value_cost": "The weight of PPO's value loss.",
    },
    BCConfig: {
        "minibatch_size": "Decisions in one of BC's gradient steps.",
        "epochs": "BC's passes over the teacher's games.",
        "learning_rate": "BC's learning rate at the start of a phase.",
        "value_cost": "The weight of BC's value loss.",
    },
}
_DEFINE: dict[type, Any] = {int: flags.DEFINE_integer, float: flags.DEFINE_float}


def _define(settings: type, field: str, help_text: str) -> flags.FlagHolder:
    default = getattr(settings, field)
    define = _DEFINE.get(type(default), flags.DEFINE_string)
    return define(FLAG_PREFIXES.get(settings, "") + field, default, help_text)


_FIELDS = {
    kind: {field: _define(kind, field, text) for field, text in texts.items()}
    for kind, texts in _HELP.items()
}
_RECORDED = (
    shared_flags.DATA,
    shared_flags.PACKS,
    *task_flags.FIELDS,
    _STAGES,
    _START_STAGE,
    _END_STAGE,
    _BASELINES,
    *(flag for fields in _FIELDS.values() for flag in fields.values()),
)
_ONE_TASK = ("mode", "scenario", "stage")


def _values(settings: type) -> dict[str, Any]:
    return {field: flag.value for field, flag in _FIELDS[settings].items()}


def _follows_curriculum() -> bool:
    one_task = [name for name in _ONE_TASK if FLAGS[name].present]
    follows = not one_task if _CURRICULUM.value is None else _CURRICULUM.value
    if follows and one_task:
        raise GakumasError(f"--{one_task[0]} names one task, so it does not go with --curriculum")
    if not follows and (_STAGES.value or _START_STAGE.value > 1):
        raise GakumasError("--stages and --curriculum_start_stage do not go with a single task")
    return follows


def own_parts() -> OwnParts:
    """The last --network is trained. Any before it serve the checkpoints that teach, or are baselines."""
    networks = code_flags.NETWORKS.value
    # A flagfile and the command line may both name a wrapper, which must not then apply twice.
    wrappers = (
        tuple(dict.fromkeys(flag.value)) for flag in (code_flags.OBSERVATION_WRAPPERS, _REWARD_WRAPPERS)
    )
    return OwnParts(networks[-1] if networks else None, _OPTIMIZER.value, *wrappers)


def _with_recorded(
    stages: tuple[CurriculumStage, ...], plan: Sequence[Mapping[str, Any]]
) -> tuple[CurriculumStage, ...]:
    """A run keeps the stages that it began with, though a newer release has other built-in ones."""
    known = Task.__dataclass_fields__.keys()
    recorded = tuple(
        CurriculumStage(
            stage["name"],
            tuple(Task(**{key: task[key] for key in task.keys() & known}) for task in stage["tasks"]),
        )
        for stage in plan
    )
    return stages[: plan[0]["number"] - 1] + recorded


def config(recorded_plan: Sequence[Mapping[str, Any]] = ()) -> TrainingConfig:
    task = task_flags.task()
    if _follows_curriculum():
        options = {key: value for key, value in dataclasses.asdict(task).items() if key not in _ONE_TASK}
        stages = read_stages(Path(_STAGES.value or BUILT_IN_CURRICULUM), options)
        if recorded_plan and not _STAGES.value:
            stages = _with_recorded(stages, recorded_plan)
        if (_END_STAGE.value or 0) > len(stages):
            raise GakumasError(
                f"--curriculum_end_stage is {_END_STAGE.value}, but there are {len(stages)} stages"
            )
        stages = stages[: _END_STAGE.value]
    else:
        stages = (CurriculumStage(task.name, (task,)),)
    settings = TrainingConfig(
        stages,
        _START_STAGE.value,
        baselines=tuple(_BASELINES.value),
        network=NetworkConfig(**_values(NetworkConfig)),
        ppo=PPOConfig(**_values(PPOConfig)),
        bc=BCConfig(**_values(BCConfig)),
        **_values(TrainingConfig),
    )
    if settings.recipe == "ppo" and not recorded_plan and not any(FLAGS[name].present for name in LENGTHS):
        settings = settings.with_long_last_pass()
    for name in ("recipe", *LENGTHS):  # The run's record holds what it does, so that it resumes with that.
        FLAGS[name].value = getattr(settings, name)
    return settings


def warn_of_unused_by(config: TrainingConfig) -> None:
    task_flags.warn_of_unused_by([task for stage in config.stages for task in stage.tasks])
    if not _follows_curriculum():
        warn_of_unused([_END_STAGE.name, "rehearsal"], "for a single task")
    if code_flags.NETWORKS.value:
        warn_of_unused([flag.name for flag in _FIELDS[NetworkConfig].values()], "for a network of your own")
    if config.recipe == "ppo":
        unused = ["teacher_episodes", *(flag.name for flag in _FIELDS[BCConfig].values())]
        warn_of_unused(unused, "for PPO alone; --recipe=bootstrap adds BC")
    elif config.recipe == "bc":
        # The discount also makes BC's value targets, and the number of games divides them among the tasks.
        unused = [name for name in _FIELDS[PPOConfig] if name not in ("discount", "num_envs")]
        warn_of_unused(
            ["rl_timesteps", "final_rl_timesteps", "last_pass_factor", *unused],
            "for BC alone, whose flags start with --bc_",
        )


def resolved() -> dict[str, Any]:
    """The value of every flag that bears on the result, and so may not change when a run is resumed."""
    follows = _follows_curriculum()
    values = {flag.name: flag.value for flag in _RECORDED if not (follows and flag.name in _ONE_TASK)}
    return {"curriculum": follows, **values, **own_parts().names()}


def defaults() -> dict[str, Any]:
    return {name: FLAGS[name].default for name in resolved()} | OwnParts().names()


def as_flagfile(values: Mapping[str, Any]) -> str:
    lines = []
    for name, value in values.items():
        if isinstance(value, bool):
            lines.append(f"--{name}" if value else f"--no{name}")
        elif name in (flag.name for flag in (shared_flags.PACKS, *CODE)):
            lines += [flag_line(name, item) for item in value]
        elif value is not None:
            lines.append(flag_line(name, ",".join(value) if isinstance(value, list) else value))
    return "".join(f"{line}\n" for line in lines)


def adopt(recorded: Mapping[str, Any]) -> None:
    """Gives a resumed run's own values to the flags that the command line leaves out.

    A run folder may come from anyone, so a flag that names code is never taken from it.
    """
    from gakumas_acme.players.registry import names_code

    known = {flag.name for flag in (_CURRICULUM, *_RECORDED, *CODE)}
    left_out = {name: value for name, value in recorded.items() if name in known and not FLAGS[name].present}
    code = {flag.name: left_out.pop(flag.name, []) for flag in CODE}
    for name, players in (
        ("teacher", [left_out.get("teacher")]),
        ("baselines", left_out.get("baselines", [])),
    ):
        if any(names_code(str(player)) for player in players):
            code[name] = [",".join(map(str, players))]
    if any(code.values()):
        raise GakumasError(
            f"this run imports its owner's code. If you trust it, name it again: {as_flags(code)}"
        )
    if lost := lost_files(left_out):
        raise GakumasError(
            f"cannot find {lost[0]}, which this run reads. Resume it from the folder where it was started"
        )
    for name, value in left_out.items():
        FLAGS[name].value = value

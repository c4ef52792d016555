"""One stage: PPO and distillation in turn, a last gentle pass of PPO, and the choice of a checkpoint."""

import functools
from pathlib import Path
from typing import Any

from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation import seeds, statistics
from gakumas_acme.evaluation.games import Games, best_games
from gakumas_acme.evaluation.saved_games import load_games
from gakumas_acme.files.run_records import STAGE_SUMMARY, read_json, write_json
from gakumas_acme.files.storage import write_atomically
from gakumas_acme.players.registry import COACHED
from gakumas_acme.training.config import BEST_GAME
from gakumas_acme.training.outputs.run_folder import stage_folder
from gakumas_acme.training.phases import Phases, TrainingRun
from gakumas_acme.training.stages import CurriculumStage, mix_tasks

_FINAL_INTENSITY = 0.5
_YARDSTICK = "greedy"


def train_stage(run: TrainingRun, number: int, checkpoint: Path | None, step: int) -> dict[str, Any]:
    """Trains stage `number`, or whatever is left of it, and returns its summary.

    It starts from `checkpoint`, or else from new weights.
    """
    config = run.config
    stage = config.stages[number - 1]
    folder = stage_folder(run.folder, number, stage.name)
    mixture = mix_tasks(config.stages[:number], config.rehearsal, config.ppo.num_envs)
    start = run.weights.load(checkpoint) if checkpoint else run.weights.new()
    # Weights that the user brings may be better than anything that a short run makes of them.
    rival = checkpoint if config.initial_checkpoint else None
    phases = Phases(run, stage.name, folder, mixture, start, step)

    for iteration in range(1, config.iterations + 1):
        if config.recipe != "bc":
            phases.ppo(f"ppo_{iteration}", config.rl_timesteps)
        if config.recipe != "ppo":
            phases.bc(f"bc_{iteration}", functools.partial(_teacher_games, run, mixture, phases))
    if config.recipe != "bc" and config.final_rl_timesteps:
        factor = config.last_pass_factor if number == len(config.stages) else 1
        phases.ppo("ppo_final", factor * config.final_rl_timesteps, _FINAL_INTENSITY)

    finals = {name: checkpoints.final for name, checkpoints in phases.completed.items()}
    summary = read_json(folder / STAGE_SUMMARY)
    if summary is None or phases.has_learned:
        if rival:
            finals = {"initial": folder / "initial.npz", **finals}
            write_atomically(finals["initial"], rival.read_bytes())
        summary = {"name": stage.name, "step": phases.step, **_recommend(run, stage, folder, finals)}
        write_json(folder / STAGE_SUMMARY, summary)
    return summary


def _teacher_games(run: TrainingRun, mixture: list[Task], phases: Phases, seed: int) -> list[Games]:
    """Games of each task in its share of the mixture, so that distilling forgets no rehearsed task."""
    config = run.config
    if config.games:
        return load_games(Path(config.games), run.factory)
    teachers = [config.teacher]
    if config.teacher == BEST_GAME:
        teachers = [str(path) for path in list(phases.completed.values())[-1].snapshots()]
    tasks = list(dict.fromkeys(mixture))
    played = []
    with run.display.bar("  teaching", len(tasks)) as advance:
        for task in tasks:
            count = max(1, config.teacher_episodes * mixture.count(task) // len(mixture))
            game_seeds = seeds.for_training(seeds.derive(seed, run.labels[task]), count)
            attempts = []
            # A run is too long for PPO to find good weeks by itself, so the scripted ones compete too.
            is_coached = config.teacher == BEST_GAME and task.mode == "planning"
            for index, teacher in enumerate([COACHED + teachers[-1]] * is_coached + teachers):
                # Checkpoints sample their moves: the best of several tries is what improves on the policy.
                explore = config.teacher == BEST_GAME
                attempts.append(
                    run.workers.play(teacher, task, game_seeds, seeds.derive(seed, index), explore)
                )
            advance(1)
            played.append(best_games(attempts))
    return played


def _recommend(
    run: TrainingRun, stage: CurriculumStage, folder: Path, finals: dict[str, Path]
) -> dict[str, Any]:
    """Compares checkpoints on the selection seeds, and measures the winner afresh on the report seeds."""
    config = run.config
    selection = seeds.first(seeds.SELECTION, config.selection_episodes)
    candidates: list[dict[str, Any]] = []
    with run.display.bar("  choosing", len(finals)) as advance, run.workers.stopwatch.section("evaluation"):
        for phase, path in finals.items():
            played = [run.workers.play(str(path), task, selection) for task in stage.distinct_tasks]
            candidates.append(
                {
                    "phase": phase,
                    "checkpoint": path.relative_to(folder).as_posix(),
                    "steadiness": statistics.steadiness(played),
                    "results": _by_label(run, played),
                }
            )
            advance(1)
    best = max(reversed(candidates), key=lambda candidate: candidate["steadiness"])
    return {
        "recommended_checkpoint": best["checkpoint"],
        "results": report(run, stage, str(folder / best["checkpoint"])),
        "baselines": {player: report(run, stage, player) for player in config.baselines},
        "candidates": candidates,
    }


def report(run: TrainingRun, stage: CurriculumStage, player: str) -> dict[str, Any]:
    """A player's result on each task of a stage, on seeds that neither trained nor chose it."""
    game_seeds = seeds.first(seeds.REPORT, run.config.report_episodes)
    with run.workers.stopwatch.section("evaluation"):
        played = [run.workers.play(player, task, game_seeds) for task in stage.distinct_tasks]
        results = _by_label(run, played)
        if _YARDSTICK in run.config.baselines and player not in run.config.baselines:
            for games, result in zip(played, results.values(), strict=True):
                yardstick = run.workers.play(_YARDSTICK, games.task, game_seeds)
                result["versus_greedy"] = statistics.paired_difference(games, yardstick)
    return results


def _by_label(run: TrainingRun, played: list[Games]) -> dict[str, Any]:
    return {run.labels[games.task]: statistics.summarize(games, run.factory.grades) for games in played}

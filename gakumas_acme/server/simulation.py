"""A game after some actions, both as an agent observes it and as a person would read it."""

from collections.abc import Sequence
from typing import Any

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import GRADES
from gakumas_acme.envs.outcome import verdict
from gakumas_acme.envs.single import Environment
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError
from gakumas_acme.players.base import Player
from gakumas_acme.views.battle_states import setting_of, state_of
from gakumas_acme.views.glossary import Glossary
from gakumas_acme.views.recorder import in_battle, options_by_action
from gakumas_acme.views.run_states import run_state_of


def simulate(
    data: GameData, task: Task, seed: int, actions: Sequence[int], player: Player | None = None
) -> dict[str, Any]:
    """With a player, `suggestion` is the action that it would take next."""
    env, glossary = Environment(data, task, seed), Glossary(data)
    timestep, rewards = env.reset(), []
    for number, action in enumerate(actions, start=1):
        try:
            if timestep.last():
                raise GakumasError("the game is already over")
            timestep = env.step(action)
        except GakumasError as error:
            raise GakumasError(f"actions: #{number}: {error}") from None
        rewards.append(float(timestep.reward))
    game, is_over = env.batch.games[0], timestep.last()
    battle = in_battle(game) and {
        "setting": setting_of(game, glossary),
        "state": state_of(game.run.battle, glossary),
    }
    options = {} if is_over else options_by_action(game, glossary)
    return {
        "is_over": is_over,
        "outcome": _outcome(env, task) if is_over else None,
        "rewards": rewards,
        "observation": {name: values.tolist() for name, values in timestep.observation.items()},
        "actions": [{"action": action, **option} for action, option in options.items()],
        "suggestion": int(player.act(env.batch, env.batch.observe())[0]) if player and not is_over else None,
        "battle": battle or None,
        "run": run_state_of(game.run, glossary) if task.mode == "planning" else None,
        "glossary": glossary.entries,
    }


def _outcome(env: Environment, task: Task) -> dict[str, Any]:
    outcome = env.outcome
    grade = GRADES[outcome.grade] if task.mode == "planning" else None
    return {
        "score": int(outcome.score),
        "passed": verdict(outcome),
        "grade": None if outcome.truncated else grade,
        "truncated": bool(outcome.truncated),
        "cut_short": bool(outcome.cut_short),
    }

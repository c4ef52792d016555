"""A game after some actions, both as an agent observes it and as a person would read it."""

from collections.abc import Sequence

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import GRADES
from gakumas_acme.envs.outcome import Outcome, verdict
from gakumas_acme.envs.single import Environment
from gakumas_acme.envs.task import Task
from gakumas_acme.envs.view.types import GameView
from gakumas_acme.errors import GakumasError
from gakumas_acme.players.base import Player
from gakumas_acme.server.messages import LegalAction, ShownBattle, ShownOutcome, SimulatedGame
from gakumas_acme.views.glossary import Glossary
from gakumas_acme.views.tracing import option_of, run_state_of, setting_of, state_of


def simulate(
    data: GameData, task: Task, seed: int, actions: Sequence[int], player: Player | None = None
) -> SimulatedGame:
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
    state = env.get_state()
    view, battle = state.view(), None
    if view.battle:
        battle = ShownBattle(setting=setting_of(view.battle, glossary), state=state_of(view.battle, glossary))
    legal = [
        LegalAction(action=action, **option_of(option, glossary)) for action, option in view.actions.items()
    ]
    suggestion = (
        int(player.act(env.batch, env.batch.observe())[0]) if player and not view.is_finished else None
    )
    return {
        "is_over": view.is_finished,
        "outcome": _outcome(state.outcome, view) if view.is_finished else None,
        "rewards": rewards,
        "observation": {name: values.tolist() for name, values in timestep.observation.items()},
        "actions": legal,
        "suggestion": suggestion,
        "battle": battle,
        "run": run_state_of(view.run, glossary) if view.run else None,
        "glossary": glossary.entries,
        "notes": [],  # The caller adds what names were taken for.
    }


def _outcome(outcome: Outcome, view: GameView) -> ShownOutcome:
    grade = GRADES[outcome.grade] if view.run else None
    return {
        "score": int(outcome.score),
        "passed": verdict(outcome),
        "grade": None if outcome.truncated else grade,
        "truncated": bool(outcome.truncated),
        "cut_short": bool(outcome.cut_short),
    }

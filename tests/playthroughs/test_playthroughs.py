"""Stored games of every mode and scenario, so that no change of rules or of the built-in pack goes unnoticed.

After a change that is meant, renew them and read the difference:

    uv run python tests/playthroughs/test_playthroughs.py
"""

import textwrap
from pathlib import Path

import pytest

import gakumas_acme as ga
from gakumas_acme.battle import RULES_VERSION
from gakumas_acme.catalog.model.run import RUN_SCENARIOS, SCENARIOS
from gakumas_acme.players.greedy import GreedyPlayer

FOLDER = Path(__file__).parent
TASKS = [
    *(("exam", scenario) for scenario in SCENARIOS),
    *((mode, scenario) for mode in ("lesson", "planning") for scenario in RUN_SCENARIOS),
]
# One game is written out move by move. The scores of the others reach the cards that it does not meet.
GAMES = {"lesson": 200, "exam": 200, "planning": 40}


def listed(amounts):
    return " ".join(f"{name}={amount}" for name, amount in amounts.items())


def standing(view):
    if battle := view.battle:
        numbers = {"score": battle.score, "stamina": battle.stamina, **battle.statuses}
        stance = "" if battle.stance == "none" else f" {battle.stance}"
        return f"  turn {battle.turn}: {listed(numbers)}{stance} [{', '.join(card.name for card in battle.hand)}]"
    run = view.run
    numbers = {**run.parameters, "stamina": run.stamina, "points": run.points, "votes": run.votes}
    return f"week {run.week} {run.decision}: {listed(numbers)} cards={len(run.deck)}"


def playthrough(mode, scenario):
    envs = ga.make_batch(GAMES[mode], mode, scenario, seed=0, data="builtin")
    envs.reset()
    games, player = envs.get_state(), GreedyPlayer()
    lines = [
        f"{mode} in {scenario}, played by greedy under rules version {RULES_VERSION}",
        games[0].view().idol,
    ]
    while not games.is_finished.all():
        actions, first = player.choose(games), games[0]
        if not first.is_finished and not first.unshown_options:
            view = first.view()
            option = view.actions[actions[0]]
            words = [option.kind, option.detail, option.subject and option.subject.name]
            lines.append(f"{standing(view)} -> {' '.join(filter(None, words))}")
        games.advance(actions)
    results = " ".join(f"{outcome['score']}{'' if outcome['passed'] else '*'}" for outcome in games.outcome)
    lines += ["", "The score of each seed from 0, with * if it failed:", *textwrap.wrap(results, 110)]
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize(("mode", "scenario"), TASKS)
def test_the_game_goes_as_stored(mode, scenario):
    stored = (FOLDER / f"{mode}_{scenario}.txt").read_text("utf-8")
    assert playthrough(mode, scenario) == stored, __doc__


if __name__ == "__main__":
    for mode, scenario in TASKS:
        (FOLDER / f"{mode}_{scenario}.txt").write_text(playthrough(mode, scenario), "utf-8", newline="\n")

"""Plays fixed games and prints a digest of each, so that builds of the rules can be compared."""

import hashlib
import json
import random

import numpy as np
from playground import random_game

import gakumas_acme
from gakumas_acme.catalog.sources import load_data
from gakumas_acme.produce.random_play import play_random_runs
from gakumas_acme.produce.state import Run

PLANS = ("sense", "logic", "anomaly")


def battles(data, plan):
    """Random decks of all cards, with items, drinks, supports and gimmicks."""
    for seed in range(8):
        game, chance = random_game(data, seed, plan)
        while not game.is_over:
            yield game.act(chance.choice(game.options)).battle.tobytes()


def whole_run(data, scenario):
    run = Run.new()
    _, completed = play_random_runs(run, data.rules, data.run_rules, scenario, 1, False)
    assert completed
    yield run.tobytes()


def episodes(mode, steps):
    """Through an environment, which adds set-ups, previews, observations and rewards."""
    envs, chance = gakumas_acme.make_batch(3, mode, "nia_pro", data="builtin"), random.Random(0)
    timestep = envs.reset()
    for _ in range(steps):
        legal = timestep.observation["legal_actions"]
        timestep = envs.step(np.array([chance.choice(np.flatnonzero(row)) for row in legal]))
        yield from (array.tobytes() for array in (timestep.reward, *timestep.observation.values()))


def digests():
    data = load_data("builtin")
    games = {plan: battles(data, plan) for plan in PLANS}
    games |= {f"run {scenario}": whole_run(data, scenario) for scenario in (0, 3)}
    games |= {mode: episodes(mode, steps) for mode, steps in (("lesson", 6), ("exam", 20), ("planning", 25))}
    return {name: hashlib.sha256(b"".join(states)).hexdigest() for name, states in games.items()}


if __name__ == "__main__":
    print(json.dumps(digests()))

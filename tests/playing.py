"""What the tests of environments and players share."""

import json

import numpy as np

from gakumas_acme.catalog.model.run import RUN_SCENARIOS, stages_of
from gakumas_acme.catalog.model.terms import Pile
from gakumas_acme.envs.task import SCENARIOS, Task, modes_of

PRACTICES = [
    Task(mode, scenario, stage.word)
    for mode in ("lesson", "exam")
    for scenario in SCENARIOS
    if mode in modes_of(scenario)
    for stage in stages_of(scenario)
]
RUNS = [Task("planning", scenario) for scenario in RUN_SCENARIOS]
LOADOUT = {
    "name": "basics",
    "max_stamina": 30,
    "turns": ["vocal 200%", {"color": "dance", "percent": 150.5}, "visual"],
    "deck": ["アピールの基本", "アピールの基本+", "表現の基本", {"id": "p_card-00-act-0_002", "upgrade": 1}],
}


def write_json(path, document):
    path.write_text(json.dumps(document, ensure_ascii=False), encoding="utf-8")
    return str(path)


def finish(envs, player):
    """The outcome of each game's first episode, and the sum of its rewards."""
    timestep, done = envs.reset(), np.zeros(envs.size, bool)
    outcomes, returns = envs.outcomes.copy(), np.zeros(envs.size)
    while not done.all():
        timestep = envs.step(player.act(envs, timestep))
        returns += timestep.reward * ~done
        ended = timestep.last() & ~done
        outcomes[ended], done = envs.outcomes[ended], done | ended
    return outcomes, returns


def legal_actions_of(env):
    """Before the first reset, any action will do."""
    return env.batch._games["slots"][0] >= 0


def scramble_hidden(envs, rng):
    """Changes all that the player cannot see: the order of the draw pile and every random stream."""
    games = envs.get_state(copy=False).records
    runs = games["run"]
    battles = runs["battle"]
    for index, battle in enumerate(battles):
        unknown = slice(battle["known_bottom"], battle["pile_sizes"][Pile.DRAW] - battle["known_top"])
        rng.shuffle(battles["draw_pile"][index, unknown])
    battles["shuffle_seed"] = games["seed"] = rng.integers(2**62, size=envs.size)
    for stream in (
        battles["chance"],
        battles["support_chance"],
        runs["luck"],
        runs["schedule"],
        runs["judges"],
    ):
        stream["position"] = rng.integers(2**62, size=envs.size)

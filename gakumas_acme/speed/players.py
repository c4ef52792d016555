"""What each player costs."""

import time
from collections.abc import Iterator

from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.task import Task
from gakumas_acme.players.registry import make_player
from gakumas_acme.speed.timing import EXAM, PLANNING, Bench, Figure


def _cost(bench: Bench, name: str, task: Task, size: int) -> tuple[float, float]:
    """The player's CPU milliseconds for a decision and for an episode, over whole episodes."""
    envs, player = BatchEnvironment(bench.data, [task], size), make_player(name, bench.data)
    timestep = envs.reset()
    player.act(envs, timestep)
    spent, decisions, episodes = 0.0, 0, 0
    while spent < bench.seconds or episodes < size:
        start = time.process_time()
        actions = player.act(envs, timestep)
        spent += time.process_time() - start
        timestep = envs.step(actions)
        decisions, episodes = decisions + (~timestep.first()).sum(), episodes + timestep.last().sum()
    return 1000 * spent / decisions, 1000 * spent / episodes


def measure(bench: Bench) -> Iterator[Figure]:
    decision = "CPU ms a decision"
    yield Figure("greedy", _cost(bench, "greedy", EXAM, 256)[1], "CPU ms a battle", 0.2)
    yield Figure("search", _cost(bench, "search", EXAM, 2)[0], decision, 50)
    yield Figure("search:0", _cost(bench, "search:0", EXAM, 256)[0], decision)
    if bench.thorough:
        yield Figure(
            "search, 99-card decks", _cost(bench, "search", bench.random_loadouts(99), 2)[0], decision
        )
        yield Figure("search, full runs", _cost(bench, "search", PLANNING, 1)[0], decision)
        yield Figure("greedy, full runs", _cost(bench, "greedy", PLANNING, 256)[1], "CPU ms a run")

"""What planners pay for `GameState`."""

import copy
import time
from collections.abc import Iterator

import numpy as np

from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.task import Task
from gakumas_acme.players.random import RandomPlayer
from gakumas_acme.speed.timing import EXAM, PLANNING, Bench, Figure

_MICROSECONDS = "CPU µs"
_POSITIONS = 256


def _under_way(bench: Bench, task: Task, size: int) -> tuple[BatchEnvironment, np.ndarray]:
    """Games from all parts of an episode, and a legal action for each."""
    envs, player = BatchEnvironment(bench.data, [task], size, threads=1), RandomPlayer()
    timestep, steps = envs.reset(), 200 if task.mode == "planning" else 40
    for step in range(steps):
        envs.step(player.act(envs, timestep))
        timestep = envs.reset(where=np.arange(size) % steps == step)
    timestep = envs.observe()
    return envs, player.act(envs, timestep)


def _measure_one(bench: Bench, name: str, task: Task) -> Iterator[Figure]:
    envs, actions = _under_way(bench, task, _POSITIONS)
    states = list(envs.get_state())
    moves = list(zip(states, actions.tolist(), strict=True))
    cases = {
        "clone and step": (lambda: sum(bool(state.clone().step(action)) for state, action in moves), 20),
        "sample": (lambda: sum(state.sample(0).size for state in states), None),
    }
    for case, (work, target) in cases.items():
        yield Figure(f"{name}, {case}", 1e6 / bench.rate(work), _MICROSECONDS, target)
    yield Figure(
        f"{name}, the largest as bytes", max(len(state.to_bytes()) for state in states) / 1e3, "kB", 50
    )


def _batch_ratio(bench: Bench, task: Task, size: int) -> float:
    """Both take the same steps, in turns, so that the machine's other work slows them alike."""
    envs, _ = _under_way(bench, task, size)
    player, timestep = RandomPlayer(), envs.observe()
    state = envs.get_state()
    state.clone().clone()  # The first copies also pay for their memory.
    own = cloned = 0.0
    while own + cloned < bench.seconds:
        actions, start = player.act(envs, timestep), time.process_time()
        state.clone().step(actions)
        middle = time.process_time()
        timestep = envs.step(actions)
        own, cloned = own + time.process_time() - middle, cloned + middle - start
        state = envs.get_state()
    return own / cloned


def measure(bench: Bench) -> Iterator[Figure]:
    for name, task in {"exams": EXAM, "full runs": PLANNING}.items():
        yield from _measure_one(bench, name, task)
        for size in (256, 4096) if bench.thorough else (256,):
            ratio = _batch_ratio(bench, task, size)
            yield Figure(f"{name}, clone and step {size} games", ratio, "times a batch's rate", 0.5)
    envs, _ = _under_way(bench, EXAM, 1)
    yield Figure(
        "deepcopy of an environment", 1000 * bench.milliseconds(lambda: copy.deepcopy(envs)), _MICROSECONDS
    )

"""The environments as agents call them, observations included. Choosing the random actions is not timed."""

import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from gakumas_acme.envs.batch import BatchEnvironment, available_cores
from gakumas_acme.envs.single import Environment
from gakumas_acme.envs.task import Task
from gakumas_acme.speed.timing import EXAM, PLANNING, STEPS, Bench, Figure


def _rate(
    bench: Bench, step: Callable[[Any], Any], legal: Any, clock: Callable[[], float] = time.process_time
) -> float:
    """`step` takes actions and returns the next mask."""
    rng, spent, steps = np.random.default_rng(0), 0.0, 0
    # A CPU clock costs too much to read around so short a step, and one thread's wall time is no less.
    clock = clock if legal.size > 1000 else time.perf_counter
    for warm_up in range(-20, 10**9):
        actions = np.argmax(rng.random(legal.shape) * legal, axis=-1)
        start = clock()
        legal = step(actions)
        if warm_up >= 0:
            spent, steps = spent + clock() - start, steps + actions.size
        if spent > bench.seconds:
            break
    return steps / spent


def _batch_rate(bench: Bench, task: Task, size: int, threads: int = 1, **clock: Any) -> float:
    envs = BatchEnvironment(bench.data, [task], size, threads=threads)
    first = envs.reset().observation["legal_actions"]
    return _rate(bench, lambda actions: envs.step(actions).observation["legal_actions"], first, **clock)


def measure_batch(bench: Bench) -> Iterator[Figure]:
    yield Figure("exams, 256 games", _batch_rate(bench, EXAM, 256), STEPS, 6e5)
    yield Figure("full runs, 256 games", _batch_rate(bench, PLANNING, 256), STEPS, 2e5)
    if bench.thorough:
        for size in (1, 16, 1024, 16_384):
            yield Figure(f"exams, {size} games", _batch_rate(bench, EXAM, size), STEPS)
        for cards in (10, 99):
            yield Figure(
                f"{cards}-card loadouts", _batch_rate(bench, bench.random_loadouts(cards), 256), STEPS
            )
        one, two = (_batch_rate(bench, EXAM, 4096, threads, clock=time.perf_counter) for threads in (1, 2))
        yield Figure(
            f"two threads on {available_cores()} cores", two / one, "times one thread's wall rate", 1.7
        )


def _single_rate(bench: Bench, task: Task) -> float:
    env = Environment(bench.data, task)
    first = env.reset().observation["legal_actions"]
    return _rate(bench, lambda action: env.step(action).observation["legal_actions"], first)


def measure_single(bench: Bench) -> Iterator[Figure]:
    yield Figure("exams", _single_rate(bench, EXAM), STEPS, 5e4)
    if bench.thorough:
        yield Figure("full runs", _single_rate(bench, PLANNING), STEPS, 5e4)


def _gym_rate(bench: Bench, **form: bool) -> float:
    from gakumas_acme.gym import to_gym

    env = to_gym(Environment(bench.data, EXAM), **form)
    env.reset()

    def step(action: Any) -> Any:
        if any(env.step(action)[2:4]):
            env.reset()
        return env.action_masks()

    return _rate(bench, step, env.action_masks())


def measure_gym(bench: Bench) -> Iterator[Figure]:
    from gakumas_acme.gym.vector import VectorEnvironment

    yield Figure("exams", _gym_rate(bench), STEPS, 5e4)
    yield Figure("exams, flat card features", _gym_rate(bench, card_features=True, flatten=True), STEPS)
    envs = VectorEnvironment(256, seed=0, data=bench.data, scenario=EXAM.scenario)
    envs.reset()
    rate = _rate(bench, lambda actions: envs.step(actions)[0]["legal_actions"], envs.action_masks())
    yield Figure("exams, vector of 256", rate, STEPS)

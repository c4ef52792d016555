"""What people ask for one at a time: advice and replays."""

import functools
from collections.abc import Iterator

from gakumas_acme.envs.task import Task
from gakumas_acme.speed.timing import EXAM, PLANNING, Bench, Figure, deck_question, position_question

_MILLISECONDS = "CPU ms"


def measure_advice(bench: Bench) -> Iterator[Figure]:
    from gakumas_acme.advice.answer import advise
    from gakumas_acme.advice.budget import Budget
    from gakumas_acme.advice.question import read_question

    data = bench.data
    for kind, write, work in (
        ("position", position_question, "simulations"),
        ("deck", deck_question, "games"),
    ):
        usual = getattr(Budget, work)
        for cards, amount in [(20, size) for size in bench.sizes(usual)] + [(99, usual)] * bench.thorough:
            question = read_question(write(bench, cards), kind)
            spent = bench.milliseconds(functools.partial(advise, question, data, Budget(**{work: amount})))
            yield Figure(f"{kind}, {cards} cards, {amount:,} {work}", spent, _MILLISECONDS)


def measure_replay(bench: Bench) -> Iterator[Figure]:
    from gakumas_acme.players.registry import make_player
    from gakumas_acme.views.pages import write_replay
    from gakumas_acme.views.recorder import record

    data = bench.data
    player = make_player("greedy", data)

    def replay(task: Task) -> None:
        write_replay(bench.folder / "replay.html", record(data, task, 0, player, "greedy"))

    tasks = {"an exam": EXAM, "a full run": PLANNING}
    if bench.thorough:
        tasks |= {f"a {cards}-card deck": bench.random_loadouts(cards, 1) for cards in (10, 99)}
    for case, task in tasks.items():
        yield Figure(case, bench.milliseconds(functools.partial(replay, task)), _MILLISECONDS)

"""An actor's side of a distributed run, on the learner's host or another."""

import contextlib
import queue
import threading
from collections.abc import Sequence
from typing import Any

from gakumas_acme.agents import acme_compat
from gakumas_acme.agents.ppo.builder import PPOBuilder
from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation import seeds
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.progress import Display
from gakumas_acme.training.acting.collector import Collector
from gakumas_acme.training.distributed.dispatch import Order
from gakumas_acme.training.stopwatch import Stopwatch

_CALL_TIMEOUT_SECONDS = 10


class OrderedActor:
    """Plays the learner's orders. It is its own variable source, since each order brings its weights."""

    def __init__(self, factory: GameFactory, learner: Any, replay_client: Any) -> None:
        if refusal := learner.refusal(factory.provenance, factory.parts.acting_flags):
            raise GakumasError(f"the learner refuses this actor: {refusal}")
        self._factory = factory
        self._learner = learner
        self._replay_client = replay_client
        self._stopwatch = Stopwatch()
        self._order: Order | None = None

    def get_variables(self, names: Sequence[str]) -> list[Any]:
        assert self._order
        variables = {"policy": self._order.params, "version": self._order.number}
        return [variables[name] for name in names]

    def step(self) -> None:
        """Plays one order, if the learner has one."""
        if (order := self._learner.order()) is None:
            return
        previous, self._order = self._order, order
        if previous is None or previous.assignment != order.assignment:
            self._collector = self._start_games(order)
        self._collector.take_weights()
        episodes = self._collector.collect()
        self._learner.report(order.number, episodes, self._stopwatch.take())

    def run(self) -> None:
        while True:
            self.step()

    def _start_games(self, order: Order) -> Collector:
        job = order.assignment
        seed = seeds.derive(job.seed, order.number)
        builder = PPOBuilder(job.ppo)
        return Collector(
            self._factory, builder, self._replay_client, self, job.design, job.tasks, seed, self._stopwatch
        )


def join(factory: GameFactory, host: str, port: int) -> None:
    """Acts for the learner at `host`, until it is gone. Its Reverb server is on the next port up."""
    import courier
    from courier.python.client import StatusNotOk

    learner = courier.Client(f"{host}:{port}", call_timeout=_CALL_TIMEOUT_SECONDS, wait_for_ready=False)
    try:
        actor = OrderedActor(factory, learner, acme_compat.reverb.Client(f"{host}:{port + 1}"))
    except StatusNotOk:
        raise GakumasError(f"no learner answers at {host}:{port}") from None
    Display().say(f"Joined the learner at {host}:{port}. Ctrl-C leaves.")

    # A write to a Reverb server that has gone never returns, so this thread keeps watch instead of acting.
    failures: queue.SimpleQueue[Exception] = queue.SimpleQueue()

    def act() -> None:
        try:
            actor.run()
        except Exception as error:
            failures.put(error)

    threading.Thread(target=act, daemon=True).start()
    with contextlib.suppress(StatusNotOk):
        while True:
            with contextlib.suppress(queue.Empty):
                raise failures.get(timeout=1)
            learner.refusal(factory.provenance, factory.parts.acting_flags)
    Display().say("The learner has gone.")

"""Hands batches from actors to learners: through a Reverb server or, where there is none, in memory."""

import collections
import contextlib
import os
import sys
import tempfile
import types
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import tree

from gakumas_acme.agents import acme_compat, sockets
from gakumas_acme.errors import GakumasError, choose

TRANSPORTS = ("auto", "reverb", "memory")
# Our own writers wait for the learner of their own accord, so this is never what holds them back.
_QUEUE_CAPACITY = 256


def resolve_transport(name: str) -> str:
    name = choose("replay", name, TRANSPORTS)
    if name == "reverb" and not acme_compat.INSTALLED:
        raise GakumasError(f"{acme_compat.WHY_MISSING}; use --replay=memory")
    return "reverb" if name != "memory" and acme_compat.INSTALLED else "memory"


class InMemoryClient:
    """The two calls of `reverb.Client` that the builders make, over plain queues."""

    def __init__(self) -> None:
        self._queues: dict[str, collections.deque] = collections.defaultdict(collections.deque)

    def insert(self, data: Any, priorities: Mapping[str, float]) -> None:
        for table in priorities:
            self._queues[table].append(tree.map_structure(lambda column: column[None], data))

    def sample(self, table: str, **_: bool) -> Iterator[Any]:
        yield types.SimpleNamespace(data=self._queues[table].popleft())


def make_queue(name: str, signature: Any) -> Any:
    class BatchQueue(acme_compat.reverb.Table):  # type: ignore[name-defined]
        def can_sample(self, num_samples: int) -> bool:
            """Acme's LocalLayout asks for its own `batch_size` before each update. Here one item is a whole batch."""
            return super().can_sample(1)

    return BatchQueue.queue(name, _QUEUE_CAPACITY, signature=signature)


def write_batch(client: Any, table: str, batch: Any) -> None:
    """A whole batch is one item, since Reverb's cost is mostly per item. Returns once it can be read."""
    client.insert(tree.map_structure(np.asarray, batch), {table: 1.0})


def read_batch(client: Any, table: str) -> Any:
    with _native_logs_dropped():
        (sample,) = client.sample(table, emit_timesteps=False, unpack_as_table_signature=True)
    return tree.map_structure(lambda column: column[0], sample.data)


@contextlib.contextmanager
def serve(tables: Sequence[Any], port: int | None = None, interface: str = sockets.LOOPBACK) -> Iterator[Any]:
    """Runs a Reverb server that only `interface` reaches."""
    reverb = acme_compat.reverb
    # Reverb insists on a folder for checkpoints of its own, which are never taken.
    with tempfile.TemporaryDirectory() as unused, _native_logs_dropped():
        server = reverb.Server(tables, port, reverb.checkpointers.DefaultCheckpointer(unused))
        sockets.confine(server.port, interface)
    try:
        yield server
    finally:
        with _native_logs_dropped():
            server.stop()


@contextlib.contextmanager
def connect(transport: str, make_tables: Callable[[], Sequence[Any]]) -> Iterator[Any]:
    """A client for actors and learners of this process."""
    if transport == "memory":
        yield InMemoryClient()
    else:
        with serve(make_tables()) as server:
            yield server.localhost_client()


@contextlib.contextmanager
def _native_logs_dropped() -> Iterator[None]:
    """Reverb's C++ announces its start, its end and each new reader on stderr, and has no setting for it."""
    sys.stderr.flush()
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as sink:
            os.dup2(sink.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)

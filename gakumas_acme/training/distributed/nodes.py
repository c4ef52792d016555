"""The Launchpad program, and what each of its processes does."""

import contextlib
import ctypes
import dataclasses
import functools
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from gakumas_acme.agents import acme_compat  # noqa: F401  Launchpad needs what this module prepares.

# isort: split
import launchpad as lp

from gakumas_acme.agents import replay, sockets
from gakumas_acme.agents.devices import use_device
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import play
from gakumas_acme.training import curriculum
from gakumas_acme.training.config import DistributedConfig, TrainingConfig
from gakumas_acme.training.distributed.actors import OrderedActor
from gakumas_acme.training.distributed.dispatch import Dispatcher

_PR_SET_PDEATHSIG = 1


@dataclasses.dataclass(frozen=True)
class Job:
    """What every process is told.

    Attributes:
        host, port: Where the learner listens. Reverb is on the next port up.
        terminal: The learner writes here what the launcher shows.
    """

    config: TrainingConfig
    distributed: DistributedConfig
    make_simulator: Callable[[], GameFactory]
    environment_spec: Any
    folder: Path
    device: str
    host: str
    port: int
    terminal: Path
    launcher: int = dataclasses.field(default_factory=os.getpid)


def make_program(job: Job) -> lp.Program:
    program = lp.Program("gakumas_acme")
    replay_client = program.add_node(_ReverbNode(job), label="reverb")
    evaluator = program.add_node(lp.CourierNode(_Evaluator, job), label="evaluator")
    learner = program.add_node(_LearnerNode(job, replay_client, evaluator), label="learner")
    for _ in range(job.distributed.num_actors):
        program.add_node(lp.PyClassNode(_Actor, job, learner, replay_client), label="actor")
    return program


def _settle_in(job: Job, device: str = "cpu") -> str:
    """Leaves stopping to the launcher, and has the kernel end this process should the launcher be killed.

    Returns a description of the device.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != job.launcher:
        os._exit(1)
    return use_device(device)


class _FixedAddress(lp.AbstractAddressBuilder):
    """Launchpad would choose a port on localhost, which actors elsewhere could not be told in advance."""

    def __init__(self, host: str, port: int) -> None:
        self._address = f"{host}:{port}"

    def build(self) -> str:
        return self._address


class _ReverbNode(lp.ReverbNode):
    def __init__(self, job: Job) -> None:
        super().__init__(functools.partial(curriculum.make_tables, job.config, job.environment_spec))
        self._job = job

    def bind_addresses(self, **_: Any) -> None:
        self.reverb_address.bind(_FixedAddress(self._job.host, self._job.port + 1))

    def run(self) -> None:
        _settle_in(self._job)
        with replay.serve(self._priority_tables_fn(), self._job.port + 1, self._job.distributed.interface):
            threading.Event().wait()


class _LearnerNode(lp.CourierNode):
    def __init__(self, job: Job, replay_client: Any, evaluator: Any) -> None:
        super().__init__(_Learner, job, replay_client, evaluator)
        self._job = job

    def bind_addresses(self, **_: Any) -> None:
        self.courier_address.bind(_FixedAddress(self._job.host, self._job.port))


class _Served:
    """Launchpad serves the public methods of a subclass. This starts the server, and at once confines it."""

    _interface = sockets.LOOPBACK

    def set_courier_server(self, server: Any) -> None:
        server.Start()
        sockets.confine(server.port, self._interface)


class _Learner(_Served):
    def __init__(self, job: Job, replay_client: Any, evaluator: Any) -> None:
        self._device = _settle_in(job, job.device)
        self._job = job
        self._interface = job.distributed.interface
        self._factory = job.make_simulator()
        self._dispatcher = Dispatcher(self._factory, replay_client, evaluator, job.distributed.max_staleness)
        self.refusal = self._dispatcher.refusal
        self.order = self._dispatcher.order
        self.report = self._dispatcher.report

    def run(self) -> None:
        job = self._job
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # Training saves on an interrupt.
        status = 0
        try:
            with job.terminal.open("a", encoding="utf-8") as terminal, contextlib.redirect_stderr(terminal):
                print(f"Device: {self._device}", file=sys.stderr, flush=True)
                curriculum.train(job.config, self._factory, self._dispatcher, job.folder)
        except (GakumasError, OSError, KeyboardInterrupt) as error:
            print(error, file=sys.stderr, flush=True)
            status = 2
        os._exit(
            status
        )  # Calls in flight, and clients of servers that are going, would hold up a normal exit.


class _Evaluator(_Served):
    def __init__(self, job: Job) -> None:
        _settle_in(job)
        self._factory = job.make_simulator()

    def play(self, player: str, task: Task, seeds: np.ndarray, seed: int, explore: bool) -> bytes:
        """Pickled, since Courier cannot carry a structured array."""
        return pickle.dumps(
            play(self._factory, self._factory.make_player(player, seed, explore), task, seeds)
        )

    def run(self) -> None:
        threading.Event().wait()


class _Actor:
    def __init__(self, job: Job, learner: Any, replay_client: Any) -> None:
        _settle_in(job)
        self.run = OrderedActor(job.make_simulator(), learner, replay_client).run

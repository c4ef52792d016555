"""Trains as `gakumas-acme train` does, with Reverb, the learner, actors and an evaluator as processes.

usage: run_distributed.py [--flagfile=FILE] [--num_actors=N]
       run_distributed.py --join=HOST:PORT [--data=FOLDER]
"""

import contextlib
import functools
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

from absl import flags

from gakumas_acme.cli import train
from gakumas_acme.cli.flags import code_flags, shared_flags, training_flags
from gakumas_acme.cli.flags.unused_flags import warn_of_unused
from gakumas_acme.errors import GakumasError
from gakumas_acme.training.config import DistributedConfig, TrainingConfig

if TYPE_CHECKING:
    from gakumas_acme.evaluation.factory import GameFactory

_NUM_ACTORS = flags.DEFINE_integer(
    "num_actors", DistributedConfig.num_actors, "Actor processes on this machine, each with --num_envs games."
)
_MAX_STALENESS = flags.DEFINE_integer(
    "max_staleness",
    DistributedConfig.max_staleness,
    "The most updates between an actor's weights and learning from its unroll.",
)
_INTERFACE = flags.DEFINE_string(
    "interface",
    DistributedConfig.interface,
    "The network interface that the servers listen on. Whoever reaches them can run code as you.",
)
_PORT = flags.DEFINE_integer(
    "port", None, "The learner's port; Reverb takes the next. Default: any free pair."
)
_JOIN = flags.DEFINE_string("join", None, "Be one more actor for the learner at HOST:PORT, and nothing else.")


def run(arguments: Sequence[str]) -> None:
    from gakumas_acme.agents import acme_compat

    if not acme_compat.INSTALLED:
        raise GakumasError(f"{acme_compat.WHY_MISSING}; `gakumas-acme train` works here")
    if train.REPLAY.value == "memory":
        raise GakumasError("processes share experience through Reverb, so --replay=memory does not apply")

    from gakumas_acme.evaluation.factory import GameFactory
    from gakumas_acme.training.distributed import launcher

    def simulator_maker() -> Callable[[], GameFactory]:
        """Reads the flags when called, since --resume first fills in the run's own."""
        return functools.partial(
            GameFactory,
            shared_flags.DATA.value,
            shared_flags.PACKS.value,
            code_flags.named(),
            training_flags.own_parts(),
        )

    if _JOIN.value:
        used = {
            flag.name
            for flag in (_JOIN, shared_flags.DATA, shared_flags.PACKS, train.DEVICE, *training_flags.CODE)
        }
        given = [name for name in flags.FLAGS if flags.FLAGS[name].present and name not in used]
        warn_of_unused(given, "with --join, which adds one actor that plays as the learner orders")
        _join(_JOIN.value, simulator_maker())
    distributed = DistributedConfig(_NUM_ACTORS.value, _MAX_STALENESS.value, _INTERFACE.value, _PORT.value)

    def trainer(config: TrainingConfig, _: GameFactory, folder: Path) -> dict[str, Any]:
        return launcher.train(config, distributed, simulator_maker(), folder, train.DEVICE.value)

    train.run_with(trainer, arguments, learns_here=False)


def _join(address: str, make_simulator: Callable[[], "GameFactory"]) -> NoReturn:
    from gakumas_acme.agents.devices import use_device
    from gakumas_acme.training.distributed.actors import join

    host, _, port = address.rpartition(":")
    if not host or not port.isdecimal():
        raise GakumasError(f"--join takes HOST:PORT, not {address!r}")
    use_device(train.DEVICE.value if train.DEVICE.present else "cpu")
    with contextlib.suppress(KeyboardInterrupt):
        join(make_simulator(), host, int(port))
    sys.stderr.flush()
    os._exit(0)  # The acting thread may be in a call that will never return.

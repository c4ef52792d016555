"""Runs work in other processes, and times programs from outside, start-up included.

A process inherits its parent's peak memory, so whatever starts one must stay smaller than it.
"""

import concurrent.futures
import dataclasses
import multiprocessing
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from gakumas_acme.errors import GakumasError
from gakumas_acme.speed import usage
from gakumas_acme.speed.timing import Bench, Figure

_RUN_COMMAND = (
    "import sys, gakumas_acme.cli.main as cli; sys.exit(cli.run_command(sys.argv[1], sys.argv[2:]))"
)
_Result = TypeVar("_Result")


@dataclasses.dataclass(frozen=True)
class Usage:
    """Of a process and its children. `memory` is the largest one's peak."""

    cpu_seconds: float
    wall_seconds: float
    memory: float

    def figure(self, case: str, target: float | None = None) -> Figure:
        return Figure(case, self.cpu_seconds, "CPU-seconds", target, self.memory)


def call_apart(function: Callable[..., _Result], *arguments: Any) -> _Result:
    with concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def command(bench: Bench, name: str, *arguments: str) -> list[str]:
    """Python's arguments for a subcommand on the bench's data."""
    return ["-c", _RUN_COMMAND, name, *bench.data_flags, *arguments]


def start(arguments: Sequence[str], **environment: str) -> subprocess.Popen:
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=os.environ | environment,
        encoding="utf-8",
        errors="replace",
    )


def run(arguments: Sequence[str], **environment: str) -> Usage:
    began = time.perf_counter()
    with start(arguments, **environment) as process:
        ended = usage.wait(process)
    if ended.status:
        raise failure(ended.messages)
    return Usage(ended.cpu_seconds, time.perf_counter() - began, ended.memory)


def failure(messages: str) -> GakumasError:
    last_line = messages.strip().rpartition("\n")[2].removeprefix("error: ")
    return GakumasError(f"a measured program failed: {last_line or 'it was killed'}")

"""Starts the Launchpad program on this machine, watches it, and leaves no process behind."""

import atexit
import contextlib
import io
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO, Any

from gakumas_acme.agents import acme_compat

# isort: split
import launchpad as lp
import portpicker
import psutil
from launchpad.launch.run_locally import launch_local_output_to_files
from launchpad.nodes.python.local_multi_processing import PythonProcess

from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.progress import Display
from gakumas_acme.training.config import DistributedConfig, TrainingConfig
from gakumas_acme.training.curriculum import environment_spec
from gakumas_acme.training.distributed import nodes
from gakumas_acme.training.outputs.run_folder import CURRICULUM_SUMMARY, read_json

_LEARNER = "learner/0"
_SECONDS_TO_SAVE = 4.0
_POLL_SECONDS = 0.05


def train(
    config: TrainingConfig,
    distributed: DistributedConfig,
    make_simulator: Callable[[], GameFactory],
    folder: Path,
    device: str,
) -> dict[str, Any]:
    """Does what `curriculum.train` does, in several processes. Their logs go to `folder`/logs."""
    logs = folder / "logs"

    host, port = _address_of(distributed.interface), _free_pair_of_ports(distributed.port)
    Display().say(f"The learner listens at {host}:{port} and Reverb on port {port + 1}; logs are in {logs}")
    with tempfile.NamedTemporaryFile("r", encoding="utf-8", errors="replace", newline="") as terminal:
        spec = environment_spec(config, make_simulator())
        job = nodes.Job(
            config, distributed, make_simulator, spec, folder, device, host, port, Path(terminal.name)
        )
        processes = _launch(nodes.make_program(job), logs)
        try:
            _watch(processes, terminal.file, logs)
        finally:
            _stop(processes)
            sys.stderr.write(terminal.read())
    summary = read_json(folder / CURRICULUM_SUMMARY)
    assert summary
    if seconds := summary["ppo_cpu_seconds"]:
        Display().say(describe_balance(seconds))
    return summary


def describe_balance(seconds: Mapping[str, float]) -> str:
    acting = seconds["simulator"] + seconds["policy"] + seconds["replay"]
    learning = seconds["learner"] + seconds["learner_replay"]
    parts = {
        "simulator": seconds["simulator"],
        "policy": seconds["policy"],
        "Reverb's clients": seconds["replay"] + seconds["learner_replay"],
        "learner": seconds["learner"],
    }
    shares = ", ".join(f"{name} {spent / (acting + learning):.0%}" for name, spent in parts.items())
    return f"PPO's CPU time: {shares}. Core for core, {acting / learning:.1f} actors keep the learner busy."


def _address_of(interface: str) -> str:
    for address in psutil.net_if_addrs()[interface]:
        if address.family == socket.AF_INET:
            return address.address
    raise GakumasError(f"network interface {interface} has no IPv4 address")


def _free_pair_of_ports(wanted: int | None) -> int:
    while True:
        port = wanted or portpicker.pick_unused_port()
        if _is_free(port) and _is_free(port + 1):
            return port
        if wanted:
            raise GakumasError(f"--port={port} needs ports {port} and {port + 1}, and one is taken")


def _is_free(port: int) -> bool:
    with socket.socket() as probe:
        # A run that has just ended is no obstacle.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind(("", port))
        except (OSError, OverflowError):
            return False
    return True


def _launch(program: Any, logs: Path) -> dict[str, subprocess.Popen]:
    # LAUNCHPAD_LOGGING_DIR is read on import, before a run has its folder.
    launch_local_output_to_files._LOGGING_DIR = str(logs)
    environment = {"PYTHONPATH": os.pathsep.join(sys.path)}  # Workers find the user's modules where we did.
    if acme_compat.libpython().exists():  # Workers import Launchpad before any code of ours can load it.
        environment["LD_PRELOAD"] = f"{os.environ.get('LD_PRELOAD', '')} {acme_compat.libpython()}"
    if sys.stderr.isatty():  # The learner's progress bars reach the terminal through a file.
        environment |= {"FORCE_COLOR": "1", "COLUMNS": str(shutil.get_terminal_size().columns)}
    resources = dict.fromkeys(program.groups, PythonProcess(env=environment))
    with contextlib.redirect_stdout(io.StringIO()):
        manager = lp.launch(program, "local_mp", local_resources=resources, terminal="output_to_files")
    # Launchpad's own supervision names no worker, and ends by killing the launcher, so ours replaces it.
    atexit.unregister(manager.wait)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    return {name: process for name, (process,) in manager._active_workers.items()}


def _watch(processes: Mapping[str, subprocess.Popen], terminal: IO[str], logs: Path) -> None:
    while True:
        sys.stderr.write(terminal.read())
        sys.stderr.flush()
        ended = [name for name, process in processes.items() if process.poll() is not None]
        if ended:
            time.sleep(_POLL_SECONDS)  # Actors fail when the learner goes, and may be seen to go first.
            break
        time.sleep(_POLL_SECONDS)
    if processes[_LEARNER].poll() == 0:
        return
    name = ended[0] if processes[_LEARNER].poll() is None else _LEARNER
    status = processes[name].returncode
    if status < 0:
        cause = f"was killed by {signal.Signals(-status).name}"
    else:
        last_line = (logs / name).read_text(errors="replace").strip().rpartition("\n")[2]
        cause = f"stopped with status {status}: {last_line}"
    raise GakumasError(f"{name} {cause} (its log is {logs / name}); --resume continues the run")


def _stop(processes: Mapping[str, subprocess.Popen]) -> None:
    """The learner gets time to save. The others hold nothing worth keeping."""
    try:
        processes[_LEARNER].terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            processes[_LEARNER].wait(_SECONDS_TO_SAVE)
    finally:
        for process in processes.values():
            process.kill()
        for process in processes.values():
            process.wait()

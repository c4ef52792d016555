"""The CPU time and peak memory of processes, which Windows and POSIX systems tell in different ways."""

import contextlib
import os
import subprocess
import sys
from typing import NamedTuple


class Ended(NamedTuple):
    """A process and its children. `memory` is the largest one's peak, in MB."""

    status: int
    messages: str
    cpu_seconds: float
    memory: float


if sys.platform == "win32":
    import psutil

    _SAMPLE_SECONDS = 0.01

    def own_peak_megabytes() -> float:
        return psutil.Process().memory_info().peak_wset / 1e6

    def wait(process: subprocess.Popen, terminate: bool = False) -> Ended:
        """Windows keeps no account of ended children, so they are sampled while they run."""
        seconds, peak = {}, 0
        while True:
            with contextlib.suppress(psutil.NoSuchProcess, psutil.AccessDenied):
                parent = psutil.Process(process.pid)
                for member in (parent, *parent.children(recursive=True)):
                    times = member.cpu_times()
                    seconds[member.pid] = times.user + times.system
                    peak = max(peak, member.memory_info().peak_wset)
            if terminate:
                process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                _, messages = process.communicate(timeout=_SAMPLE_SECONDS)
                return Ended(process.returncode, messages, sum(seconds.values()), peak / 1e6)

else:
    import resource

    _UNITS_PER_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e3

    def own_peak_megabytes() -> float:
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _UNITS_PER_MEGABYTE

    def wait(process: subprocess.Popen, terminate: bool = False) -> Ended:
        assert process.stderr
        if terminate:
            process.terminate()
        messages = process.stderr.read()
        _, status, used = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        seconds = used.ru_utime + used.ru_stime
        return Ended(process.returncode, messages, seconds, used.ru_maxrss / _UNITS_PER_MEGABYTE)

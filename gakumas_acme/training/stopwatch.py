"""Accounts for where a run's time goes."""

import collections
import contextlib
import threading
import time
from collections.abc import Iterator, Mapping


class Stopwatch:
    """CPU-seconds of all this process's threads, by section. A nested section pauses the one around it.

    JAX and Reverb work in threads of their own, so a thread's own clock would miss much of what it causes.
    Sections that are open in several threads at once therefore share the process's time evenly.
    """

    def __init__(self) -> None:
        self._seconds: dict[str, float] = collections.defaultdict(float)
        self._open: dict[int, str | None] = {}  # The innermost section of each thread.
        self._since = 0.0
        self._lock = threading.Lock()

    @contextlib.contextmanager
    def section(self, name: str | None) -> Iterator[None]:
        """None is for a thread that only waits for another."""
        outer = self._switch(name)
        try:
            yield
        finally:
            self._switch(outer)

    def add(self, seconds: Mapping[str, float]) -> None:
        """Counts in what another process spent."""
        with self._lock:
            for name, spent in seconds.items():
                self._seconds[name] += spent

    def take(self) -> dict[str, float]:
        """Returns the times so far, and starts again from zero."""
        with self._lock:
            seconds = dict(self._seconds)
            self._seconds.clear()
        return seconds

    def _switch(self, name: str | None) -> str | None:
        """Returns the section that this thread was in."""
        with self._lock:
            now, running = time.process_time(), list(filter(None, self._open.values()))
            for section in running:
                self._seconds[section] += (now - self._since) / len(running)
            self._since = now
            outer = self._open.pop(threading.get_ident(), None)
            self._open[threading.get_ident()] = name
            return outer

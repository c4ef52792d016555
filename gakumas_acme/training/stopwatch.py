"""Accounts for where a run's time goes."""

import collections
import contextlib
import time
from collections.abc import Iterator, Mapping


class Stopwatch:
    """CPU-seconds of all this process's threads, by section. A nested section pauses the one around it."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = collections.defaultdict(float)
        self._open: list[str] = []
        self._since = 0.0

    @contextlib.contextmanager
    def section(self, name: str) -> Iterator[None]:
        self._settle()
        self._open.append(name)
        try:
            yield
        finally:
            self._settle()
            self._open.pop()

    def add(self, seconds: Mapping[str, float]) -> None:
        """Counts in what another process spent."""
        for name, spent in seconds.items():
            self.seconds[name] += spent

    def take(self) -> dict[str, float]:
        """Returns the times so far, and starts again from zero."""
        seconds = dict(self.seconds)
        self.seconds.clear()
        return seconds

    def _settle(self) -> None:
        now = time.process_time()
        if self._open:
            self.seconds[self._open[-1]] += now - self._since
        self._since = now

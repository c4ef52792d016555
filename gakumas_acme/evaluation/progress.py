"""What the terminal shows while work goes on. All of it goes to stderr."""

import contextlib
import time
from collections.abc import Callable, Iterator

from rich import progress
from rich.console import Console

_SECONDS_BETWEEN_FRAMES = 0.1


class Display:
    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False, markup=False, emoji=False, soft_wrap=True)

    def say(self, message: str) -> None:
        self._console.print(message)

    def warn(self, message: str) -> None:
        self._console.print(f"warning: {message}", style="yellow")

    @contextlib.contextmanager
    def bar(self, title: str, total: int, done: int = 0) -> Iterator[Callable[..., None]]:
        """Yields `advance(amount, note="")`. The bar is drawn on terminals only, and vanishes when done."""
        bars = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeRemainingColumn(),
            progress.TextColumn("{task.fields[note]}", markup=False),
            console=self._console,
            auto_refresh=False,  # A drawing thread would lose frames while Reverb's logs are being dropped.
            transient=True,
            disable=not self._console.is_terminal,
        )
        task = bars.add_task(title, total=total, completed=done, note="")
        drawn = 0.0

        def advance(amount: int, note: str = "") -> None:
            nonlocal drawn
            bars.update(task, advance=amount, note=note)
            if time.monotonic() - drawn > _SECONDS_BETWEEN_FRAMES:
                bars.refresh()
                drawn = time.monotonic()

        with bars:
            yield advance

"""Tells the user what something that they wrote was taken for."""

import contextlib
import contextvars
import functools
import sys
from collections.abc import Iterator

from gakumas_acme.errors import printable

_collected: contextvars.ContextVar[list[str] | None] = contextvars.ContextVar("notes", default=None)


def note(sentence: str) -> None:
    """Goes to the list of the innermost `noting`, or else to the standard error stream. Repeats are dropped."""
    notes, sentence = _collected.get(), printable(sentence)
    if notes is None:
        _print_once(sentence)
    elif sentence not in notes:
        notes.append(sentence)


@contextlib.contextmanager
def noting() -> Iterator[list[str]]:
    """Collects the notes of this thread, for an answer that carries its own."""
    notes: list[str] = []
    token = _collected.set(notes)
    try:
        yield notes
    finally:
        _collected.reset(token)


@functools.lru_cache(maxsize=4096)
def _print_once(sentence: str) -> None:
    print(f"note: {sentence}", file=sys.stderr)

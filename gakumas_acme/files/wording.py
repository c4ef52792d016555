"""The sentences of notes and answers, in the language of whoever asked. They are in assets/wording/."""

import contextlib
import contextvars
import functools
from collections.abc import Iterator

from gakumas_acme.errors import choose
from gakumas_acme.files.documents import read_document
from gakumas_acme.files.storage import ASSETS

LANGUAGES = ("en", "ja", "zh")

_language = contextvars.ContextVar("language", default="en")


@contextlib.contextmanager
def speaking(language: str) -> Iterator[None]:
    """Sets the language of what this thread says."""
    token = _language.set(choose("language", language, LANGUAGES))
    try:
        yield
    finally:
        _language.reset(token)


def current_language() -> str:
    return _language.get()


def say(key: str, *parts: object) -> str:
    """The key `runs.week` is the entry `week` of assets/wording/runs.yaml. The parts fill in its braces."""
    file, _, entry = key.partition(".")
    return _sentences(file)[entry][LANGUAGES.index(_language.get())].format(*parts)


@functools.cache
def _sentences(file: str) -> dict[str, list[str]]:
    return read_document(ASSETS / "wording" / f"{file}.yaml")

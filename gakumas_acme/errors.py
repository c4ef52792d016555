"""The error that users can put right, and helpers that word it."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_MOST_CHOICES_LISTED = 16


class GakumasError(ValueError):
    """Bad input. The message names the cause, so the command line prints it without a traceback."""


def fold(name: str) -> str:
    """Reduces a name to what matters when matching it: not its width, case or spacing."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def printable(text: str) -> str:
    """Keeps text that users wrote from steering the terminal, or from failing to encode."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text)


def unknown_name(what: str, name: object, choices: Iterable[str]) -> GakumasError:
    """An error that lists the valid choices or, if there are many, the nearest ones."""
    by_folded = {fold(choice): choice for choice in choices}
    if len(by_folded) <= _MOST_CHOICES_LISTED:
        return GakumasError(f"unknown {what} {name!r}; choose from {', '.join(by_folded.values())}")
    wanted = fold(str(name))
    near = [choice for choice in by_folded if wanted and wanted in choice][:5]
    near = near or difflib.get_close_matches(wanted, by_folded, n=5, cutoff=0.5)
    hint = f"; did you mean {', '.join(by_folded[choice] for choice in near)}?" if near else ""
    return GakumasError(f"unknown {what} {name!r}{hint}")


def choose(what: str, name: object, choices: Iterable[str]) -> str:
    """Returns the choice that `name` spells, whatever its width, case or spacing."""
    choices = list(choices)
    wanted = fold(str(name))
    for choice in choices:
        if fold(choice) == wanted:
            return choice
    raise unknown_name(what, name, choices)

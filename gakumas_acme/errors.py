"""The error that users can put right, and the choice of a word, which is its commonest cause."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable

from gakumas_acme.files.text import loose

_MOST_CHOICES_LISTED = 16
_LONGEST_SHOWN = 200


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
    problem = f"unknown {what} {repr(name)[:_LONGEST_SHOWN]}"
    if len(by_folded) <= _MOST_CHOICES_LISTED:
        return GakumasError(f"{problem}; choose from {', '.join(by_folded.values())}")
    wanted = fold(str(name))
    near = [choice for choice in by_folded if wanted and wanted in choice][:5]
    near = near or difflib.get_close_matches(wanted[:_LONGEST_SHOWN], by_folded, n=5, cutoff=0.5)
    hint = f"; did you mean {', '.join(by_folded[choice] for choice in near)}?" if near else ""
    return GakumasError(problem + hint)


def choose(what: str, name: object, choices: Iterable[str]) -> str:
    """Returns the choice that `name` spells, in English or in the game's own words."""
    choices = list(choices)
    if isinstance(name, str) and name in choices:
        return name
    if len(found := spelt_by(name, choices)) != 1:
        raise unknown_name(what, name, found or choices)
    return found[0]


def spelt_by(name: object, choices: Collection[str]) -> list[str]:
    """The choices that `name` can mean, by the strictest comparison that finds any."""
    for reduce in (fold, loose):
        wanted = reduce(str(name))
        if found := [choice for choice in dict.fromkeys(choices) if reduce(choice) == wanted]:
            return found
    from gakumas_acme.files.vocabulary import meanings  # Here, because English needs none of its files.

    return sorted(meanings(name).intersection(choices))

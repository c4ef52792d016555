"""Reads names as people write them: in part, with a count, or with an upgrade."""

import functools
import re
import unicodedata
from collections.abc import Iterable

from gakumas_acme.errors import GakumasError
from gakumas_acme.files.notes import note
from gakumas_acme.files.text import INVISIBLE, loose
from gakumas_acme.files.wording import say

MOST_ENTRIES = 99
_LONGEST_NAME = 200
_MOST_SHOWN = 8
_SIGNS = str.maketrans("➕✕✖", "+××", INVISIBLE)
_COUNT_AFTER = re.compile(
    r"(.+?) *\(?(?:[x×*] *(\d{1,9})[枚張张個个本瓶]?|(\d{1,9}) *[枚張张個个本瓶])\)?", re.I
)
_COUNT_BEFORE = re.compile(r"(\d{1,9}) *(?:x |[×*]) *(.+)", re.I)
_UPGRADE = re.compile(
    r"(.+?) *\(?(?:\+ *(?P<level>\d)|(?P<signs>\+[+ ]*)|(?P<none>未[強强]化|無印)|已?[強强]化(?:済み?|後|后)?)\)?"
)
_loose = functools.lru_cache(maxsize=1 << 14)(loose)


@functools.lru_cache(maxsize=4096)
def split_count(written: str) -> tuple[str, int]:
    """`NAME x2`, `NAME×2`, `NAME 2枚` and `2x NAME` are all two of NAME."""
    text = _in_ordinary_width(written)
    if found := _COUNT_AFTER.fullmatch(text):
        return found[1], int(found[2] or found[3])
    if found := _COUNT_BEFORE.fullmatch(text):
        return found[2], int(found[1])
    return written, 1


def split_upgrade(written: str) -> tuple[str, int]:
    """`NAME+`, `NAME+1` and `NAME強化` are all NAME upgraded once."""
    if not (found := _UPGRADE.fullmatch(_in_ordinary_width(written))):
        return written, 0
    if found["signs"]:
        return found[1], found["signs"].count("+")
    return found[1], 0 if found["none"] else int(found["level"] or 1)


def _in_ordinary_width(written: str) -> str:
    """Text too long for a name is left out, which keeps the patterns quick."""
    return (
        unicodedata.normalize("NFKC", written).translate(_SIGNS).strip()
        if len(written) <= _LONGEST_NAME
        else ""
    )


def check_entries(count: int) -> None:
    if count > MOST_ENTRIES:
        raise GakumasError(f"holds more than {MOST_ENTRIES} entries")


def complete(what: str, written: str, names: Iterable[str]) -> str | None:
    """The one name that `written` is part of, which the user is told. Refuses a part that fits several."""
    fits = _fitting(written, list(dict.fromkeys(names))) if len(written) <= _LONGEST_NAME else []
    if len(fits) > 1:
        more = f" and {len(fits) - _MOST_SHOWN} more" * (len(fits) > _MOST_SHOWN)
        raise GakumasError(
            f"the {what} {written!r} could be {' / '.join(fits[:_MOST_SHOWN])}{more}; write more of the name"
        )
    if fits:
        note(say("names.taken_for", what, written, fits[0]))
    return next(iter(fits), None)


def _fitting(written: str, names: list[str]) -> list[str]:
    """Whole names come before parts, and parts before scattered words."""
    stem, upgrade = split_upgrade(written)
    if not (whole := loose(stem)):
        return []
    # An item's upgrade is an entry of its own, whose name ends in a plus.
    stems = {name: _loose(name).removesuffix("+") for name in names if name.count("+") >= upgrade}
    for parts in (
        [f"^{_as_part(whole)}$"],
        [_as_part(whole)],
        [_as_part(loose(word)) for word in stem.split()],
    ):
        patterns = [re.compile(part) for part in parts]
        if fits := [name for name in stems if all(pattern.search(stems[name]) for pattern in patterns)]:
            return [name for name in fits if not (name.endswith("+") and name[:-1] in fits)]
    return []


def _as_part(text: str) -> str:
    """A part does not cut a number: `vocal 2` is no part of `vocal 25`."""
    return r"(?<!\d)" * text[:1].isdigit() + re.escape(text) + r"(?!\d)" * text[-1:].isdigit()

"""The turns of a battle as users write them: colours, each with its score multiplier."""

import dataclasses
import re
from typing import Any

from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.terms import Colour
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.fields import split_entries, without_empty
from gakumas_acme.files.names import check_entries, split_count
from gakumas_acme.files.numbers import is_percentage, read_percent
from gakumas_acme.files.text import plain

# The game shows no multiplier below 100%, so a small bare number is more likely a factor or a count.
_LEAST_BARE_PERCENT = 50


def read_multiplier(written: Any) -> float:
    percent = read_percent(written)
    if 1 <= percent < _LEAST_BARE_PERCENT and not is_percentage(written):
        raise GakumasError(
            f"a multiplier of {written} is ambiguous; write {100 * percent:g}% for that many times, "
            f"or else {percent:g}%"
        )
    return percent


@dataclasses.dataclass(frozen=True)
class Turn(Entry):
    """`{color: dance, percent: 1458.1}`, or `dance 1458.1%`."""

    color: Colour
    percent: float = 100

    def __post_init__(self) -> None:
        if not 1 <= self.percent <= 100_000:
            raise GakumasError(f"a multiplier is from 1 to 100000 percent, not {self.percent:g}")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        if isinstance(written, str):
            colour, *percent = re.split(r"[ :]*(?=\d)", plain(written)[:80], maxsplit=1)
            return {"color": Colour.parse(colour)} | (
                {"percent": read_multiplier(*percent)} if percent else {}
            )
        fields = without_empty(cls.match_keys(written, "colour"))
        if "colour" in fields and "color" in fields:
            raise GakumasError("`color` and `colour` are one key, given twice")
        if "percent" in fields:
            fields["percent"] = read_percent(fields["percent"])
        return {key.replace("colour", "color"): value for key, value in fields.items()}


def counted_turns(written: Any) -> list[Any]:
    """Writes out counts, as in `dance x2`."""
    turns: list[Any] = []
    for entry in split_entries(written):
        turn, count = split_count(entry) if isinstance(entry, str) else (entry, 1)
        check_entries(len(turns) + count)
        turns += [turn] * count
    return turns

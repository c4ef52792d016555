"""The game's own words, in Japanese and Chinese, for the English ones that files and flags use."""

import collections
import functools

import yaml_rs

from gakumas_acme.files.storage import ASSETS
from gakumas_acme.files.text import loose

# The other tables of phrases.yaml hold parts of sentences.
_TERMS = ("stat", "stance", "plan", "colour", "rarity", "category", "tag", "group", "pile", "growth")


def meanings(written: object) -> set[str]:
    """Every English word that `written` can stand for."""
    return _meanings_by_spelling().get(loose(written), set())


@functools.cache
def _meanings_by_spelling() -> dict[str, set[str]]:
    """Whatever we show can be typed back, and words.yaml adds the spellings that we do not show."""
    phrases, labels, words = (
        dict(yaml_rs.loads((ASSETS / name).read_text("utf-8")))  # type: ignore[arg-type]
        for name in ("phrases.yaml", "pages/labels.yaml", "words.yaml")
    )
    found = collections.defaultdict(set)
    for table in (*(phrases[name] for name in _TERMS), labels, words):
        for word, spellings in table.items():
            for spelling in filter(None, map(loose, spellings)):
                found[spelling].add(word)
    return dict(found)

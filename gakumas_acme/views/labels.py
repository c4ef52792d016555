"""The words of pages and of the terminal, in each language."""

import functools

from gakumas_acme.catalog.model import terms
from gakumas_acme.catalog.model.terms import Category, Colour, Growth, Pile, Plan, Rarity, Stance, Stat
from gakumas_acme.catalog.text.describe import LANGUAGES, display_name
from gakumas_acme.files.documents import read_document
from gakumas_acme.files.storage import ASSETS


def _stats(first: Stat, last: Stat) -> list[str]:
    return [stat.word for stat in Stat if first <= stat <= last]


DEBUFFS = _stats(terms.FIRST_DEBUFF, terms.LAST_DEBUFF)
PERMIL_STATS = _stats(terms.FIRST_PERMIL, terms.LAST_PERMIL)
# The stats that have no place of their own on the screen.
STATUSES = _stats(Stat.CONCENTRATION, Stat.ENTHUSIASM) + _stats(Stat.DEBUFF_SHIELD, terms.LAST_MODIFIER)


@functools.cache
def labels(language: str) -> dict[str, str]:
    """Those of assets/pages/labels.yaml, and the game's terms under keys such as `stat.genki`."""
    column = LANGUAGES.index(language)
    own = {key: row[column] for key, row in read_document(ASSETS / "pages" / "labels.yaml").items()}
    return own | {
        f"{kind.__name__.lower()}.{term.word}": display_name(term, language)
        for kind in (Stat, Stance, Colour, Pile, Plan, Growth, Category, Rarity)
        for term in kind
    }

"""Reduces what people type, on any keyboard, to the forms in which it is compared."""

import re
import unicodedata

# Text copied from web pages brings these along, and no editor shows them.
INVISIBLE = "\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
# The signs that Unicode's own normalisation leaves alone.
_SIGNS = str.maketrans(
    {"−": "-", "➕": "+", "✕": "×", "✖": "×", "≥": ">=", "≧": ">=", "≤": "<=", "≦": "<="}
    | dict.fromkeys(INVISIBLE, "")
)
_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}
# A plus marks an upgrade, and a point or a minus before a digit is part of a number.
_DECORATION = re.compile(r"(?![+%]|[.-]\d)[\W_ー]")


def plain(written: object) -> str:
    """The text in ordinary width and lower case, with no space around it."""
    return unicodedata.normalize("NFKC", str(written)).translate(_SIGNS).lower().strip()


def loose(written: object) -> str:
    """Only the letters and numbers of a name, with hiragana as katakana."""
    return _DECORATION.sub("", plain(written)).translate(_KATAKANA)

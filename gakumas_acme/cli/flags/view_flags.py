"""Flags of the subcommands that show something to people."""

from absl import flags

from gakumas_acme.errors import choose

_LANGUAGE = flags.DEFINE_string(
    "language", None, "en, ja or zh. Default: en in the terminal, and the browser's language in a page."
)


def language() -> str | None:
    from gakumas_acme.catalog.text.describe import LANGUAGES

    return None if _LANGUAGE.value is None else choose("language", _LANGUAGE.value, LANGUAGES)

"""The one check of a stored format's version."""

from gakumas_acme.errors import GakumasError


def check_version(what: str, found: object, newest: int) -> None:
    """Every release reads all earlier versions of a format, from 1 on."""
    if isinstance(found, bool) or found not in range(1, newest + 1):
        known = "version 1" if newest == 1 else f"versions 1 to {newest}"
        raise GakumasError(f"{what} has version {found!r}, and this release reads {known}")

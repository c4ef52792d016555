"""Builds self-contained pages from the scripts and styles in assets/pages/."""

import base64
import hashlib
import json
import string
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from gakumas_acme.catalog.text.describe import LANGUAGES
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.storage import ASSETS, write_atomically
from gakumas_acme.views.labels import DEBUFFS, PERMIL_STATS, STATUSES, labels
from gakumas_acme.views.trace import TRACE_FORMAT, Trace

_PAGES = ASSETS / "pages"
_GENERATOR = '<meta name="generator" content="gakumas-acme">'
REPLAY_PARTS = (
    *("address", "base", "icons", "charts", "cards", "stage", "choices", "events", "battle"),
    *("run_events", "grade", "run", "viewer"),
)


def build_page(parts: Sequence[str], content: Mapping[str, Any], language: str | None) -> str:
    """Each part names a script, a style sheet or both. Without a language, the reader's browser chooses."""
    script, style = (
        "\n".join(file.read_text("utf-8") for part in parts for file in _PAGES.glob(f"{part}.{suffix}"))
        for suffix in ("js", "css")
    )
    script = f'"use strict";\n{script}'
    document = {
        **content,
        "language": language,
        "labels": {name: labels(name) for name in LANGUAGES},
        "debuffs": DEBUFFS,
        "permils": PERMIL_STATS,
        "statuses": STATUSES,
    }
    return string.Template((_PAGES / "page.html").read_text("utf-8")).substitute(
        generator=_GENERATOR,
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # No name can then close the element that holds it.
        document=_compact(document).replace("<", "\\u003c"),
    )


def replay_page(trace: Trace, language: str | None = None) -> str:
    return build_page((*REPLAY_PARTS, "replay"), {"trace": trace}, language)


def check_page_path(page: Path) -> None:
    """A page replaces only a page of ours."""
    if page.suffix.lower() not in (".html", ".htm"):
        raise GakumasError(f"the page's name must end in .html, and {page} does not")
    _check_is_ours(page, _GENERATOR)


def check_replay_path(page: Path) -> None:
    check_page_path(page)
    _check_is_ours(page.with_suffix(".json"), TRACE_FORMAT)


def write_replay(page: Path, trace: Trace, language: str | None = None) -> None:
    """Writes the page, and the trace beside it."""
    write_atomically(page.with_suffix(".json"), _compact(trace).encode())
    write_atomically(page, replay_page(trace, language).encode())


def _check_is_ours(path: Path, mark: str) -> None:
    if path.exists():
        with path.open("rb") as file:
            start = file.read(1000)
        if start and mark.encode() not in start:
            raise GakumasError(
                f"{path} exists and gakumas-acme did not write it; move it, or write elsewhere"
            )


def _compact(document: Any) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":"), allow_nan=False)

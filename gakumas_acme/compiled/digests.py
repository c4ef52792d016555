"""Digests of our own source, which key the caches of whatever that source builds."""

import functools
import hashlib
import inspect
import re
import sys
from pathlib import Path

_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(r"^from (gakumas_acme[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


@functools.cache
def _source(module: str) -> str | None:
    if not module.startswith("gakumas_acme"):  # A script or a test, which is running already.
        return inspect.getsource(sys.modules[module])
    path = _ROOT.joinpath(*module.split("."))
    files = [file for file in (path.with_suffix(".py"), path / "__init__.py") if file.exists()]
    return files[0].read_text(encoding="utf-8") if files else None


@functools.cache
def _imports(module: str) -> frozenset[str]:
    names = set()
    for parent, members in _IMPORT.findall(_source(module) or ""):
        names |= {parent, *(f"{parent}.{member}" for member in re.findall(r"\b[a-z_]+\b", members))}
    return frozenset(name for name in names if _source(name) is not None)


@functools.cache
def source_digest(module: str) -> str:
    """Changes whenever the module changes, or any module of this package that it imports at any depth."""
    found, new = set(), {module}
    while new:
        found |= new
        new = {name for importer in new for name in _imports(importer)} - found
    sources = "".join(_source(name) or "" for name in sorted(found))
    return hashlib.sha256(sources.encode()).hexdigest()[:16]

"""Digests of our own source, which key the caches of whatever that source builds."""

import functools
import hashlib
import importlib.util
import inspect
import re
import sys
from pathlib import Path

_ROOT = Path(__file__).parents[2]
_PACKAGE = "gakumas_acme"
# Parsing every module would take a tenth of a second at each start. These find too much, never too little.
_DOTTED_NAME = re.compile(rf"{_PACKAGE}(?:\.\w+)+")
_FROM_IMPORT = re.compile(rf"from\s+((?:{_PACKAGE}|\.)[\w.]*)[\s\\]+import\s*(\((?:#.*|[^)])*\)|(?:\\\n|.)*)")


@functools.cache
def _file(module: str) -> Path | None:
    path = _ROOT.joinpath(*module.split("."))
    return next((file for file in (path.with_suffix(".py"), path / "__init__.py") if file.exists()), None)


@functools.cache
def _source(module: str) -> str:
    if module.partition(".")[0] == _PACKAGE and (file := _file(module)):
        return file.read_text(encoding="utf-8")
    return inspect.getsource(sys.modules[module])  # A script or a test, which is running already.


def imported_names(source: str, package: str) -> set[str]:
    """Every name within our package that may be a module which `source`, a file of `package`, imports."""
    names = set(_DOTTED_NAME.findall(source))
    for written, members in _FROM_IMPORT.findall(source):
        if written.startswith(".") and not package.startswith(_PACKAGE):
            continue
        parent = importlib.util.resolve_name(written, package)
        names |= {parent, *(f"{parent}.{member}" for member in re.findall(r"\b[a-z_]\w*", members))}
    return names


@functools.cache
def _imports(module: str) -> frozenset[str]:
    is_package = (file := _file(module)) is not None and file.stem == "__init__"
    names = imported_names(_source(module), module if is_package else module.rpartition(".")[0])
    return frozenset(filter(_file, names))


@functools.cache
def source_digest(module: str) -> str:
    """Changes whenever the module changes, or any module of this package that it imports at any depth."""
    found, new = set(), {module}
    while new:
        found |= new
        new = {name for importer in new for name in _imports(importer)} - found
    sources = "".join(name + _source(name) for name in sorted(found))
    return hashlib.sha256(sources.encode()).hexdigest()[:16]

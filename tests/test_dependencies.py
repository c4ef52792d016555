import ast
import importlib.metadata
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from gakumas_acme.agents import acme_compat

ROOT = Path(__file__).parents[1]


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


@pytest.mark.skipif(
    not acme_compat.INSTALLED, reason="only an installed library tells which modules are its own"
)
def test_every_library_that_the_package_imports_is_declared():
    import tomli  # Pytest brings it on Python 3.10, the only one with Acme.

    project = tomli.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = [*project["dependencies"], *project["optional-dependencies"]["api"]]
    declared = {
        each.name for each in map(Requirement, requirements) if not each.marker or each.marker.evaluate()
    }
    provided = {
        file.parts[0].partition(".")[0] for name in declared for file in importlib.metadata.files(name)
    }
    imported = {name for file in (ROOT / "gakumas_acme").rglob("*.py") for name in imported_by(file)}
    assert "numba" in imported
    assert imported - provided - sys.stdlib_module_names == {"gakumas_acme", "gakumas_acme_assets"}

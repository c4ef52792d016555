import os
import subprocess
import sys

import pytest

from gakumas_acme.compiled.digests import imported_names, source_digest

PROGRAM = """
from gakumas_acme.compiled.jit import compiled, entry_point

@compiled
def rule() -> int:
    return {answer}

@entry_point
def play() -> int:
    return rule()

print(play())
"""


def start(folder, cache, answer):
    (folder / "program.py").write_text(PROGRAM.format(answer=answer))
    environment = os.environ | {"GAKUMAS_CACHE_DIR": str(cache)}
    result = subprocess.run(
        [sys.executable, "program.py"], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert result.stdout == f"{answer}\n", result.stderr
    return result.stderr


def test_a_half_written_file_is_compiled_again(tmp_path):
    assert "Compiling" in start(tmp_path, tmp_path / "cache", 1)
    (file,) = (tmp_path / "cache").glob("compiled/*/*.bin")
    file.write_bytes(file.read_bytes()[:-100])
    assert "Compiling" in start(tmp_path, tmp_path / "cache", 1)
    assert start(tmp_path, tmp_path / "cache", 1) == ""


def test_an_edit_takes_effect_when_the_cache_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()  # Even root cannot make a folder inside a file.
    for answer in (1, 2):
        assert "cannot write" in start(tmp_path, tmp_path / "file" / "cache", answer)


@pytest.mark.parametrize(
    "statement",
    [
        "from gakumas_acme.battle.score import hit_points",
        "from gakumas_acme.battle import piles, score as scoring",
        "from gakumas_acme.battle import (\n    piles,  # (The hand.)\n    score,\n)",
        "from gakumas_acme.battle import piles, \\\n    score",
        "import gakumas_acme.battle.score",
        "import math, gakumas_acme.battle.score as scoring",
        "def late():\n    from gakumas_acme.battle import score",
        "from ..battle import score",
        "from ..battle.score import hit_points",
        "scoring = importlib.import_module('gakumas_acme.battle.score')",
    ],
)
def test_every_style_of_import_is_seen(statement):
    assert "gakumas_acme.battle.score" in imported_names(statement, "gakumas_acme.envs")


def test_a_layer_has_its_own_digest():
    assert source_digest("gakumas_acme.battle.flow") != source_digest("gakumas_acme.envs.stepping")

"""The rules give the same games when interpreted, and when compiled with bounds checks."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import same_games

BUILDS = {
    # NumPy 1.26 then promotes numbers as NumPy 2 does.
    "interpreted": {"NUMBA_DISABLE_JIT": "1", "NPY_PROMOTION_STATE": "weak"},
    # Optimising would only make it slower to compile.
    "bounds_checked": {"NUMBA_BOUNDSCHECK": "1", "NUMBA_OPT": "0"},
}


@pytest.mark.parametrize("build", BUILDS)
def test_another_build_plays_the_same_games(build):
    paths = os.pathsep.join(str(folder) for folder in Path(__file__).parents[1:3])
    variables = os.environ | BUILDS[build] | {"PYTHONPATH": paths}
    played = subprocess.run([sys.executable, same_games.__file__], env=variables, capture_output=True)
    assert played.returncode == 0, played.stderr.decode()
    assert json.loads(played.stdout) == same_games.digests()

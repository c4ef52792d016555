"""What every command has in common: the encoding of its output, and how it fails."""

import importlib
import os
import subprocess
import sys
import types

import pytest

from gakumas_acme.cli.main import run_command


def run(*arguments):
    program = "import sys; from gakumas_acme.cli.main import main; sys.exit(main())"
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, env=environment)


def test_redirected_output_is_utf8_whatever_the_code_page():
    assert "アピールの基本" in run("data", "show", "アピールの基本").stdout.decode("utf-8")
    assert "'学園'" in run("学園").stderr.decode("utf-8")


@pytest.fixture
def failing(monkeypatch):
    """Runs a command that does `work`."""

    def run_failing(work):
        monkeypatch.setitem(
            sys.modules, "gakumas_acme.cli.failing", types.SimpleNamespace(run=lambda _: work())
        )
        return run_command("failing", [])

    return run_failing


@pytest.mark.parametrize("library", ["numpy", "jax.numpy"])
def test_a_lack_of_memory_gets_one_line(failing, capsys, library):
    assert failing(lambda: importlib.import_module(library).ones((2**25, 2**25)).sum().item()) == 2
    assert capsys.readouterr().err.startswith("error: out of memory")


def test_a_fault_of_ours_keeps_its_traceback(failing):
    def fault():
        raise RuntimeError("a fault")

    with pytest.raises(RuntimeError, match="a fault"):
        failing(fault)

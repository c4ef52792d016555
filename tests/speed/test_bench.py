import json
import pkgutil
import subprocess
import sys

import pytest

from gakumas_acme.cli.main import COMMANDS
from gakumas_acme.errors import GakumasError
from gakumas_acme.speed import processes, startup, suite
from gakumas_acme.speed.timing import Bench


@pytest.fixture
def bench(tmp_path):
    return Bench("builtin", (), 0.001, False, tmp_path)


def run_bench(bench, *arguments):
    return subprocess.run(
        [sys.executable, *processes.command(bench, "bench", *arguments)],
        capture_output=True,
        encoding="utf-8",
    )


def test_bench_gives_a_figure_and_a_peak_for_each_case(bench):
    ran = run_bench(bench, "single", "api", "--seconds=0.001", "--json")
    assert ran.returncode == 0, ran.stderr
    results = json.loads(ran.stdout)["results"]
    assert {result["measure"] for result in results} == {"single", "api"}
    assert all(result["value"] > 0 and result["memory"] > 0 for result in results)


def test_every_measure_exists_and_is_in_the_help(bench):
    help_text = run_bench(bench, "--help").stdout
    for name, function in suite.MEASURES.items():
        assert callable(pkgutil.resolve_name(f"gakumas_acme.speed.{function}"))
        assert name in help_text


def test_no_subcommand_is_left_untimed():
    assert startup.SMALLEST_JOBS.keys() == COMMANDS.keys()


def test_a_program_that_fails_gives_its_message_and_no_figure(bench):
    with pytest.raises(GakumasError, match="failed: name one file"):
        processes.run(processes.command(bench, "advise"))

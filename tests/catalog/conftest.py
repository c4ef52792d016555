import json

import pytest
from absl.testing import flagsaver
from tiny_tables import tiny_tables, write_tables

from gakumas_acme.catalog import game_data, sources
from gakumas_acme.catalog.compile.run_rules import RunIndex
from gakumas_acme.catalog.readers.master import importer
from gakumas_acme.cli import data as data_command
from gakumas_acme.cli.main import run_command


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    """A folder of tiny tables, on a machine that has imported nothing. They cover battles and not runs."""
    monkeypatch.setenv("GAKUMAS_DATA_DIR", str(tmp_path / "kept"))
    monkeypatch.setenv("GAKUMAS_CACHE_DIR", str(tmp_path / "cache"))
    for step in ("fill_produce_sections", "check_completeness"):
        monkeypatch.setattr(importer, step, lambda *_: None)
    monkeypatch.setattr(game_data, "compile_run_rules", lambda compiler: (None, RunIndex()))
    (tmp_path / "no_facts.yaml").write_text("version: 1")
    monkeypatch.setattr(sources, "SERVER_PACK", tmp_path / "no_facts.yaml")
    starter = tmp_path / "starter.yaml"
    card = "cards: {Step: {plan: common, rarity: n, category: active}}"
    starter.write_text((sources.STARTER_PACK / "settings.yaml").read_text(encoding="utf-8") + card)
    monkeypatch.setattr(sources, "STARTER_PACK", starter)
    return write_tables(tmp_path / "tables", tiny_tables())


@pytest.fixture
def command(capsys):
    """Runs `gakumas-acme data ...`. Returns its output, parsed for --json, or with `fails` its error."""

    def run(*arguments, fails=False):
        capsys.readouterr()
        with flagsaver.flagsaver():
            status = run_command(data_command.__name__.rpartition(".")[2], list(map(str, arguments)))
        output = capsys.readouterr()
        assert status == (2 if fails else 0), output
        return output.err if fails else json.loads(output.out) if "--json" in arguments else output.out

    return run

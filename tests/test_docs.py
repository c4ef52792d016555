"""Runs the manual's examples: its `python` and `sh` blocks.

A block that needs the network, the master data or minutes of time is marked `bash` or `text` instead.
"""

import importlib.util
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import gakumas_acme as ga
from gakumas_acme.training.stages import read_stages

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.replace("\\\n", "").splitlines())
    for words in filter(None, (shlex.split(line.removeprefix("uv run "), comments=True) for line in lines)):
        # Other tests train for real, and one of them is running this.
        is_training = words[1:2] == ["train"] or "/run_" in " ".join(words[:2])
        if words[0] != "pytest":
            yield [*words, "--dry_run"] if is_training else words


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in blocks(page, "python"):
        if "import acme" not in block or importlib.util.find_spec("acme"):
            exec(block, names)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name)
def test_commands_run(page, tmp_path):
    for folder in ("assets", "examples", "experiments", "launchpad_programs"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command in commands(page):
        result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert result.returncode == 0, f"{shlex.join(command)}\n{result.stderr}"


@pytest.mark.parametrize(
    ("page", "number", "use"),
    [
        ("environments.md", 0, lambda file: ga.make(loadouts=file).reset()),
        ("produce.md", 0, lambda file: ga.make("planning", "first_star_master", loadouts=file).reset()),
        ("produce.md", 1, lambda file: ga.make("planning", packs=[file]).reset()),
        ("training.md", 0, lambda file: read_stages(file, {})),
    ],
)
def test_example_files_are_read(tmp_path, page, number, use):
    file = tmp_path / "example.yaml"
    file.write_text(blocks(ROOT / "docs" / page, "yaml")[number], encoding="utf-8")
    assert use(file)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings]

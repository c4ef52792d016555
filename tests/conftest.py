import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import hypothesis
import pytest

from gakumas_acme.files.cache import making
from gakumas_acme.files.storage import cache_dir, fingerprint

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_imported_data(tmp_path_factory):
    """Tests neither see nor change what the user has imported."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GAKUMAS_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def starter():
    from gakumas_acme.catalog.sources import load_data

    return load_data("builtin")


@pytest.fixture(scope="session")
def reference_dir():
    folder = Path(os.environ.get("GAKUMAS_REFERENCE_DIR") or Path(__file__).parents[2] / "shared" / "data")
    if not folder.is_dir():
        reason = f"the reference data is not in {folder}; set GAKUMAS_REFERENCE_DIR"
        (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(reason)
    return folder


@pytest.fixture(scope="session")
def master_archive(reference_dir):
    return max(reference_dir.glob("master-data-*.tar.*"))


def unpacked(path):
    """The archive's folder of tables, unpacked once into the cache. Tests must not change it."""
    from gakumas_acme.catalog.readers.master.importer import master_folder

    folder = cache_dir() / "reference" / fingerprint([path])
    with making(folder):  # Tests may run in several processes.
        if not folder.exists():
            draft = folder.with_suffix(f".{os.getpid()}")
            with tarfile.open(path) as archive:
                archive.extractall(draft, filter="data")
            draft.rename(folder)
    return master_folder(folder)


@pytest.fixture(scope="session")
def master_folder(master_archive):
    return unpacked(master_archive)


@pytest.fixture(scope="session")
def master(master_folder):
    from gakumas_acme.catalog.sources import load_data

    return load_data(master_folder)


@pytest.fixture(scope="session")
def master_tables(master_folder):
    from gakumas_acme.catalog.readers.master.rows import Tables

    return Tables(master_folder)


@pytest.fixture(scope="session")
def live_archive(reference_dir):
    """A sample of the master data of November 2026."""
    return reference_dir / "live-sample.tar.xz"


@pytest.fixture(scope="session")
def live_folder(live_archive):
    return unpacked(live_archive)


@pytest.fixture(scope="session")
def live(live_folder):
    from gakumas_acme.catalog.sources import load_data

    return load_data(live_folder)


@pytest.fixture
def gpu_openers(tmp_path_factory, monkeypatch):
    """Shows new processes a GPU plugin. Gives, by process id, the options with which each has opened it."""
    notes = tmp_path_factory.mktemp("gpu")
    monkeypatch.setenv("FAKE_GPU_NOTES", str(notes))
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).with_name("fake_gpu")), prepend=os.pathsep)
    for name in ("JAX_PLATFORMS", "XLA_PYTHON_CLIENT_PREALLOCATE"):
        monkeypatch.delenv(name, raising=False)
    return lambda: {int(file.stem): json.loads(file.read_bytes()) for file in notes.iterdir()}


@pytest.fixture(scope="session")
def command():
    def run(*arguments, typed="", cwd=None):
        program = [Path(sys.executable).with_name("gakumas-acme"), *map(str, arguments)]
        return subprocess.run(program, input=typed, capture_output=True, text=True, cwd=cwd, timeout=900)

    return run


@pytest.fixture(scope="session")
def trained_run(command, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    budget = ["--iterations=1", "--rl_timesteps=24576", "--final_rl_timesteps=0", "--recipe=ppo"]
    games = ["--num_envs=64", "--unroll_length=128", "--selection_episodes=8", "--report_episodes=8"]
    trained = command("train", "--mode=planning", "--replay=memory", *budget, *games, f"--run_dir={folder}")
    assert trained.returncode == 0, trained.stderr
    return folder

"""What a resumed run refuses, what it says and accepts, and where it finds its files."""

import dataclasses
import json
import shutil
import tarfile
from pathlib import Path

import pytest

from gakumas_acme.envs.task import Task
from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.training.config import TrainingConfig
from gakumas_acme.training.inputs import describe_inputs
from gakumas_acme.training.outputs import run_folder
from gakumas_acme.training.outputs.metrics import read_metrics
from gakumas_acme.training.stages import read_stages

RELEASE = Path(__file__).parents[1] / "specimens" / "0.1.0"


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Holds a run that 0.1.0 started there. The test works in another folder, with a file of the same name."""
    shutil.copytree(RELEASE / "files", tmp_path / "home/files")
    with tarfile.open(RELEASE / "stopped_run.tar.xz") as archive:
        archive.extractall(tmp_path / "home", filter="data")
    (tmp_path / "other/files").mkdir(parents=True)
    (tmp_path / "other/files/stages.yaml").write_text("not these")
    monkeypatch.chdir(tmp_path / "other")
    return tmp_path / "home"


def resume(run_dir, inputs=(), **given):
    flags = {**run_folder.recorded_flags(run_dir), **given}
    config = TrainingConfig(read_stages(Path(flags["stages"]), {}))
    described = describe_inputs(config, GameFactory(flags["data"], flags["pack"]))
    record = run_folder.RunRecord(flags, {**described, **dict(inputs)}, "", "train", {"new_flag": 0})
    with run_folder.claim(run_dir, record, True, 1):
        pass


NEWER = {"rules version": 99, "observation layout": "wider", "data digest": "newer", "built-in data": "newer"}


def test_a_released_run_names_what_a_newer_release_changed_and_goes_on(home, capsys):
    resume(home / "stopped_run", NEWER, new_flag=0)
    said = capsys.readouterr().err
    for change in (
        "rules version was 1 and is now 99",
        "layout was",
        "built-in data",
        "--new_flag",
        "objective",
    ):
        assert change in said
    resume(home / "stopped_run", NEWER, new_flag=0)
    assert not capsys.readouterr().err
    with pytest.raises(GakumasError, match="data digest was newer and is now imported"):
        resume(home / "stopped_run", {**NEWER, "data digest": "imported"})


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("loadouts.yaml", "\n", "\n\n", "digest of .*loadouts.yaml was"),
        ("stages.yaml", "nia_pro", "nia_master", "stage 2 of the curriculum, own_account, has changed"),
    ],
)
def test_an_edited_file_is_refused_even_beside_an_upgrade(home, file, old, new, message):
    (home / "files" / file).write_text((home / "files" / file).read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(GakumasError, match=message):
        resume(home / "stopped_run", NEWER)


@pytest.mark.parametrize("flag", ["seed", "new_flag"])
def test_a_changed_flag_is_refused_even_beside_an_upgrade(home, flag):
    with pytest.raises(GakumasError, match=f"--{flag} was 0 and is now 1"):
        resume(home / "stopped_run", NEWER, **{flag: 1})


def test_an_edited_pack_is_refused_though_the_release_kept_no_digest_of_it(home):
    record = json.loads((file := home / "stopped_run/run.json").read_bytes())
    record["flags"]["pack"], record["inputs"]["data digest"] = (
        ["files/pack.yaml"],
        "8ec7f797591ca149",
    )  # As 0.1.0 gives.
    file.write_text(json.dumps(record))
    pack = (home / "files/pack.yaml").read_bytes()
    for _ in ("as the release recorded it", "as this one does"):
        (home / "files/pack.yaml").write_bytes(pack + b"# Edited.\n")
        with pytest.raises(GakumasError, match="digest"):
            resume(home / "stopped_run", NEWER)
        (home / "files/pack.yaml").write_bytes(pack)
        resume(home / "stopped_run", NEWER)


def test_a_run_finds_its_files_from_anywhere_and_after_both_have_moved(home, tmp_path, monkeypatch):
    record = run_folder.RunRecord({"loadouts": "files/deck.yaml", "teacher": "greedy"}, {}, "", "train")
    (home / "greedy").mkdir()
    monkeypatch.chdir(home)
    with run_folder.claim(Path("../outputs/run"), record, False, 1):
        pass
    monkeypatch.chdir(tmp_path / "other")
    (tmp_path / "moved").mkdir()
    for name in ("home", "outputs"):
        (tmp_path / name).rename(tmp_path / "moved" / name)
    found = run_folder.recorded_flags(tmp_path / "moved/outputs/run")
    assert found == {"loadouts": str(tmp_path / "moved/home/files/deck.yaml"), "teacher": "greedy"}


def test_a_whole_run_s_objective_is_its_reward_in_old_metrics_and_in_new_games(home):
    recent = read_metrics(home / "stopped_run")[-1]["tasks"]["nia_pro_planning"]
    assert recent["objective"] == pytest.approx(recent["score"] / 2000)
    (home / "reward.json").write_text('{"points_per_reward": 500}')
    task = dataclasses.replace(Task("planning"), produce_reward_config=home / "reward.json")
    envs = GameFactory("builtin").make_envs([task], 1)
    timestep, total = envs.reset(), 0
    while not timestep.last():
        timestep = envs.step(timestep.observation["legal_actions"].argmax(axis=1))
        total += timestep.reward.item()
    assert envs.outcomes["objective"].item() == pytest.approx(total, rel=1e-4) and total > 0

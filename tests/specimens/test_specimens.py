"""What users stored with a release opens, whole, in this one. README.md says how the files were made."""

import json
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import numpy as np
import pytest

from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.saved_games import load_games
from gakumas_acme.players.registry import checkpoint_of
from gakumas_acme.views.trace import read_trace

RELEASE = Path(__file__).parent / "0.1.0"
ANSWERS = json.loads((RELEASE / "answers.json").read_text("utf-8"))
# The seeds of the saved games that a mended rule or newer built-in data has changed, for each task of a file.
CHANGED_GAMES = {
    "exam_games.npz": [[1, 2, 16, 18, 20, 25, 27, 28, 30, 32, 33, 36, 39, 42, 43, 45]],
    "lesson_games.npz": [[]],
    "loadout_games.npz": [[], []],
    "nia_run_games.npz": [[0, 1, 2, 5, 8]],
    "run_games.npz": [[0, 1, 11]],
}


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(RELEASE, tmp_path, dirs_exist_ok=True)
    for path in RELEASE.glob("*.tar.xz"):
        with tarfile.open(path) as archive:
            archive.extractall(tmp_path, filter="data")
    return tmp_path


def run(folder, command):
    program = Path(sys.executable).with_name("gakumas-acme")
    result = subprocess.run([program, *command.split()], cwd=folder, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result


def holds_all_of(stored, opened):
    """A migration may add fields and raise the version, but it may lose nothing."""
    if isinstance(stored, dict):
        return all(holds_all_of(stored[key], opened[key]) for key in stored.keys() - {"version"})
    if isinstance(stored, list):
        return len(stored) == len(opened) and all(map(holds_all_of, stored, opened))
    return stored == opened


def answers_then_and_now(folder, case):
    now = run(folder, f"{ANSWERS[case]['command']} --json --data=builtin")
    return ANSWERS[case]["answer"], json.loads(now.stdout)


@pytest.mark.parametrize("case", ["checkpoint in exams", "checkpoint in runs", "pack", "loadouts", "account"])
def test_checkpoints_and_users_files_play_as_they_did(folder, case):
    then, now = answers_then_and_now(folder, case)
    for old, new in zip(then["results"], now["results"], strict=True):
        assert new["name"] == old["name"]
        # The seeds are the same, so only a mended rule moves a mean, and by less than chance would.
        assert new["mean"] == pytest.approx(old["mean"], abs=old["se"])


def test_a_position_gets_the_same_moves(folder):
    then, now = answers_then_and_now(folder, "position")
    assert {move["name"] for move in now["moves"]} == {move["name"] for move in then["moves"]}
    assert now["moves"][0]["score"] == pytest.approx(then["moves"][0]["score"], rel=0.05)


def test_a_deck_gets_the_same_changes(folder):
    then, now = answers_then_and_now(folder, "deck")
    assert {change["name"] for change in now["changes"]} == {change["name"] for change in then["changes"]}
    assert now["deck"]["score"] == pytest.approx(then["deck"]["score"], rel=0.05)


@pytest.mark.parametrize("game", ["exam", "run"])
def test_a_trace_becomes_a_page(folder, game):
    stored = json.loads((folder / f"{game}_trace.json").read_text("utf-8"))
    run(folder, f"replay --trace={game}_trace.json --output=page.html")
    assert holds_all_of(stored, read_trace(folder / f"{game}_trace.json"))
    assert stored["data_digest"] in (folder / "page.html").read_text("utf-8")


@pytest.mark.parametrize("games", sorted(path.name for path in RELEASE.glob("*_games.npz")))
def test_saved_games_replay_to_their_recorded_scores(games, monkeypatch):
    monkeypatch.chdir(RELEASE)
    stored, warnings = np.load(games), []
    loaded = load_games(Path(games), GameFactory("builtin"), warnings.append)
    assert bool(warnings) == any(CHANGED_GAMES[games])
    for index, (played, changed) in enumerate(zip(loaded, CHANGED_GAMES[games], strict=True)):
        seeds, scores = stored[f"{index}/seeds"], stored[f"{index}/outcomes"]["score"]
        assert np.setdiff1d(seeds, played.seeds).tolist() == changed
        assert played.outcomes["score"].tolist() == scores[~np.isin(seeds, changed)].tolist()
        assert not changed or f"seeds {', '.join(map(str, changed))}" in warnings[0]


@pytest.mark.parametrize("games", ["loadout_games.npz", "nia_run_games.npz"])
def test_saved_games_replay_into_training(folder, games):
    run(folder, f"train --flagfile=files/small.flags --recipe=bc --games={games} --mode=exam --run_dir=new")
    assert list((folder / "new").glob("stage_1_*/bc_1/final.npz"))


def test_a_finished_run_reports(folder):
    (folder / "finished_run" / "report.html").unlink()
    run(folder, "report finished_run")
    assert "nia_master_final_exam" in (folder / "finished_run" / "report.html").read_text("utf-8")


def test_a_finished_run_is_a_player(folder):
    recommended = json.loads((folder / "finished_run/curriculum_summary.json").read_bytes())[
        "recommended_checkpoint"
    ]
    assert checkpoint_of(str(folder / "finished_run")) == folder / "finished_run" / recommended
    assert (
        f"is taken for finished_run/{recommended}"
        in run(folder, f"evaluate --player={recommended} --episodes=2").stderr
    )


def test_a_run_s_record_never_causes_an_import(folder):
    (folder / "planted.py").write_text("open('imported', 'w')")
    record = json.loads((record_file := folder / "stopped_run" / "run.json").read_bytes())
    record["flags"]["baselines"].append("coached:planted:make")
    record_file.write_text(json.dumps(record))
    with pytest.raises(AssertionError, match=r"name it again: --baselines=.*coached:planted:make"):
        run(folder, "train --resume --run_dir=stopped_run")
    assert not (folder / "imported").exists()


def test_a_stopped_run_reports_and_resumes(folder):
    summary_file = folder / "stopped_run" / "curriculum_summary.json"
    (first_stage,) = json.loads(summary_file.read_text("utf-8"))["stages"]
    run(folder, "report stopped_run")
    resumed = run(folder, "train --resume --run_dir=stopped_run --json")
    assert "resuming after update 10 of 24" in resumed.stderr
    assert "the rules version was 1" in resumed.stderr
    stages = json.loads(resumed.stdout)["stages"]
    assert [stage["name"] for stage in stages] == ["own_decks", "own_account"]
    assert stages[0] == first_stage

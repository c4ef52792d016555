"""Play at the terminal, and the commands that write pages."""

import io
import json
import shutil

import pytest

from gakumas_acme.cli.terminal import play
from gakumas_acme.envs.task import Task
from gakumas_acme.views.recorder import Recorder


def test_a_person_plays_a_whole_run_by_number(starter, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("１\n" * 2000))
    recorder = Recorder(starter, Task(mode="planning"), 3)
    play(recorder, None, "ja")
    assert recorder.trace("you")["run"]["end"]["evaluation"] > 0
    assert "1週目" in capsys.readouterr().out


def test_an_interrupted_hint_keeps_the_moves_so_far(starter, monkeypatch):
    class Interrupted:
        def rate(self, envs):
            raise KeyboardInterrupt

    monkeypatch.setattr("sys.stdin", io.StringIO("1\n1\nh\n1\n"))
    recorder = Recorder(starter, Task(), 5)
    play(recorder, Interrupted(), "en")
    assert len(recorder.trace("you")["battles"][0]["steps"]) == 2


def test_play_takes_hints_undo_and_mistakes_and_saves_a_game_left_unfinished(command, tmp_path):
    played = command("play", "--seed=4", "--json", typed="u\n1\n1\nu\n99\nh\n2\n", cwd=tmp_path)
    assert played.returncode == 0, played.stderr
    assert all(said in played.stderr for said in ("nothing to undo", "'99' is not one", "Hint: "))
    (battle,) = json.loads((tmp_path / json.loads(played.stdout)["trace"]).read_text("utf-8"))["battles"]
    first, second = battle["steps"]
    assert [first["chosen"], second["chosen"]] == [
        first["options"][0]["option"],
        second["options"][1]["option"],
    ]
    assert "rating" in second["options"][0] and not battle["end"]["is_over"]


def test_replay_writes_a_page_that_its_trace_rebuilds(command, tmp_path):
    played = command("replay", "--mode=lesson", "--output=new/one.html", "--json", cwd=tmp_path)
    rebuilt = command("replay", "--trace=new/one.json", "--output=two.html", "--json", cwd=tmp_path)
    assert json.loads(played.stdout)["score"] == json.loads(rebuilt.stdout)["score"] > 0
    assert json.loads((tmp_path / "two.json").read_bytes()) == json.loads(
        (tmp_path / "new/one.json").read_bytes()
    )


def test_report_writes_the_page_that_training_wrote(command, trained_run, tmp_path):
    assert command("report", trained_run, "--output=again.html", cwd=tmp_path).returncode == 0
    assert (tmp_path / "again.html").read_bytes() == (trained_run / "report.html").read_bytes()


def test_a_report_does_without_the_replay_if_the_data_has_moved(command, trained_run, tmp_path):
    folder = shutil.copytree(trained_run, tmp_path / "run")
    record = json.loads((folder / "run.json").read_text("utf-8"))
    record["flags"]["data"] = str(tmp_path / "moved")
    (folder / "run.json").write_text(json.dumps(record))
    result = command("report", folder, "--output=page.html", cwd=tmp_path)
    assert result.returncode == 0 and "no replay" in result.stderr and (tmp_path / "page.html").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("replay --output=game.json", "must end in .html"),
        ("replay --language=fr", "unknown language 'fr'"),
        ("replay --trace=game.json --seed=1", "--seed cannot go with --trace"),
        ("report .", "holds no training run"),
        ("advise missing.yaml", "cannot read missing.yaml"),
    ],
)
def test_mistakes_get_one_line_and_leave_no_file(command, tmp_path, arguments, message):
    result = command(*arguments.split(), cwd=tmp_path)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1) and message in result.stderr
    assert not list(tmp_path.iterdir())

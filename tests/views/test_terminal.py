"""Text, play at the terminal, and the commands that write pages."""

import io
import json

import pytest

from gakumas_acme.catalog.text.describe import LANGUAGES
from gakumas_acme.cli.terminal import play
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.task import Task
from gakumas_acme.players.registry import make_player
from gakumas_acme.produce.state import Decision, Move
from gakumas_acme.views.labels import labels
from gakumas_acme.views.recorder import Recorder
from gakumas_acme.views.text import TextWriter, render


@pytest.mark.parametrize("mode", ["exam", "planning"])
def test_the_text_lists_exactly_the_legal_actions(starter, mode):
    envs, player = BatchEnvironment(starter, [Task(mode=mode)], 2, 7), make_player("random", starter)
    timestep = envs.reset()
    while not timestep.last()[1]:
        menu = render(envs, 1).split("\n\n")[-1].splitlines()
        legal = timestep.observation["legal_actions"][1].nonzero()[0].tolist()
        assert [int(line[:2]) for line in menu if line[:2].strip()] == legal
        timestep = envs.step(player.act(envs, timestep))
    assert "Stamina" in render(envs, 1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_move_and_decision_has_a_label(language):
    asked = [f"decision.{decision.word}" for decision in Decision if Decision.NONE < decision < Decision.OVER]
    assert {*asked, *(move.word for move in Move)} - set(labels(language)) == set()


def test_a_name_cannot_steer_the_terminal(starter):
    recorder = Recorder(starter, Task(), 0)
    for entry in recorder.glossary.entries.values():
        entry["name"] = "\x1b[2Jcard"
    screen = TextWriter(starter, "en", recorder.glossary).screen(recorder.view)
    assert "[2Jcard" in screen and "\x1b" not in screen


def test_a_person_plays_a_whole_run_by_number(starter, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("１\n" * 2000))
    recorder = Recorder(starter, Task(mode="planning"), 3)
    play(recorder, None, "ja")
    assert recorder.trace("you")["run"]["end"]["evaluation"] > 0
    assert "1週目" in capsys.readouterr().out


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

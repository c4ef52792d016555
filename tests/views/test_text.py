"""A game as text."""

import pytest

from gakumas_acme.catalog.text.describe import LANGUAGES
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

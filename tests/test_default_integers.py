"""NumPy 1 on Windows makes 32-bit integers unless told otherwise. These tests emulate that."""

import sys
from pathlib import Path

import numpy as np
import pytest

import gakumas_acme as ga
from gakumas_acme.advice.answer import advise
from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.question import read_question
from gakumas_acme.envs.task import Task
from gakumas_acme.evaluation import seeds
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.evaluation.games import play
from gakumas_acme.files.documents import read_document
from gakumas_acme.players.registry import make_player
from gakumas_acme.training.demonstrations import demonstrations

pytestmark = pytest.mark.skipif(np.__version__ >= "2", reason="NumPy 2 has 64 bits on every platform")

EXAMPLES = Path(__file__).parents[1] / "examples" / "advice"
SEED = 2**31 - 2  # A batch counts up from it, past the largest 32-bit integer.


def asks_for_64_bits(argument):
    if isinstance(argument, list | tuple):
        return any(map(asks_for_64_bits, argument))
    if isinstance(argument, np.ndarray | np.generic):
        return argument.dtype == np.int64
    return argument is np.int64 or isinstance(argument, np.dtype)


def narrowed(function, depth=1):
    """`depth` is how far up the stack the caller is. Libraries keep the real function."""

    def call(*arguments, **options):
        result = function(*arguments, **options)
        is_ours = sys._getframe(depth).f_globals["__name__"].startswith(("gakumas_acme", __name__))
        if is_ours and result.dtype == np.int64 and not asks_for_64_bits([*arguments, *options.values()]):
            narrow = result.astype(np.int32)
            return narrow if (narrow == result).all() else result
        return result

    return call


@pytest.fixture
def narrow_integers(monkeypatch):
    def narrow():
        for name in (
            "arange",
            "array",
            "asarray",
            "empty",
            "full",
            "ones",
            "zeros",
            "cumsum",
            "tile",
            "where",
        ):
            monkeypatch.setattr(np, name, narrowed(getattr(np, name)))
        monkeypatch.setattr(np.core._methods, "umr_sum", narrowed(np.core._methods.umr_sum, depth=2))
        assert np.arange(2).dtype == np.ones(2, bool).sum().dtype == np.int32

    return narrow


@pytest.mark.parametrize("mode", ["exam", "planning"])
@pytest.mark.parametrize("name", ["random", "greedy", "search:12", "pretrained"])
def test_players_play_the_same_games(starter, narrow_integers, mode, name):
    def last_state():
        envs, player = ga.make_batch(4, mode, seed=SEED, data=starter), make_player(name, starter)
        timestep = envs.reset()
        for _ in range(6):
            timestep = envs.step(player.act(envs, timestep))
        return timestep.observation["state"].tolist()

    expected = last_state()
    narrow_integers()
    assert last_state() == expected


@pytest.mark.parametrize("name", ["position.yaml", "deck.yaml"])
def test_advice_is_the_same(starter, narrow_integers, name):
    question = read_question(read_document(EXAMPLES / name), name)
    expected = advise(question, starter, Budget(100, 100), SEED)
    narrow_integers()
    assert advise(question, starter, Budget(100, 100), SEED) == expected


def test_a_teachers_games_become_examples(narrow_integers):
    narrow_integers()
    factory = GameFactory("builtin")
    games = play(factory, factory.make_player("greedy"), Task(), seeds.for_training(0, 4))
    assert len(demonstrations(factory, [games], discount=1.0).action) == (games.moves >= 0).sum()

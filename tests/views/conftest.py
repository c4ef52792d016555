import functools

import pytest

from gakumas_acme.envs.task import Task
from gakumas_acme.players.registry import make_player
from gakumas_acme.views.recorder import record


@pytest.fixture(scope="session")
def traced(starter):
    """Records a game, once. Tests must not change the trace."""

    @functools.cache
    def trace(player="greedy", seed=0, **fields):
        return record(starter, Task(**fields), seed, make_player(player, starter, seed), player)

    return trace

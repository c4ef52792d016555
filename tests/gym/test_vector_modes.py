"""Our vector environment against Gymnasium's own, over our single one."""

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

import gakumas_acme as ga
import gakumas_acme.gym

pytestmark = pytest.mark.filterwarnings("ignore:an illegal action")
GAMES = 4


def ours_and_theirs(mode, **form):
    def make(**options):
        envs = gymnasium.make_vec("Gakumas/Exam-v1", GAMES, data="builtin", **form, **options)
        return wrappers.RecordEpisodeStatistics(envs)

    return make(autoreset_mode=mode), make(vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode})


def assert_alike(ours, theirs):
    if isinstance(theirs, dict):
        assert ours.keys() == theirs.keys()
        for key in theirs.keys() - {"t"}:  # The wall time of an episode.
            assert_alike(ours[key], theirs[key])
    elif isinstance(theirs, tuple) or (isinstance(theirs, np.ndarray) and theirs.dtype == object):
        for pair in zip(ours, theirs, strict=True):
            assert_alike(*pair)
    elif theirs is None:
        assert ours is None
    else:
        np.testing.assert_allclose(ours, theirs, rtol=1e-6)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("form", [{}, {"flatten": True}])
def test_each_autoreset_mode_behaves_as_in_gymnasium(mode, form):
    (ours, theirs), rng, ends = ours_and_theirs(mode, **form), np.random.default_rng(0), 0
    assert ours.metadata["autoreset_mode"] is mode
    assert_alike(ours.reset(seed=5), theirs.reset(seed=5))
    for _ in range(50):
        actions = rng.integers(5, size=GAMES)  # Some are illegal.
        result = ours.step(actions)
        assert_alike(result, theirs.step(actions))
        assert result[4]["action_mask"].dtype == np.int8
        ends += (ended := result[2] | result[3]).sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            with pytest.raises(gymnasium.error.ResetNeeded):
                ours.unwrapped.step(actions)
            # Past the wrapper, because Gymnasium's own environment hides the option from it.
            restarts = (
                envs.unwrapped.reset(seed=[None, 7, None, 9], options={"reset_mask": ended})
                for envs in (ours, theirs)
            )
            assert_alike(*(observation for observation, _ in restarts))
    assert ends > GAMES


def test_a_mode_is_one_environment_s_own_and_a_wrong_one_is_named():
    same_step = gymnasium.make_vec("Gakumas/Exam-v1", 2, data="builtin", autoreset_mode="SameStep")
    assert same_step.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
    assert type(same_step).metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    with pytest.raises(ga.GakumasError, match="NextStep"):
        gymnasium.make_vec("Gakumas/Exam-v1", 2, data="builtin", autoreset_mode="sometimes")


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_writing_to_what_was_handed_out_changes_no_game(make):
    env = make("Gakumas/Exam-v1", data="builtin")
    observation, info = env.reset(seed=0)
    for _ in range(3):
        legal = env.unwrapped.action_masks()
        assert info["action_mask"].dtype == np.int8 and np.array_equal(info["action_mask"], legal)
        for array in (observation["legal_actions"], info["action_mask"], env.unwrapped.action_masks()):
            array[:] = 0
        assert np.array_equal(env.unwrapped.action_masks(), legal)
        observation, *_, info = env.step(legal.argmax(axis=-1))
        assert "illegal_action" not in info

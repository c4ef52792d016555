import collections

import gymnasium
import numpy as np
import pytest
from dm_env import specs
from gymnasium.utils.env_checker import check_env
from hypothesis import given, strategies
from playing import LOADOUT, write_json

import gakumas_acme as ga
from gakumas_acme.gym import spec_to_space, to_gym

AGAIN = {"plan": "common", "rarity": "r", "category": "mental", "effects": [{"uses": 1}, {"draw": 1}]}
LISTED = {"card_lists": True, "card_features": True}
SHAPES = strategies.lists(strategies.integers(1, 3), max_size=2).map(tuple)
DTYPES = strategies.sampled_from([np.int8, np.uint8, np.int64, np.float32, np.float64, np.bool_])
LEAVES = strategies.one_of(
    strategies.builds(specs.Array, SHAPES, DTYPES),
    strategies.builds(specs.BoundedArray, SHAPES, DTYPES, strategies.just(0), strategies.just(1)),
    strategies.just(specs.BoundedArray((2, 2), np.float32, [0, -1], [[1, 2], [3, 4]])),
    strategies.builds(specs.DiscreteArray, strategies.integers(1, 9)),
)
NESTS = strategies.recursive(
    LEAVES,
    lambda inner: (
        strategies.lists(inner, min_size=1, max_size=3).map(tuple)
        | strategies.dictionaries(strategies.sampled_from("abc"), inner, min_size=1)
    ),
)


def example_of(spec):
    if isinstance(spec, dict):
        return {key: example_of(inner) for key, inner in spec.items()}
    return tuple(map(example_of, spec)) if isinstance(spec, tuple) else spec.generate_value()


@pytest.mark.filterwarnings("ignore")
@given(NESTS)
def test_a_spec_and_its_space_accept_the_same_values(spec):
    space, value = spec_to_space(spec), example_of(spec)
    assert value in space
    assert gymnasium.spaces.flatten(space, value).shape == spec_to_space(spec, flatten=True).shape


def test_array_bounds_and_named_tuples_are_kept():
    pair = collections.namedtuple("Pair", "box choice")
    box, choice = spec_to_space(pair(specs.BoundedArray((2,), np.int32, [0, 5], 9), specs.DiscreteArray(4)))
    assert (box.low.tolist(), box.high.tolist(), box.dtype, choice.n) == ([0, 5], [9, 9], np.int32, 4)
    with pytest.raises(ga.GakumasError, match="no space"):
        spec_to_space(specs.StringArray(()))


@pytest.mark.parametrize("mode", ["Lesson", "Exam", "Planning"])
@pytest.mark.parametrize("form", [{}, {"card_features": True, "flatten": True}, {"flatten": True}, LISTED])
@pytest.mark.filterwarnings("error", "ignore:an illegal action")
def test_the_checker_passes(mode, form):
    check_env(gymnasium.make(f"Gakumas/{mode}-v1", data="builtin", **form).unwrapped)


def test_one_seed_gives_the_same_game_through_each_interface(starter):
    env, wrapped = ga.make(seed=12, data=starter), to_gym(ga.make(data=starter))
    vector = gymnasium.make_vec("Gakumas/Exam-v1", 3, data="builtin")
    timestep, (observation, _), (observations, _) = env.reset(), wrapped.reset(seed=12), vector.reset(seed=10)
    while not timestep.last():
        np.testing.assert_equal(observation, timestep.observation)
        np.testing.assert_equal(observation, {key: value[2] for key, value in observations.items()})
        actions = vector.action_masks().argmax(axis=1)
        timestep = env.step(actions[2])
        observation, reward, terminated, truncated, info = wrapped.step(wrapped.action_masks().argmax())
        observations, rewards, ends, cuts, infos = vector.step(actions)
        assert (reward, terminated, truncated) == (timestep.reward, timestep.last(), False)
        assert (reward, terminated, truncated) == (rewards[2], ends[2], cuts[2])
        assert observations in vector.observation_space
    assert info["score"] == infos["score"][2] == env.outcome.score > 0
    with pytest.raises(gymnasium.error.ResetNeeded):
        wrapped.step(8)


def test_a_step_limit_is_truncated_and_not_terminated(tmp_path):
    loadouts = write_json(tmp_path / "loadout.json", LOADOUT | {"deck": ["again"] * 4})
    env = to_gym(
        ga.make(
            data="builtin",
            packs=[write_json(tmp_path / "pack.json", {"cards": {"again": AGAIN}})],
            loadouts=loadouts,
        )
    )
    env.reset()
    *_, before, last = (env.step(0) for _ in range(400))
    assert (before[2:4], last[2:4]) == ((False, False), (False, True))
    assert [last[4][key] for key in ("truncated", "cut_short", "has_line", "passed")] == [
        True,
        True,
        False,
        False,
    ]


def test_an_illegal_action_is_reported_or_refused(starter):
    lenient, strict = to_gym(ga.make(data=starter)), to_gym(ga.make(data=starter), strict=True)
    lenient.reset(), strict.reset()
    with pytest.raises(ga.GakumasError, match="illegal"):
        strict.step(4)
    with pytest.warns(UserWarning, match="illegal"):
        observation, *_, info = lenient.step(4)
    assert info["illegal_action"]
    np.testing.assert_equal(observation, strict.step(8)[0])


@pytest.mark.parametrize("action", [-1, -5, 9, 2**70, 1.5, "a", None, [0, 1]])
def test_what_is_no_action_at_all_is_refused(starter, action):
    env = to_gym(ga.make(data=starter))
    env.reset()
    with pytest.raises(ga.GakumasError):
        env.step(action)


def test_it_renders_the_hand_as_text():
    env = gymnasium.make("Gakumas/Exam-v1", data="builtin", render_mode="ansi")
    env.reset(seed=0)
    batch = env.unwrapped.env.batch
    battle = batch.get_state().records[0].run.battle
    assert batch.data.card_name(battle.cards[battle.hand[0]].row) in env.render()

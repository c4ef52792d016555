import subprocess
import sys

import numpy as np
import pytest
import tree
from absl.testing import absltest
from dm_env import test_utils
from hypothesis import given, settings, strategies
from playing import LOADOUT, PRACTICES, RUNS, finish, legal_actions_of, scramble_hidden, write_json

import gakumas_acme as ga
from gakumas_acme.envs.batch import BatchEnvironment, IllegalActionError
from gakumas_acme.envs.layout import ACTION_COLUMNS, SKIP_SLOT
from gakumas_acme.envs.task import Task
from gakumas_acme.players.random import RandomPlayer

ENDLESS_PACK = {
    "cards": {
        "again": {
            "plan": "common",
            "rarity": "r",
            "category": "mental",
            "effects": [{"uses": 1}, {"draw": 1}],
        }
    }
}


class Conformance(test_utils.EnvironmentTestMixin):
    def make_object_under_test(self):
        return ga.make(self.mode, "nia_pro", data="builtin")

    def make_action_sequence(self):
        for _ in range(300):
            yield np.int32(np.argmax(legal_actions_of(self.environment)))

    def make_action(self):
        return next(self.make_action_sequence())


class TestLessonConformance(Conformance, absltest.TestCase):
    mode = "lesson"


class TestExamConformance(Conformance, absltest.TestCase):
    mode = "exam"


def assert_same(first, second):
    tree.map_structure(np.testing.assert_array_equal, first, second)


def test_every_task_keeps_to_its_spec_and_always_has_a_legal_action(starter):
    envs, player = BatchEnvironment(starter, PRACTICES, 8 * len(PRACTICES)), RandomPlayer()
    timestep, endings = envs.reset(), np.zeros(envs.size)
    for _ in range(100):
        assert timestep.observation["legal_actions"].any(axis=1).all()
        assert timestep.observation["action_cards"].max() < len(envs.card_features)
        timestep = envs.step(player.act(envs, timestep))
        np.testing.assert_array_equal(timestep.discount == 0, timestep.last())
        endings += timestep.last()
    assert endings.min() >= 2


@settings(max_examples=8)
@given(strategies.sampled_from(PRACTICES + RUNS), strategies.integers(0, 2**62))
def test_a_seed_gives_the_same_game_single_or_batched(starter, task, seed):
    envs, player = BatchEnvironment(starter, [task], 3, seed), RandomPlayer(seed)
    env = ga.make(task.mode, task.scenario, task.stage, seed + 2, starter)
    batched, single = envs.reset(), env.reset()
    for _ in range(80):
        assert_same(single.observation, {key: value[2] for key, value in batched.observation.items()})
        assert (single.step_type, single.reward or 0) == (batched.step_type[2], batched.reward[2])
        actions = player.act(envs, batched)
        batched, single = envs.step(actions), env.step(actions[2])


def test_a_batch_has_the_four_specs_of_one_game(starter):
    env, envs = ga.make(data=starter), ga.make_batch(3, data=starter)
    envs.reset()
    timestep = envs.step([SKIP_SLOT] * 3)
    for part in ("observation", "action", "reward", "discount"):
        assert getattr(envs, f"{part}_spec")() == getattr(env, f"{part}_spec")()
    envs.reward_spec().validate(timestep.reward[0])
    envs.discount_spec().validate(timestep.discount[0])


def test_writing_to_what_an_environment_hands_out_changes_nothing(starter):
    def arrays_of(envs):
        bounds = [spec.maximum for spec in envs.observation_spec().values()]
        return [*tree.flatten(envs.observe()), envs.outcomes, *bounds]

    envs = ga.make_batch(2, data=starter)
    finish(envs, RandomPlayer())
    envs.reset()
    before, features = [array.copy() for array in arrays_of(envs)], envs.card_features.copy()
    for array in (*arrays_of(envs), envs.card_features):
        array.setflags(write=True)
        array[...] = 0
    assert_same(arrays_of(envs), before)
    assert_same(ga.make(data=starter).card_features, features)


def test_threads_change_nothing(starter):
    outcomes = [
        finish(BatchEnvironment(starter, PRACTICES, 1024, 5, threads), RandomPlayer()) for threads in (1, 2)
    ]
    assert_same(*outcomes)


def test_another_process_plays_the_same_game_and_loads_no_learning_library():
    program = """
import sys, gakumas_acme as ga
env = ga.make(scenario="nia_master", seed=7, data="builtin")
steps = [env.reset()]
while not steps[-1].last():
    steps.append(env.step(steps[-1].observation["legal_actions"].argmax()))
result = (len(steps), int(env.outcome.score))
"""
    check = "print(result, {'jax', 'tensorflow', 'acme', 'reverb'} & set(sys.modules))"
    printed = subprocess.run(
        [sys.executable, "-c", program + check], capture_output=True, text=True, check=True
    )
    exec(program, here := {})
    assert printed.stdout.strip() == f"{here['result']} set()"


@pytest.mark.parametrize("action", [4, -1, 9, 2**70, 1.0, None, "0"])
def test_an_illegal_action_raises_and_changes_nothing(starter, action):
    env = ga.make(data=starter)
    assert not env.reset().observation["legal_actions"][4]
    before = env.get_state()
    with pytest.raises(IllegalActionError):
        env.step(action)
    assert env.get_state() == before


def test_one_illegal_action_leaves_the_whole_batch_as_it_was(starter):
    envs = ga.make_batch(4, data=starter)
    envs.reset()
    before = envs.get_state()
    with pytest.raises(IllegalActionError, match="game 3"):
        envs.step([SKIP_SLOT, SKIP_SLOT, SKIP_SLOT, 11])
    assert envs.get_state() == before


def test_nothing_hidden_reaches_an_observation(starter):
    envs, player = BatchEnvironment(starter, PRACTICES + RUNS, 256), RandomPlayer()
    timestep, rng = envs.reset(), np.random.default_rng(0)
    for _ in range(40):
        timestep = envs.step(player.act(envs, timestep))
        seen = envs.observe()
        scramble_hidden(envs, rng)
        assert_same(seen.observation, envs.observe().observation)
        timestep = seen


def test_rewards_for_score_add_up_to_the_score_over_par(starter):
    outcomes, returns = finish(BatchEnvironment(starter, PRACTICES, 256), RandomPlayer())
    np.testing.assert_allclose(returns, outcomes["objective"], rtol=1e-4, atol=1e-5)
    assert 0.2 < outcomes["passed"].mean() < 0.8


def play_loadout(tmp_path, actions, packs=(), reward="score", **changes):
    file = write_json(tmp_path / "loadout.json", LOADOUT | changes)
    env = ga.make(loadouts=file, exam_reward_mode=reward, data="builtin", packs=packs)
    return env, [env.reset(), *(env.step(action) for action in actions)]


def test_clear_pays_for_stamina_and_not_for_score_beyond_the_line(tmp_path):
    def total(actions, card="アピールの基本", clear=18):
        _, steps = play_loadout(tmp_path, actions, reward="clear", deck=[card] * 3, clear=clear)
        return sum(step.reward for step in steps[1:])

    just_enough, more, nothing = total([0, 8, 8]), total([0, 0, 0]), total([8, 8, 8])
    assert just_enough > more > 1 > nothing
    assert total([0, 8, 8], clear=5) == just_enough


def test_clear_penalises_bad_statuses(tmp_path):
    totals = [
        sum(
            step.reward
            for step in play_loadout(tmp_path, [8] * 3, reward="clear", deck=[card], clear=9)[1][1:]
        )
        for card in ("アピールの基本", "眠気")
    ]
    assert totals[0] > totals[1]


def test_a_preview_shows_what_the_card_then_does(tmp_path):
    env, (first,) = play_loadout(tmp_path, [], deck=["アピールの基本"], turns=["vocal 300%"])
    preview = dict(zip(ACTION_COLUMNS, first.observation["action_features"][0], strict=True))
    env.step(0)
    assert (preview["points"], preview["stamina"]) == (9, -4)
    assert (env.outcome.score, env.outcome.stamina) == (27, 26)


def test_a_battle_that_never_ends_is_truncated(tmp_path):
    pack = write_json(tmp_path / "pack.json", ENDLESS_PACK)
    _, steps = play_loadout(tmp_path, [0] * 400, packs=[pack], deck=["again"] * 4)
    assert [(step.last(), step.discount) for step in steps[-2:]] == [(False, 1), (True, 1)]


def test_a_long_choice_comes_in_pages_and_reaches_any_card(tmp_path):
    fetch = {"move": {"in": "draw", "choose": 1}, "to": "hand"}
    card = {
        "plan": "common",
        "rarity": "r",
        "category": "mental",
        "opening": True,
        "effects": [fetch, {"uses": 1}],
    }
    pack = write_json(tmp_path / "pack.json", {"cards": {"fetch": card}})
    env, steps = play_loadout(tmp_path, [0], packs=[pack], deck=["fetch", *["表現の基本"] * 22])
    wanted = env.get_state().view().actions[3].number
    pages = [steps[-1], env.step(3), env.step(0)]
    assert [page.observation["legal_actions"].sum() for page in pages] == [9, 9, 4]
    env.step(0)
    assert env.get_state().view().battle.hand[2].option == wanted


def test_a_fixed_idol_brings_her_card(starter):
    envs = ga.make_batch(16, idol="I_CARD-FKTN-3-000", data=starter)
    envs.reset()
    card = starter.catalog.idols["i_card-fktn-3-000"].card
    for battle in envs.get_state(copy=False).records["run"]["battle"]:
        assert card in {
            starter.index.card_keys[row].id for row in battle["cards"]["row"][: battle["card_count"]]
        }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"scenario": "nia"}, "nia_pro, nia_master"),
        ({"stage": "mid2"}, "has no stage"),
        ({"idol": "nobody"}, "unknown idol"),
        ({"idle": "x"}, "unknown option 'idle'"),
        ({"seed": -1}, "seed"),
        ({"seed": 1.5}, "seed"),
        ({"loadouts": "absent.json"}, "cannot read absent.json"),
        ({"data": "absent"}, "no file or folder absent"),
    ],
)
def test_mistakes_are_named(arguments, message):
    with pytest.raises(ga.GakumasError, match=message):
        ga.make(**{"data": "builtin", **arguments})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"deck": ["アピールの基木"]}, "did you mean .*アピールの基本"),
        ({"deck": ["眠気+"]}, "upgrades 0 to 0"),
        ({"deck": []}, "`deck` holds 1 to 99"),
        ({"stamina": 31}, "`stamina` must be from 0 to 30"),
        ({"turns": ["voice"]}, "vocal, dance, visual"),
        ({"drink": []}, "unknown key 'drink'"),
        ({"version": 2}, "version 1"),
    ],
)
def test_mistakes_in_a_loadout_are_named(tmp_path, changes, message):
    with pytest.raises(ga.GakumasError, match=f"loadout.json: loadout .*{message}"):
        play_loadout(tmp_path, [], **changes)


def test_tasks_are_shared_out_in_turn(starter):
    outcomes, _ = finish(BatchEnvironment(starter, [Task("lesson"), Task("exam")], 5), RandomPlayer())
    assert outcomes["task"].tolist() == [0, 1, 0, 1, 0]


def test_drawn_loadouts_have_only_a_deck_items_and_turns(starter):
    envs = ga.make_batch(64, scenario="nia_master", loadouts="drawn", data=starter)
    envs.reset()
    battles = envs.get_state(copy=False).records["run"]["battle"]
    assert not (battles["drinks"].any() or battles["gimmick_row"].any() or battles["support_count"].any())
    assert set(battles["turn_count"]) == {9, 10, 11, 12}


@pytest.mark.reference
def test_held_out_idols_are_never_drawn_for_training(master):
    drawn = {}
    for split in ("training", "held_out"):
        envs = ga.make_batch(2048, idol=split, data=master)
        envs.reset()
        drawn[split] = set(envs.get_state(copy=False).records["run"]["account"]["idol"])
    assert drawn["held_out"] and not drawn["held_out"] & drawn["training"]
    assert len(drawn["held_out"] | drawn["training"]) == len(master.catalog.idols)

import copy
import hashlib
import json
import pickle
import zlib

import numpy as np
import pytest
import tree
from hypothesis import given, settings, strategies
from playing import LOADOUT, PRACTICES, RUNS, scramble_hidden, write_json

import gakumas_acme as ga
from gakumas_acme.envs import state_bytes
from gakumas_acme.envs.batch import BatchEnvironment, IllegalActionError
from gakumas_acme.envs.copies import copy_games
from gakumas_acme.envs.game import Game
from gakumas_acme.envs.single import Environment
from gakumas_acme.envs.state import GameState
from gakumas_acme.envs.task import Task
from gakumas_acme.players.random import RandomPlayer
from gakumas_acme.produce.state import Step

TASKS = [*PRACTICES[::3], *RUNS, Task(loadouts="drawn"), Task(exam_reward_mode="clear")]
SEEDS = strategies.integers(0, 2**62)


def assert_same(first, second):
    tree.map_structure(np.testing.assert_array_equal, first, second)


def any_legal(state, rng):
    legal = state.legal_actions
    return np.argmax(legal * (1 + rng.random(legal.shape)), axis=-1)


def under_way(data, seed, steps, tasks=TASKS):
    envs, player = BatchEnvironment(data, tasks, len(tasks), seed), RandomPlayer(seed)
    timestep = envs.reset()
    for _ in range(steps):
        timestep = envs.step(player.act(envs, timestep))
    return envs


def with_junk(state, rng):
    """The same games, in memory whose unused bytes are random."""
    junk = np.frombuffer(bytearray(rng.bytes(state.records.nbytes)), Game.dtype)
    copy_games(state.records, np.arange(state.size, dtype=np.int64), into=junk)
    twin = state.clone()
    twin.records.view(np.uint8)[:] = junk.view(np.uint8)
    return twin


@settings(max_examples=4)
@given(SEEDS)
def test_a_state_steps_as_its_environment_however_it_is_copied(starter, seed):
    envs, rng = under_way(starter, seed, 0), np.random.default_rng(seed)
    state, playing = envs.get_state(), np.ones(envs.size, bool)
    copiers = [
        GameState.clone,
        lambda state: with_junk(state, rng),
        lambda state: GameState.join([state[0], state[1:]]),
        lambda state: GameState.from_bytes(state.to_bytes(), starter),
    ]
    while playing.any():
        state, actions = copiers[rng.choice(4, p=[0.45, 0.2, 0.3, 0.05])](state), any_legal(state, rng)
        wanted = envs.step(np.where(playing, actions, any_legal(envs.get_state(), rng)))
        assert_same(
            *tree.map_structure(lambda values, rows=playing: values[rows], [state.step(actions), wanted])
        )
        ended, playing = playing & wanted.last(), playing & ~wanted.last()
        assert_same(state.outcome[ended], envs.outcomes[ended])
    again = state.step(np.zeros(state.size, int))
    assert again.last().all() and not again.reward.any()


@pytest.mark.parametrize("mode", ["lesson", "exam", "planning"])
def test_set_state_and_deepcopy_replay_this_episode_and_the_next(starter, mode):
    def play(env):
        steps = [env.step(env.get_state().legal_actions.argmax()) for _ in range(300)]
        return [step._replace(reward=step.reward or 0, discount=step.discount or 0) for step in steps]

    env, other = ga.make(mode, data=starter, seed=3), ga.make(mode, data=starter, seed=4)
    env.reset()
    saved, twin = env.get_state(), copy.deepcopy(env)
    wanted = play(env)
    assert sum(step.last() for step in wanted) >= 2 and twin.data is env.data
    env.set_state(saved)
    other.set_state(pickle.loads(pickle.dumps(saved)))
    for restored in (twin, env, other):
        assert_same(play(restored), wanted)


@settings(max_examples=10)
@given(SEEDS, strategies.integers(0, 60))
def test_equal_games_give_equal_bytes_whatever_their_memory_held_before(starter, seed, steps):
    used, fresh = under_way(starter, seed // 2, 90), under_way(starter, seed, 0)
    used.reset(seed)
    rng = np.random.default_rng(seed)
    for _ in range(steps):
        actions = any_legal(fresh.get_state(), rng)
        used.step(actions), fresh.step(actions)
    assert with_junk(used.get_state(), rng).to_bytes() == fresh.get_state().to_bytes()
    assert used.get_state() == fresh.get_state() != fresh.sample_state(0)
    assert max(len(game.to_bytes()) for game in fresh.get_state()) < 5000


@settings(max_examples=12)
@given(SEEDS, strategies.integers(0, 120), SEEDS)
def test_a_sample_depends_on_no_secret_and_looks_the_same(starter, seed, steps, sample_seed):
    envs, rng = under_way(starter, seed, steps), np.random.default_rng(seed)
    true, sample = envs.get_state(), envs.sample_state(sample_seed)
    scramble_hidden(envs, rng)
    for other in (with_junk(envs.get_state(), rng), true.sample(seed)):
        # The records hold all that the bytes do, and what the door for compiled players shows besides.
        assert other.sample(sample_seed).records.tobytes() == sample.records.tobytes()
        assert other.sample(sample_seed).to_bytes() == sample.to_bytes()
    assert_same(sample.observe(), true.observe())
    assert sample.view() == true.view()


def test_samples_draw_each_card_about_equally_often(starter, tmp_path):
    deck = [
        name + plus
        for name in ("アピールの基本", "表現の基本", "ポーズの基本", "意識の基本")
        for plus in ("", "+")
    ]
    env = ga.make(loadouts=write_json(tmp_path / "deck.json", LOADOUT | {"deck": deck}), data=starter)
    env.reset()
    worlds = env.get_state().repeat(2000).sample(0)
    first_drawn = worlds.step(np.full(2000, 8)).observation["action_cards"][:, 0]
    _, counts = np.unique(first_drawn, return_counts=True)
    assert len(counts) == 5 and np.abs(counts - 400).max() < 70


def test_a_sample_hides_the_order_of_opening_cards_that_did_not_fit_in_the_hand(tmp_path):
    card = {"plan": "common", "rarity": "r", "category": "mental", "opening": True}
    cards = {f"early{size}": card | {"effects": [{"genki": size}]} for size in range(1, 9)}
    loadout = write_json(tmp_path / "deck.json", LOADOUT | {"deck": [*cards, *LOADOUT["deck"]]})
    env = ga.make(
        loadouts=loadout, data="builtin", packs=[write_json(tmp_path / "pack.json", {"cards": cards})]
    )
    env.reset()
    hands = env.get_state().repeat(100).sample(0).step(np.full(100, 8)).observation["action_cards"][:, :3]
    assert len(np.unique(hands)) == 3 and len(np.unique(hands, axis=0)) == 6


def test_a_sample_hides_what_a_run_has_drawn_but_not_yet_shown(tmp_path):
    ask = {"do": ["upgrade_card"]}
    facts = {
        "passives": [
            ask | {"at": "week_end"},
            {"at": "week_end", "chance": 500, "do": ["votes 1"]},
            ask | {"at": "shop_start"},
        ],
        "calendars": [["outing:gamble shop", "shop outing:gamble", "exam", "shop", "exam"]],
        "opening": None,
    }
    gamble = {"do": ["drink_reward any random", "upgrade_card"], "chance": 500, "success": ["vocal 9"]}
    pack = {
        "facts": {
            f"first_star_pro.{name}": {"basis": "assumed", "value": value} for name, value in facts.items()
        },
        "events": {"gamble": [{"choices": [gamble, {}]}]},
    }
    account = {"idol": "i_card-hski-3-000", "rank": 0, "potential": 0, "affection": 1, "true_ends": 0}
    files = {
        "loadouts": write_json(tmp_path / "account.json", account),
        "packs": [write_json(tmp_path / "pack.json", pack)],
    }
    env = ga.make("planning", "first_star_pro", data="builtin", **files)
    env.reset()
    state, pending = env.get_state(), set()
    while state.view().run.decision != "shop" and not state.view().battle:
        # These worlds roll their dice apart. Those that still look the same must give the same sample.
        worlds = state.repeat(24).sample(0)
        worlds.advance(np.zeros(24, int))
        views, state = worlds.view(), worlds[0]
        alike = worlds[[view == views[0] for view in views]]
        assert len({world.sample(1).to_bytes() for world in alike}) == 1
        run = state.records[0].run
        pending |= {Step(step) for step in run.agenda["step"][: run.work_count] if len(alike) > 1}
    assert pending >= {Step.TRY_PASSIVE, Step.SETTLE_ANSWER, Step.ASK_SHOP}


def test_a_sample_does_not_start_the_true_next_episode(starter):
    env = ga.make(data=starter)
    env.reset()
    sample = env.sample_state(0)
    true_next = env.reset().observation["state"]
    env.set_state(sample)
    assert (env.reset().observation["state"] != true_next).any()


def test_games_are_selected_and_repeated_as_copies(starter):
    state = under_way(starter, 1, 5).get_state()
    first, second = state[0], state[-1]
    assert not first.is_batch and first != second
    assert list(state[[-1, 0]].repeat(2)) == [second, second, first, first]
    assert state[np.arange(len(state)) == 0] == state[:1] == first.repeat(1)
    assert state.sample(7)[2] == state[2].sample(9)
    action = first.legal_actions.argmax()
    assert first.clone().advance(action) == first.step(action).reward
    assert first != state[0]


def test_the_memory_of_a_large_batch_is_reused_only_when_nothing_reads_it(starter):
    first, second = under_way(starter, 0, 0, [Task()] * 2).get_state()
    seeds = first.repeat(1000).records["seed"]
    kept = second.repeat(1000)
    assert (seeds == 0).all() and (kept.records["seed"] == 1).all()
    address = kept.records.ctypes.data
    del kept
    assert first.repeat(1000).records.ctypes.data == address


def test_an_illegal_action_leaves_a_state_as_it_was(starter):
    state = under_way(starter, 0, 0, [Task()]).get_state()[0]
    before = state.clone()
    for move in (state.step, state.advance, state.actions_for):
        with pytest.raises(IllegalActionError):
            move(-1)
    assert state == before


def test_a_batch_restarts_only_the_games_that_are_named(starter):
    envs = under_way(starter, 0, 3, [Task()] * 3)
    before = envs.get_state()
    envs.reset([0, 0, 50], where=[False, False, True])
    assert list(envs.get_state()) == [
        before[0],
        before[1],
        under_way(starter, 48, 0, [Task()] * 3).get_state()[2],
    ]


def test_set_state_refuses_what_does_not_fit(starter, tmp_path):
    env, pack = ga.make(data=starter), write_json(tmp_path / "pack.json", {"cards": {}})
    with pytest.raises(ga.GakumasError, match="call reset"):
        env.get_state()
    others = {
        "another task": ga.make("planning", data=starter),
        "other options": Environment(starter, Task(loadouts=write_json(tmp_path / "deck.json", LOADOUT))),
        "holds 2 games": ga.make_batch(2, data=starter),
        "pack.json": ga.make(data=starter, packs=[pack]),
    }
    for message, other in others.items():
        other.reset()
        with pytest.raises(ga.GakumasError, match=message):
            env.set_state(other.get_state())


@pytest.fixture(scope="module")
def blob(starter):
    return under_way(starter, 0, 4, [Task()]).get_state()[0].to_bytes()


@given(strategies.data())
def test_damaged_bytes_are_refused(starter, blob, data):
    place, change = data.draw(strategies.integers(0, len(blob) - 1)), data.draw(strategies.integers(1, 255))
    for damaged in (
        blob[:place],
        blob[:place] + bytes([blob[place] ^ change]) + blob[place + 1 :],
        blob + b"\0",
    ):
        with pytest.raises(ga.GakumasError, match=r"damaged|not the bytes"):
            GameState.from_bytes(damaged, starter)


def resealed(blob, records=None, **changes):
    title, line, rest = blob[:-32].split(b"\n", 2)
    header = json.dumps(json.loads(line) | changes).encode()
    content = b"\n".join([title, header, rest if records is None else zlib.compress(records.tobytes())])
    return content + hashlib.sha256(content).digest()


def test_bytes_of_other_rules_data_or_versions_are_refused(starter, blob, tmp_path, monkeypatch):
    overfull = GameState.from_bytes(blob, starter).records
    overfull["run"]["battle"]["card_count"] = 201
    for message, other in {
        "version 2": resealed(blob, version=2),
        "no valid games": resealed(blob, games=2),
        "holds no valid": resealed(blob, overfull),
    }.items():
        with pytest.raises(ga.GakumasError, match=message):
            GameState.from_bytes(other, starter)
    with pytest.raises(ga.GakumasError, match="other data"):
        GameState.from_bytes(blob, starter, [write_json(tmp_path / "pack.json", {"cards": {}})])
    monkeypatch.setattr(state_bytes, "_rules_digest", lambda: "edited")
    with pytest.raises(ga.GakumasError, match="other rules"):
        GameState.from_bytes(blob, starter)

import collections
import copy

import numpy as np
import pytest
from playing import LOADOUT, PRACTICES, RUNS, scramble_hidden, write_json

import gakumas_acme as ga
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.encoding.lists import ITEM_COLUMNS, LASTING_COLUMNS, LIST_KEYS
from gakumas_acme.envs.task import Task
from gakumas_acme.players.random import RandomPlayer

CARD = {"plan": "common", "rarity": "r", "category": "mental", "opening": True}
PACK = {
    "cards": {
        "plan_ahead": CARD | {"effects": [{"good_condition": 3}, {"delay": 2, "do": [{"genki": 7}]}]},
    },
    "items": {
        "charm": {"name": "Charm", "effects": [{"when": "turn_end", "times": 2, "do": [{"score": 4}]}]}
    },
}


@pytest.fixture
def after_one_card(tmp_path):
    changes = {
        "deck": ["plan_ahead", *["アピールの基本+"] * 7],
        "items": ["charm"],
        "drinks": ["初星水"],
        "clear": 50,
    }
    loadout, pack = (
        write_json(tmp_path / "deck.json", LOADOUT | changes),
        write_json(tmp_path / "pack.json", PACK),
    )
    env = ga.make(loadouts=loadout, data="builtin", packs=[pack], card_lists=True)
    env.reset()
    (action,) = [
        a for a, option in env.get_state().view().actions.items() if option.preview.get("good_condition")
    ]
    return env, env.step(action).observation


def test_a_view_names_what_is_on_the_screen(after_one_card):
    view = after_one_card[0].get_state().view()
    battle = view.battle
    assert (view.run, view.idol, view.is_finished) == (None, None, False)
    assert (battle.turn, battle.turns_left, battle.turns[1].multiplier, battle.line) == (2, 2, 1505, 50)
    assert battle.statuses == {"good_condition": 3, "uses": 1}
    assert [card.name for card in battle.hand] == ["アピールの基本+"] * 3
    assert (len(battle.draw_pile), len(battle.discard), battle.lost) == (2, 3, ())
    assert [named.name for named in (*battle.items, *battle.drinks)] == ["Charm", "初星水"]
    assert [(each.source.id, each.turns, each.times) for each in battle.lasting] == [
        ("charm", None, 1),
        ("plan_ahead", 1, None),
    ]
    kinds = {action: option.kind for action, option in view.actions.items()}
    assert kinds == {0: "play", 1: "play", 2: "play", 5: "drink", 8: "skip"}
    assert view.actions[0].preview["stamina"] == -battle.hand[0].cost


def test_the_lists_hold_each_lasting_effect_and_item(after_one_card):
    def rows(key, columns):
        filled = [row for row in after_one_card[1][key].tolist() if row[0]]
        return [{name: value for name, value in zip(columns, row, strict=True) if value} for row in filled]

    assert rows("lasting_effects", LASTING_COLUMNS) == [
        {"count": 1, "times": 1, "from_item": 1, "by_turn": 1, "score": 2, "hits": 5},
        {"count": 1, "turns": 1, "times": 1, "delay": 1, "genki": 7},
    ]
    assert rows("items", ITEM_COLUMNS) == [{"count": 1, "score": 4, "hits": 10}]


def test_the_lists_agree_with_the_view_keep_to_their_specs_and_leak_no_order(starter):
    tasks = [
        Task(task.mode, task.scenario, task.stage, card_lists=True) for task in (*PRACTICES[::4], *RUNS[::2])
    ]
    envs, player, rng = BatchEnvironment(starter, tasks, len(tasks)), RandomPlayer(), np.random.default_rng(0)
    timestep, seen = envs.reset(), collections.Counter()
    for _ in range(24):
        timestep = envs.step(player.act(envs, timestep))
        for game, view in enumerate(envs.get_state().view()):
            piles = {
                pile: getattr(view.battle, pile, ())
                for pile in ("draw_pile", "hand", "discard", "lost", "hold")
            }
            for pile, cards in (piles | {"deck": getattr(view.run, "deck", ())}).items():
                rows = sorted((starter.rules.cards[card.row].plain for card in cards), reverse=True)
                assert np.trim_zeros(timestep.observation[f"{pile}_cards"][game]).tolist() == rows
            assert np.count_nonzero(timestep.observation["drinks"][game]) == len(
                (view.battle or view.run).drinks
            )
            assert (
                view.is_finished
                or [*view.actions] == timestep.observation["legal_actions"][game].nonzero()[0].tolist()
            )
        scramble_hidden(envs, rng)
        for key, values in envs.card_lists().items():
            envs.observation_spec()[key].validate(values[-1])
            np.testing.assert_array_equal(values, timestep.observation[key])
            seen[key] += values.any()
    assert all(seen[key] for key in LIST_KEYS)


def test_the_lists_are_there_only_on_request(starter):
    plain, listed = ga.make(data=starter), ga.make(data=starter, card_lists=True)
    assert set(plain.reset().observation) == set(plain.observation_spec())
    assert set(listed.reset().observation) == {*plain.observation_spec(), *LIST_KEYS}
    for state in (
        copy.deepcopy(listed).get_state(),
        ga.GameState.from_bytes(listed.get_state().to_bytes(), starter),
    ):
        assert (
            set(state.observe().observation)
            == set(state.step(8).observation)
            == set(listed.observation_spec())
        )
    with pytest.raises(ga.GakumasError, match="must agree on `card_lists`"):
        BatchEnvironment(starter, [Task(), Task(card_lists=True)], 2)

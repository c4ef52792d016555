"""Real games, written down as positions and as histories, are rebuilt as the same games."""

import collections
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playground import card
from round_trips import (
    PLANS,
    check_episode,
    check_history,
    check_many,
    check_positions,
    random_battle,
    random_option,
    rebuilt_from,
    state_of,
)

import gakumas_acme
from gakumas_acme.advice.describe import describe_battle, describe_position
from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import Lineup, build_battle
from gakumas_acme.battle.state import FIRST_DRINK, Moment
from gakumas_acme.catalog.compile.rules import CardKey
from gakumas_acme.catalog.model.terms import Plan, Stat
from gakumas_acme.catalog.sources import load_data
from gakumas_acme.errors import GakumasError

SEEDS = st.integers(0, 2**32)
HOLD_ONE = "{move: {in: [draw, discard], choose: 1}, to: hold}"
# What real decks have seldom or never.
ODD_CARDS = {
    "whim": card("{whim: 2}, {draw: 1}, {uses: 1}", cost=2),
    "two": card("{move: {in: draw, choose: 2}, to: draw_top}, {score: 4, if: genki >= 3}, {genki: 3}"),
    "maybe": card(
        "{copy: {in: hand, choose_up_to: 2}, to: draw_bottom}, {grow: itself, by: score +2}, {score: 1}"
    ),
    "grower": card(f"{{grow: itself, by: score +3}}, {HOLD_ONE}, {{score: 5}}"),
    "double": card("{repeat: any}, {uses: 1}, {concentration: 2}"),
    "forcer": card("{play: {in: draw, random: 2}}", once="true"),
    "payer": card("{play: {in: discard, random: 1}, paying: true}", once="true"),
    "digger": card("{move: {in: draw, first: 2, categories: active}, to: hand}, {uses: 1}"),
    "maker": card("{create: odd, to: draw_random, times: 2}, {redraw: hand}, {uses: 1}", once="true"),
    "spender": card(f"{HOLD_ONE}, {{score: 3}}", cost="1 concentration"),
    "encore": card(
        "{score: 2}, {when: {event: after_play, every: 2, from_next_play: true, once_a_turn: true}, "
        f"times: 2, first_play: true, do: {{play: itself}}}}, {HOLD_ONE}",
        once="true",
    ),
    "keeper": card("{enthusiasm: 4}, {enthusiasm_turns: 2}, {enthusiasm: 3}, {charge: 6}, {uses: 1}"),
    "late": card(
        "{delay: 1, at_turn_end: true, do: {score: 7}}, {waive: any, turns: 2}, {upgrade: {in: hand, random: 1}}"
    ),
}
ODD_ITEMS = {
    "opener": "{concentration: 3}, {when: battle_start, do: {move: {in: draw, choose: 1}, to: draw_top}}",
    "starter": f"{{when: turn_start, times: 3, do: [{HOLD_ONE}, {{score_up: 10%, turns: 2}}]}}",
    "watcher": f"{{when: {{event: play, every: 3}}, do: {HOLD_ONE}}}",
    "costly": "{when: buff_cost, do: {genki: 2}}",
    "closer": "{when: turn_end, times: 2, do: {move: {in: hand, choose_up_to: 1}, to: lost}}",
}
TIMED_CARDS = {
    "twice": card("{delay: 1, do: {score: 40}}, {delay: 3, do: {score: 7}}, {uses: 1}", once="true"),
    "mixed": card("{delay: 1, do: {score: 9}}, {score_up: 30%, turns: 3}", once="true"),
    "brief": card("{when: turn_end, turns: 3, do: {score: 3}}, {score_up: 10%, turns: 2}", once="true"),
    "spaced": card("{when: {event: turn_interval, every: 2}, turns: 5, do: {score: 2}}", once="true"),
    "plain": card("{score: 1}"),
}
TIMED_ITEMS = {
    "third": "{when: {event: play, every: 3}, times: 2, do: {score: 11}}",
    "within": "{when: {event: after_play, every: 2, within_turn: true}, do: {score: 13}}",
    "second": "{when: {event: turn_end, every: 2}, times: 3, do: {delay: 2, do: {score: 17}}}",
    "dancer": "{when: {event: turn_start, occasion: dance}, times: 2, do: {score_up: 20%, turns: 3}}",
}
GIMMICKS = (
    "[{turn: 2, score_down: 20%, turns: 3}, {turn: 3, when: {event: turn_end, every: 3}, do: {score: 19}}]"
)


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    pack = tmp_path_factory.mktemp("pack") / "pack.yaml"
    lines = ["cards:", *(f"  {name}: {text}" for name, text in (ODD_CARDS | TIMED_CARDS).items())]
    lines += [
        "items:",
        *(f"  {name}: {{effects: [{text}]}}" for name, text in (ODD_ITEMS | TIMED_ITEMS).items()),
    ]
    pack.write_text(
        "\n".join([*lines, "pools: {odd: [two, whim, plain]}", f"gimmicks: {{timed: {GIMMICKS}}}"])
    )
    return load_data("builtin", [pack])


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.word)
@settings(max_examples=6)
@given(seed=SEEDS)
def test_a_described_position_is_the_same_game(starter, plan, seed):
    chance = random.Random(seed)
    check_positions(random_battle(starter, plan, chance), starter, chance, collections.Counter(), 0.25)


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.word)
@settings(max_examples=4)
@given(seed=SEEDS)
def test_a_history_is_the_same_game(starter, plan, seed):
    chance = random.Random(seed)
    check_history(random_battle(starter, plan, chance), starter, chance, collections.Counter())


def check_odd_games(data, seeds):
    cards, items = (
        [data.index.cards[CardKey(name)] for name in ODD_CARDS],
        [data.index.items[i] for i in ODD_ITEMS],
    )
    seen = collections.Counter()
    for seed in seeds:
        chance = random.Random(seed)
        check_positions(random_battle(data, Plan.ANOMALY, chance, cards, items), data, chance, seen, 0.2)
        check_history(random_battle(data, Plan.ANOMALY, chance, cards, items), data, chance, seen)
    return seen


def test_the_rarest_parts_of_a_battle_make_both_round_trips(odd):
    rare = {"cost", "chosen", "then", "draw_top", "played", "pick", "create", "entered_full_power", "earlier"}
    assert rare <= set(check_odd_games(odd, range(4)))


def test_the_position_of_a_runs_battle_holds_no_secret(starter):
    env, seen = gakumas_acme.make("planning", "first_star_pro", data=starter), collections.Counter()
    env.reset()
    with pytest.raises(GakumasError, match="not in a battle"):
        describe_position(env.get_state())
    check_episode(env.get_state(), random.Random(0), seen, 0.15)
    assert seen["positions"] >= 3


@settings(max_examples=5)
@given(seed=SEEDS, by_turns=st.booleans())
def test_durations_and_counts_are_worked_out_as_the_real_game_has_them(odd, seed, by_turns):
    """The position lists only the cards that were played: with their turns, or with what the screen has left."""
    chance, index, used = random.Random(seed), odd.index, {}
    lineup = Lineup(
        turns=[(chance.randrange(3), 1000) for _ in range(8)],
        deck=[index.cards[CardKey(name)] for name in (*TIMED_CARDS, "plain", "plain")],
        max_stamina=30,
        items=[index.items[name] for name in TIMED_ITEMS],
        gimmicks=index.gimmicks["timed"],
    )
    real = build_battle(lineup, odd.rules, seed)
    flow.start_battle(real, odd.rules)
    while real.moment != Moment.OVER:
        document = describe_battle(real, odd)
        position = document["position"]
        shown = [entry for entry in position.pop("in_force") if entry.get("name") in TIMED_CARDS]
        longest = {entry["name"]: entry for entry in sorted(shown, key=lambda entry: entry["turns"])}
        if by_turns:
            listed = [
                {"name": name, "turns": e["turns"], "new": used[name] == position["turn"]}
                for name, e in longest.items()
            ]
        else:
            listed = [{"name": name, "used": turn} for name, turn in used.items() if name != "plain"]
        position["statuses"] = {"cards_played": 0} | position.get("statuses", {})
        position |= {"complete": False, "in_force": listed}
        mine, theirs = (state_of(battle, odd) for battle in (rebuilt_from(document, odd).battle, real))
        assert mine["stats"] == theirs["stats"]
        assert sorted(filter(is_live, mine["lasting"])) == sorted(filter(is_live, theirs["lasting"]))
        if (option := random_option(real, chance)) < FIRST_DRINK:
            used[odd.card_name(real.cards[option].row)] = int(real.stats[Stat.TURN])
        flow.act(real, odd.rules, option)


def is_live(record):
    (_, _, times, *_), *_ = record
    return times != 0


@pytest.mark.reference
@pytest.mark.parametrize("source", ["master", "live"])
def test_games_of_the_master_data_make_both_round_trips(request, source):
    assert check_many(request.getfixturevalue(source), range(1, 3))["histories"] == 2

"""Over many random games, the events account for every change of state, and nothing marked idle did anything."""

import collections

import numpy as np
import pytest

from gakumas_acme.battle import flow
from gakumas_acme.catalog.model.terms import LAST_MODIFIER, Pile, Stat
from gakumas_acme.envs.task import Task
from gakumas_acme.envs.view import events
from gakumas_acme.envs.view.battle import copy_of
from gakumas_acme.views.recorder import Recorder

CHANGEABLE = {stat.word for stat in Stat if stat <= LAST_MODIFIER}
BATTLES = [Task(scenario=name) for name in ("first_star_legend", "nia_master", "first_star_master")]
RUNS = [Task("planning", name) for name in ("first_star_master", "first_star_legend", "nia_master")]


def play_at_random(data, task, seed):
    """It seldom skips or declines, which would leave most effects unplayed."""
    recorder, rng = Recorder(data, task, seed), np.random.default_rng(seed)
    while not recorder.view.is_finished:
        options = recorder.view.options
        weights = np.array([0.05 if option.kind in ("skip", "decline") else 1 for option in options])
        recorder.take(options[rng.choice(len(options), p=weights / weights.sum())].number)
    return recorder.trace("random")


def added(start, changes):
    total = collections.Counter(start)
    for change in changes:
        total.update(change)
    return {name: value for name, value in total.items() if value}


def check_battle(battle, glossary):
    def names(keys):  # An upgrade leaves a card the same card.
        return collections.Counter(glossary[key]["name"].rstrip("+") for key in keys)

    def piles(state):
        return state["piles"] | {"hand": [card["card"] for card in state["hand"]]}

    for step, following in zip(battle["steps"], [*battle["steps"], battle["end"]][1:], strict=True):
        before, after, happened = step["state"], following["state"], step["events"]
        old, new = ({k: v for k, v in s["stats"].items() if k in CHANGEABLE} for s in (before, after))
        assert added(old, [e.get(part, {}) for e in happened for part in ("changes", "routine")]) == new
        assert [before["stance"], *(e["stance"] for e in happened if "stance" in e)][-1] == after["stance"]
        for pile, cards in piles(after).items():
            entered = [key for e in happened for key in e.get("cards", {}).get(pile, ())]
            is_refilled = pile == "draw" and any(e.get("has_reshuffled") for e in happened)
            assert is_refilled or not names(cards) - names(piles(before)[pile]) - names(entered)
        installed = {each["effect"] for each in after["lasting"]} - {
            each["effect"] for each in before["lasting"]
        }
        assert installed <= {e.get("effect") for e in happened if not e.get("is_idle")}
        for event in (event for event in happened if "hit" in event):
            check_hit(event["hit"], event["buffs"], event["changes"]["score"], bool(battle["setting"]["cap"]))


def check_hit(hit, buffs, score, may_be_capped):
    assert hit["printed"] + sum(buffs.values()) == hit["buffed"]
    assert hit["each"] * hit["hits"] == score or may_be_capped
    assert hit["growth"] <= (hit["printed"] if hit["stance"] else hit["points"])


def check_run(run):
    def figures(state):
        others = {name: state[name] for name in ("stamina", "max_stamina", "points", "votes")}
        return added(state["parameters"], [others])

    def holdings(state):
        return collections.Counter(state["deck"] + state["drinks"] + state["items"])

    for step, following in zip(run["steps"], [*run["steps"], run["end"]][1:], strict=True):
        before, after, happened = step["state"], following["state"], step["events"]
        assert added(figures(before), [event["changes"] for event in happened]) == figures(after)
        moves = [
            {each["subject"]: -1 if each["change"] == "removed" else 1}
            | ({each["was"]: -1} if "was" in each else {})
            for event in happened
            for each in event["holdings"]
        ]
        assert added(holdings(before), moves) == holdings(after)
        assert all(before["week"] - 1 <= event["week"] <= after["week"] for event in happened)
    weeks = [step["state"]["week"] for step in run["steps"] if step["decision"] == "week"]
    assert weeks == list(range(1, run["end"]["state"]["week"] + 1))
    end = run["end"]
    assert sum(end["parts"].values()) == end["evaluation"]
    assert [grade for grade, least in end["thresholds"].items() if least <= end["evaluation"]][-1] == end[
        "grade"
    ]


def substance(battle):
    """All that a later step could read, but for the place in the list of effects that is running."""
    lists = {"cards": battle.card_count, "lasting": battle.lasting_count, "options": battle.option_count}
    lists |= {"draw_pile": battle.pile_sizes[Pile.DRAW], "hand": battle.pile_sizes[Pile.HAND]}
    fields = ("stats", "drinks", "known_top", "known_bottom", "shuffles", "choice", "moment")
    return [battle[name][:count].tobytes() for name, count in lists.items()] + [
        battle[name].tobytes() for name in fields
    ]


def check_idle_events(monkeypatch):
    """From now on, takes each step that is called idle again, unwatched. Returns the list of those checked."""
    watch_step, idle = events.watch_step, []

    def checked(battle, data):
        plain = copy_of(battle)
        event = watch_step(battle, data)
        if event and event.is_idle:
            before = copy_of(plain)
            before.choice = 0  # Declining a choice closes it, and does no more.
            flow.advance(plain, data.rules, 1)
            assert substance(plain) == substance(before) and plain.depth <= before.depth, event
            idle.append(event)
        return event

    monkeypatch.setattr(events, "watch_step", checked)
    return idle


def check_games(data, task, seeds):
    """Returns all the battles' events."""
    traces = [play_at_random(data, task, seed) for seed in seeds]
    for trace in traces:
        for battle in trace["battles"]:
            check_battle(battle, trace["glossary"])
        if trace["run"]:
            check_run(trace["run"])
    return [
        e
        for trace in traces
        for battle in trace["battles"]
        for step in battle["steps"]
        for e in step["events"]
    ]


def test_battles(starter, monkeypatch):
    idle = check_idle_events(monkeypatch)
    happened = [event for task in BATTLES for event in check_games(starter, task, range(15))]
    assert len(idle) > 20
    assert any("played" in event.get("cards", {}) for event in happened)
    assert any(event.get("hit", {}).get("growth") for event in happened)


@pytest.mark.parametrize("task", RUNS, ids=lambda task: task.scenario)
def test_runs(starter, monkeypatch, task):
    check_idle_events(monkeypatch)
    assert check_games(starter, task, range(2))

"""Choosing supports and memories from a collection."""

import itertools
import threading
from pathlib import Path

import numpy as np
import pytest

import gakumas_acme as ga
from gakumas_acme.advice.accounts.pool import Pool
from gakumas_acme.advice.accounts.question import read_collection
from gakumas_acme.advice.comparing import compare
from gakumas_acme.advice.runs.playing import RunPlayer
from gakumas_acme.evaluation import seeds
from gakumas_acme.files.documents import read_document
from gakumas_acme.files.notes import noting
from gakumas_acme.produce.loadouts import HeldSupport
from gakumas_acme.produce.lookup import scenario_number

OWNED = read_document(Path(__file__).parents[2] / "examples" / "advice" / "collection.yaml")


def pool_of(document, data):
    with noting():
        return Pool(read_collection(document, "test"), data)


def test_it_comes_within_noise_of_trying_every_set(starter):
    document = OWNED | {"rental": "none", "memories": [], "scenario": "first_star_regular"}
    pool, player = pool_of(document, starter), RunPlayer(starter)
    sets = list(itertools.combinations(pool.own.tolist(), 6))
    found = ga.optimise(document, data=starter, runs=4000)["best"][0]["supports"]

    def play(some, first_seed):
        shared = np.tile(np.arange(first_seed, first_seed + 150), (len(some), 1))
        scenario = scenario_number(starter, document["scenario"])
        return player.play_accounts(scenario, pool.accounts(np.array(some)), shared)["evaluation"]

    ranked = [sets[place] for place in np.argsort(-play(sets, 0).mean(axis=1))]
    ours, best, middling = play(
        [next(s for s in sets if pool.show(s)[0] == found), ranked[0], ranked[14]], 1000
    )
    assert len(sets) == 28
    assert compare(ours, best).mean > -2 * compare(ours, best).error - 1
    assert compare(ours, middling).mean > 2 * compare(ours, middling).error


def test_a_set_makes_the_account_that_its_loadout_does(starter):
    collection, pool = read_collection(OWNED, "test"), pool_of(OWNED, starter)
    supports, memories = pool.show(pool.rarest())
    loadout = collection.loadout(
        supports=tuple(HeldSupport(support["id"], support["level"]) for support in supports),
        memories=tuple(collection.memories[memory["number"] - 1] for memory in memories),
    )
    ours, expected = (
        pool.accounts(np.array([pool.rarest()]))[0],
        loadout.account(starter, collection.scenario),
    )
    assert all(np.array_equal(ours[field], expected[field]) for field in expected.dtype.names)


def test_sets_keep_to_the_collection_and_are_measured_on_other_seeds(starter, monkeypatch):
    used, play_accounts = [], RunPlayer.play_accounts
    monkeypatch.setattr(
        RunPlayer, "play_accounts", lambda *given: used.append(given[3]) or play_accounts(*given)
    )
    reports = []
    document = OWNED | {
        "required": ["可愛いと可愛い"],
        "rental": [{"support": "まじか。", "level": 55}, "あら、奇遇ね"],
    }
    answer = ga.optimise(document, data=starter, runs=1000, progress=lambda *report: reports.append(report))
    assert len({str(found["supports"] + found["memories"]) for found in answer["best"]}) == 3
    for found in (*answer["best"], answer["rarest"]):
        *own, rental = (
            (support["name"], support["level"], support["is_rental"]) for support in found["supports"]
        )
        assert len(set(own)) == 5 and ("可愛いと可愛いで可愛い！", 15, False) in own
        assert rental in (("まじか。", 55, True), ("あら、奇遇ね", 60, True))
        assert len({memory["number"] for memory in found["memories"]}) == 4
    best = answer["best"][0]
    assert best["gain"] == pytest.approx(best["evaluation"] - answer["rarest"]["evaluation"])
    assert min(map(np.min, used[:-1])) >= seeds.SELECTION.start > used[-1].max()
    assert sum(map(np.size, used)) <= 1000 and reports == sorted(reports) and reports[-1] == (1000, 1000)


def test_a_collection_that_makes_one_set_gives_it(starter):
    answer = ga.optimise(
        OWNED | {"supports": OWNED["supports"][:2], "rental": "none", "memories": []}, data=starter, runs=1000
    )
    assert [found["supports"] for found in answer["best"]] == [answer["rarest"]["supports"]]
    assert answer["search_runs"] == 0


def test_it_stops_when_asked(starter):
    stop, reports = threading.Event(), []
    with pytest.raises(ga.StoppedError):
        ga.optimise(
            OWNED, data=starter, stop=stop, progress=lambda played, _: reports.append(played) or stop.set()
        )
    assert reports[-1] < 5000


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"supports": []}, "list the support cards"),
        ({"supports": ["まじか。", "まじか"]}, "listed twice"),
        ({"supports": ["まじか。"] * 301}, "limit of 300"),
        ({"supports": [{"support": "まじか。", "level": 61}]}, "from 1 to 60"),
        ({"required": ["まじか。"]}, "not an owned"),
        ({"memories": [{"abilities": ["flying"]}]}, "memories: #1: unknown ability"),
        ({"scenario": "hif_finals"}, "only its exams"),
    ],
)
def test_an_impossible_collection_is_explained(starter, changes, message):
    with pytest.raises(ga.GakumasError, match=message):
        ga.optimise(OWNED | changes, data=starter, runs=1000)

"""The HTTP API, against the library that it offers."""

import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient

import gakumas_acme as ga
from gakumas_acme.advice.answer import advise
from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.question import read_question
from gakumas_acme.files.documents import read_document
from gakumas_acme.players.registry import make_player
from gakumas_acme.server.api import create_app

EXAMPLES = Path(__file__).parents[2] / "examples" / "advice"


@pytest.fixture(scope="module")
def client(starter):
    return TestClient(create_app(starter, make_player("greedy", starter)), base_url="http://localhost")


def test_every_listed_stage_can_be_simulated(client):
    scenarios = client.get("/v1/scenarios").json()["scenarios"]
    assert len(scenarios) == 8
    assert [scenario["modes"] for scenario in scenarios[-2:]] == [["exam"]] * 2
    for scenario in scenarios:
        for stage in scenario["stages"]:
            game = {"scenario": scenario["name"], "stage": stage, "idol": scenario["idols"][0]["name"]}
            assert client.post("/v1/simulate", json=game).json()["actions"]


@pytest.mark.parametrize("mode", ["exam", "planning"])
def test_following_suggestions_plays_the_environments_own_game(client, starter, mode):
    env, actions = ga.make(mode, seed=9, data=starter), []
    timestep = env.reset()
    while True:
        game = client.post(
            "/v1/simulate", json={"mode": mode, "seed": 9, "actions": actions, "suggest": True}
        ).json()
        assert game["observation"] == {name: values.tolist() for name, values in timestep.observation.items()}
        if game["is_over"]:
            break
        assert [offer["action"] for offer in game["actions"]] == list(
            timestep.observation["legal_actions"].nonzero()[0]
        )
        actions.append(game["suggestion"])
        timestep = env.step(actions[-1])
    assert timestep.last() and game["outcome"]["score"] == env.outcome.score
    late = client.post("/v1/simulate", json={"mode": mode, "seed": 9, "actions": [*actions, 8]})
    assert late.json() == {"error": f"actions: #{len(actions) + 1}: the game is already over"}


@pytest.mark.parametrize("name", ["position.yaml", "deck.yaml"])
def test_advice_is_the_librarys(client, starter, name):
    document = read_document(EXAMPLES / name)
    answer = client.post("/v1/advise?simulations=200&games=100&seed=3", json=document).json()
    assert answer == advise(read_question(document, name), starter, Budget(200, 100), 3)


def sent(text, encoding="utf-8"):
    return {"content": text.encode(encoding), "headers": {"content-type": "application/json"}}


def test_a_body_is_read_like_a_file_and_the_answer_says_what_was_taken(client):
    body = '{"Scenario"："NIAマスター"，"seed"：４，"idol"："Wonder Scale"}'
    plainly = {"scenario": "nia_master", "seed": 4, "idol": "Wonder Scale 倉本千奈"}
    game = client.post("/v1/simulate", **sent(body)).json()
    assert game["notes"] == ["The idol 'Wonder Scale' is taken for Wonder Scale 倉本千奈."]
    assert game | {"notes": []} == client.post("/v1/simulate", json=plainly).json()


@pytest.mark.parametrize(
    ("path", "request_", "status", "message"),
    [
        ("simulate", {"json": {"loadouts": "deck.yaml"}}, 422, "loadouts"),
        ("simulate", {"json": {"scenario": "nia"}}, 422, "unknown scenario"),
        ("simulate", {"json": {"actions": [2**70]}}, 422, "actions: #1"),
        ("simulate", {"json": {"actions": [8] * 5001}}, 422, "5000"),
        ("simulate", {"json": {}, "headers": {"host": "rebound.example"}}, 421, "host name"),
        ("simulate", {"content": "{}", "headers": {"content-type": "text/plain"}}, 415, "JSON"),
        ("simulate", {"content": "{", "headers": {"content-type": "application/json"}}, 422, "JSON"),
        (
            "simulate",
            {"content": iter([b"{}"]), "headers": {"content-type": "application/json"}},
            411,
            "Length",
        ),
        ("simulate", sent('{"seed": 1, "seed": 2}'), 422, "the key 'seed' twice"),
        ("simulate", sent('{"seed": 1, "Seed": 2}'), 422, "given twice"),
        ("simulate", sent('{"seed": 1.000}'), 422, "1.000 is ambiguous"),
        ("advise", sent('{"position": {"turn": 1, "turn": 2}}'), 422, "the key 'turn' twice"),
        ("advise", sent('{"deck": ["存在感"]}', "shift_jis"), 422, "not UTF-8"),
        ("advise", sent("[" * 60_000), 422, "nested deeper"),
        ("advise", {"json": {"deck": ["x" * 64_000]}}, 413, "limit"),
        ("advise", {"json": {"deck": [], "hnad": []}}, 422, "unknown key 'hnad'"),
        ("advise?language=fr", {"json": read_document(EXAMPLES / "week.yaml")}, 422, "language 'fr'"),
        ("advise?runs=100001", {"json": read_document(EXAMPLES / "week.yaml")}, 422, "100000"),
        ("optimise?runs=100001", {"json": read_document(EXAMPLES / "collection.yaml")}, 422, "100000"),
        ("advise?simulation=5", {"json": {}}, 422, "simulation"),
        ("advise?simulations=100001", {"json": read_document(EXAMPLES / "position.yaml")}, 422, "100000"),
        ("advise?games=20000", {"json": read_document(EXAMPLES / "deck.yaml")}, 422, "9 decks"),
    ],
)
def test_bad_requests_are_refused_with_the_cause(client, path, request_, status, message):
    response = client.post(f"/v1/{path}", **request_)
    assert response.status_code == status and message in response.json()["error"]


@pytest.mark.parametrize(
    ("hosts", "status"),
    [
        *(([host], 200) for host in ("localhost", "LocalHost:8000", "127.0.0.1:1", "[::1]", "[::1]:65535")),
        *(([host], 421) for host in ("localhost.example", "[::2]:80")),
        *(
            ([host], 400)
            for host in ("", "[", "[::1", "::1", "[127.0.0.1]", "localhost:x", "localhost:65536")
        ),
        *(([host], 400) for host in ("a@localhost", "localhost/a", "localhost#a", "localhost a")),
        (["localhost", "localhost"], 400),
    ],
)
def test_only_a_well_formed_and_allowed_host_is_answered(client, hosts, status):
    assert client.get("/v1/scenarios", headers=[("host", host) for host in hosts]).status_code == status


def test_the_description_gives_the_type_of_every_answer(client):
    for methods in client.get("/openapi.json").json()["paths"].values():
        for method in methods.values():
            assert method["responses"].keys() == {"200", "4XX"}
            assert all("$ref" in str(response) for response in method["responses"].values())


def test_the_command_listens_on_loopback_and_stops_in_spite_of_a_stalled_client():
    program = [Path(sys.executable).with_name("gakumas-acme"), "serve", "--port=0"]
    head = "POST /v1/simulate HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    with subprocess.Popen(program, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = next(line.split()[-1] for line in server.stderr if line.startswith("Listening"))
            assert address.startswith("http://127.0.0.1:")
            with socket.create_connection(("127.0.0.1", httpx.URL(address).port)) as stalled:
                stalled.sendall(f"{head}Content-Length: 100\r\n\r\n{{".encode())
                game = httpx.post(
                    f"{address}/v1/simulate", json={"suggest": True}, timeout=300, trust_env=False
                ).json()
                assert game["observation"]["legal_actions"][game["suggestion"]]
                server.terminate()
                assert "Traceback" not in server.communicate(timeout=60)[1]
        finally:
            server.kill()


@pytest.mark.parametrize(("route", "name"), [("advise", "shop.yaml"), ("optimise", "collection.yaml")])
def test_advice_on_runs_is_the_librarys(client, starter, route, name):
    answer = client.post(f"/v1/{route}?runs=1000&seed=3&language=zh", json=read_document(EXAMPLES / name))
    assert answer.json() == getattr(ga, route)(
        EXAMPLES / name, data=starter, runs=1000, seed=3, language="zh"
    )


def test_a_second_collection_is_refused_and_other_requests_go_on(client, monkeypatch):
    collection, statuses = read_document(EXAMPLES / "collection.yaml"), []

    def ask_meanwhile(*_):
        statuses.append(client.post("/v1/optimise", json=collection).status_code)
        statuses.append(client.post("/v1/simulate", json={}).status_code)
        raise ga.GakumasError("that was all")

    monkeypatch.setattr("gakumas_acme.server.api.optimise", ask_meanwhile)
    for _ in range(2):
        assert client.post("/v1/optimise", json=collection).status_code == 422
    assert statuses == [429, 200] * 2

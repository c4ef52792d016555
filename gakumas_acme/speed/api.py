"""The HTTP API, as a client on this machine sees it."""

import contextlib
import dataclasses
import functools
import http.client
import json
import subprocess
import time
from collections.abc import Iterator
from typing import Any

from gakumas_acme.errors import GakumasError
from gakumas_acme.speed import processes, usage
from gakumas_acme.speed.timing import EXAM, PLANNING, Bench, Figure, deck_question, position_question


def _ask(connection: http.client.HTTPConnection, route: str, body: Any = None) -> Any:
    method, content = ("GET", None) if body is None else ("POST", json.dumps(body))
    connection.request(method, f"/v1/{route}", content, {"Content-Type": "application/json"})
    response = connection.getresponse()
    if response.status != http.HTTPStatus.OK:
        raise GakumasError(f"the server refused /v1/{route}: {response.read().decode()}")
    return json.load(response)


def _played_on(connection: http.client.HTTPConnection, actions: int) -> dict[str, Any]:
    """A request for a full run after that many actions, or all that it has."""
    request: dict[str, Any] = {"mode": PLANNING.mode, "scenario": PLANNING.scenario, "actions": []}
    while len(request["actions"]) < actions and (options := _ask(connection, "simulate", request)["actions"]):
        request["actions"].append(options[0]["action"])
    return request


@contextlib.contextmanager
def _serve(bench: Bench) -> Iterator[tuple[subprocess.Popen, http.client.HTTPConnection]]:
    with processes.start(processes.command(bench, "serve", "--port=0")) as server:
        assert server.stderr
        try:
            line = ""
            for line in server.stderr:
                if line.startswith("Listening on"):
                    break
            else:
                raise processes.failure(line)
            with contextlib.closing(
                http.client.HTTPConnection(line.partition("//")[2].strip())
            ) as connection:
                yield server, connection
        finally:
            server.terminate()


def measure(bench: Bench) -> Iterator[Figure]:
    requests = {
        "list the scenarios": ("scenarios", None),
        "suggest an exam's first move": ("simulate", {"scenario": EXAM.scenario, "suggest": True}),
        "advise on a position": ("advise", position_question(bench, 20)),
        "advise on a deck": ("advise", deck_question(bench, 20)),
    }
    start = time.perf_counter()
    with _serve(bench) as (server, connection):
        _ask(connection, "scenarios")
        figures = [Figure("start, to the first answer", time.perf_counter() - start, "wall seconds")]
        for request in [_played_on(connection, actions) for actions in bench.sizes(10)]:
            requests[f"simulate {len(request['actions'])} actions"] = ("simulate", request)
        for case, (route, body) in requests.items():
            spent = bench.milliseconds(functools.partial(_ask, connection, route, body), time.perf_counter)
            figures.append(Figure(case, spent, "wall ms"))
        memory = usage.wait(server, terminate=True).memory
    yield from (dataclasses.replace(figure, memory=memory) for figure in figures)

"""The HTTP API. docs/api.md describes it."""

import re
import threading
from collections.abc import Awaitable, Callable, Collection, Coroutine, Mapping
from typing import Annotated, Any

import fastapi
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from gakumas_acme.advice.accounts.question import read_collection
from gakumas_acme.advice.accounts.results import AccountAdvice
from gakumas_acme.advice.accounts.search import optimise
from gakumas_acme.advice.answer import advise
from gakumas_acme.advice.asking import read_any_question
from gakumas_acme.advice.budget import Budget, check_search_runs
from gakumas_acme.advice.results import DeckAdvice, PositionAdvice
from gakumas_acme.advice.runs.results import RunAdvice
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import SCENARIOS, stages_of
from gakumas_acme.envs.task import MODES, Task, modes_of
from gakumas_acme.errors import GakumasError, printable
from gakumas_acme.files.documents import decode, parse_document
from gakumas_acme.files.notes import noting
from gakumas_acme.players.base import Player
from gakumas_acme.server import messages
from gakumas_acme.server.simulation import simulate

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
MOST_BODY_BYTES = 64_000
MOST_WORK = 100_000
_HOST_HEADER = re.compile(
    r"(?:(?P<name>[\w.-]+)|\[(?P<ipv6>[\da-f]*:[\da-f:.]+)\])(?::(?P<port>\d{1,5}))?", re.ASCII
)


class _UsersRequest(fastapi.Request):
    """Reads its body as a user's file is read. FastAPI alone would keep the last of two equal keys."""

    async def json(self) -> Any:
        try:
            return parse_document(decode(await self.body(), "the body"), "the body")
        except GakumasError as error:
            raise HTTPException(422, str(error)) from None  # FastAPI hides the message of any other error.


class _UsersRoute(APIRoute):
    def get_route_handler(self) -> Callable[[fastapi.Request], Coroutine[Any, Any, fastapi.Response]]:
        handle = super().get_route_handler()

        async def handle_users_request(request: fastapi.Request) -> fastapi.Response:
            return await handle(_UsersRequest(request.scope, request.receive))

        return handle_users_request


def create_app(data: GameData, player: Player, hosts: Collection[str] = LOOPBACK_NAMES) -> fastapi.FastAPI:
    """`hosts` are the names by which clients may call the server."""
    app = fastapi.FastAPI(
        title="gakumas-acme",
        version="1",
        responses={"4XX": {"model": messages.Refusal}},
        # FastAPI's own pages of documentation load scripts from the internet.
        docs_url=None,
        redoc_url=None,
    )
    # A search takes every core and a player has one workbench, so requests take turns.
    working = threading.Lock()
    # Choosing supports takes up to a minute, so it does not make other requests wait.
    optimising = threading.Lock()
    app.router.route_class = _UsersRoute
    _guard(app, hosts)

    @app.get("/v1/scenarios")
    def scenarios() -> messages.ScenarioList:
        """What can be played with the server's data."""
        unplayable = data.run_index.unplayable
        listed: list[messages.ListedScenario] = [
            {
                "name": name,
                "modes": list(modes_of(name)),
                "stages": [stage.word for stage in stages_of(name)],
                "idols": [
                    {"id": id_, "name": idol.name}
                    for id_, idol in data.catalog.idols.items()
                    if name in idol.syllabuses and (id_, name) not in unplayable
                ],
            }
            for name in SCENARIOS
        ]
        return {"modes": list(MODES), "scenarios": listed, "data_digest": data.digest}

    @app.post("/v1/simulate", response_model=messages.SimulatedGame)
    def simulation(request: messages.Simulation) -> Mapping[str, Any]:
        """Plays the actions from the seed, and returns the game as it then stands."""
        task = Task(**request.model_dump(exclude={"seed", "actions", "suggest"}))
        with working, noting() as notes:
            game = simulate(data, task, request.seed, request.actions, player if request.suggest else None)
        return {**game, "notes": notes}

    @app.post("/v1/advise", response_model=PositionAdvice | DeckAdvice | RunAdvice)
    def advice(
        question: Annotated[dict[str, Any], fastapi.Body()],
        settings: Annotated[messages.AdviceSettings, fastapi.Query()],
    ) -> Mapping[str, Any]:
        """Takes an advice file as JSON, and answers as `gakumas-acme advise --json` does."""
        asked = read_any_question(question, "request")
        budget = Budget(settings.simulations, settings.games, MOST_WORK, settings.runs)
        with working:
            return advise(asked, data, budget, settings.seed, settings.language)

    @app.post("/v1/optimise")
    def optimisation(
        collection: Annotated[dict[str, Any], fastapi.Body()],
        settings: Annotated[messages.SearchSettings, fastapi.Query()],
    ) -> AccountAdvice:
        """Takes a collection's file as JSON, and answers as `gakumas-acme optimise --json` does."""
        owned = read_collection(collection, "request")
        check_search_runs(settings.runs, MOST_WORK)
        if not optimising.acquire(blocking=False):
            raise HTTPException(
                429, "the server is still working on another collection; try again in a minute"
            )
        try:
            return optimise(owned, data, settings.runs, settings.seed, settings.language)
        finally:
            optimising.release()

    return app


def _guard(app: fastapi.FastAPI, hosts: Collection[str]) -> None:
    @app.middleware("http")
    async def screen(request: fastapi.Request, proceed: Callable[..., Awaitable[Any]]) -> Any:
        if (host := _host_name(request)) is None:
            return _error(400, "send one Host header, written NAME or NAME:PORT")
        # A web page can point a name of its own at this machine, or post a form here, but can do no more.
        if host not in hosts:
            return _error(421, "the server does not answer to that host name; see --allowed_host")
        if request.method != "POST":
            return await proceed(request)
        if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            return _error(415, "send JSON, with the header Content-Type: application/json")
        if "content-length" not in request.headers or "transfer-encoding" in request.headers:
            return _error(411, "send the body whole, with its Content-Length")
        if int(request.headers["content-length"]) > MOST_BODY_BYTES:
            return _error(413, f"the body is larger than the limit of {MOST_BODY_BYTES} bytes")
        return await proceed(request)

    @app.exception_handler(GakumasError)
    def explain(_: fastapi.Request, error: GakumasError) -> JSONResponse:
        return _error(422, str(error))

    @app.exception_handler(RequestValidationError)
    def explain_shape(_: fastapi.Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        return _error(
            422, f"{'.'.join(map(str, first['loc']))}: {first['msg'].removeprefix('Value error, ')}"
        )

    @app.exception_handler(HTTPException)
    def explain_route(_: fastapi.Request, error: HTTPException) -> JSONResponse:
        return _error(error.status_code, error.detail)

    @app.exception_handler(ClientDisconnect)
    def give_up(_: fastapi.Request, error: ClientDisconnect) -> JSONResponse:
        return _error(400, "the connection ended before the body did")


def _host_name(request: fastapi.Request) -> str | None:
    """Not `request.url`, which takes the server's own address in place of a malformed header."""
    match = _HOST_HEADER.fullmatch(",".join(request.headers.getlist("host")).lower())
    return match["name"] or match["ipv6"] if match and int(match["port"] or 0) < 2**16 else None


def _error(status: int, message: str) -> JSONResponse:
    return JSONResponse({"error": printable(message)}, status)

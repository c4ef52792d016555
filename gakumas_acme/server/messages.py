"""The API's requests and responses. FastAPI checks them, and publishes them at /openapi.json."""

from typing import Annotated, Any

import pydantic
from typing_extensions import TypedDict  # Pydantic reads no other before Python 3.12.

from gakumas_acme.advice.budget import SEARCH_RUNS, Budget
from gakumas_acme.envs.task import Task
from gakumas_acme.errors import choose
from gakumas_acme.files.fields import check_distinct, without_empty
from gakumas_acme.files.numbers import read_whole
from gakumas_acme.views.trace import BattleState, GlossaryEntry, RunState, Setting, TracedOption

MOST_ACTIONS = 5_000
# Pydantic would take the second parameter of `read_whole` for its own.
_READ_WHOLE = pydantic.BeforeValidator(lambda written: read_whole(written))
Whole = Annotated[int, _READ_WHOLE]
Seed = Annotated[int, pydantic.Field(ge=0, le=2**62), _READ_WHOLE]


class Refusal(TypedDict):
    error: str


class ListedIdol(TypedDict):
    id: str
    name: str


class ListedScenario(TypedDict):
    name: str
    modes: list[str]
    stages: list[str]
    idols: list[ListedIdol]


class ScenarioList(TypedDict):
    modes: list[str]
    scenarios: list[ListedScenario]
    data_digest: str


class Simulation(pydantic.BaseModel, extra="forbid", strict=True):
    """A game, and the actions taken in it so far. `suggest` asks the server's player for the next."""

    mode: str = Task.mode
    scenario: str = Task.scenario
    stage: str = Task.stage
    exam_reward_mode: str = Task.exam_reward_mode
    idol: str | None = None
    seed: Seed = 0
    actions: Annotated[list[int], pydantic.Field(max_length=MOST_ACTIONS)] = []
    suggest: bool = False

    @pydantic.model_validator(mode="before")
    @classmethod
    def _match_keys(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        fields = {choose("key", key, cls.model_fields): value for key, value in written.items()}
        check_distinct(written, fields)
        return without_empty(fields)


class LegalAction(TracedOption):
    action: int


class ShownBattle(TypedDict):
    setting: Setting
    state: BattleState


class ShownOutcome(TypedDict):
    score: int
    passed: bool | None
    grade: str | None
    truncated: bool
    cut_short: bool


class SimulatedGame(TypedDict):
    is_over: bool
    outcome: ShownOutcome | None
    rewards: list[float]
    observation: dict[str, list[bool] | list[int] | list[list[int]]]
    actions: list[LegalAction]
    suggestion: int | None
    battle: ShownBattle | None
    run: RunState | None
    glossary: dict[str, GlossaryEntry]
    notes: list[str]


class AnswerSettings(pydantic.BaseModel, extra="forbid"):
    seed: Seed = 0
    language: str = "en"


class AdviceSettings(AnswerSettings):
    simulations: Whole = Budget.simulations
    games: Whole = Budget.games
    runs: Whole = Budget.runs


class SearchSettings(AnswerSettings):
    runs: Whole = SEARCH_RUNS

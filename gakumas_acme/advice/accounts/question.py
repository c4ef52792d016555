"""The file in which a player lists a collection to choose from. docs/run_advice.md gives the format."""

import dataclasses
from typing import Any

from gakumas_acme.advice.runs.question import run_scenario
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.documents import check_size, validate
from gakumas_acme.files.versions import check_version
from gakumas_acme.produce.loadouts import RUN_LOADOUT_VERSION, HeldSupport, RunLoadout
from gakumas_acme.produce.state import MOST_ABILITIES, MOST_MEMORIES

MOST_OWNED = 300
_MOST_ABILITIES_EACH = MOST_ABILITIES // MOST_MEMORIES


@dataclasses.dataclass(frozen=True, kw_only=True)
class Collection(RunLoadout):
    """An account whose `supports` and `memories` are all that the player owns.

    Attributes:
        rental: The cards that can be borrowed; `all`, at their top levels; or `none`, to bring six owned ones.
        required: Owned support cards that every set must have.
    """

    scenario: str
    rental: tuple[HeldSupport, ...] = (HeldSupport("all"),)
    required: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_version("the collection", self.version, RUN_LOADOUT_VERSION)
        object.__setattr__(self, "scenario", run_scenario(self.scenario))
        if not self.supports:
            raise GakumasError("list the support cards that you own under `supports`")
        for key in ("supports", "memories", "rental"):
            if len(getattr(self, key)) > MOST_OWNED:
                raise GakumasError(f"`{key}` lists more than the limit of {MOST_OWNED}")
        if any(len(memory.abilities) > _MOST_ABILITIES_EACH for memory in self.memories):
            raise GakumasError(f"a memory has at most {_MOST_ABILITIES_EACH} abilities")

    def loadout(self, **changes: Any) -> RunLoadout:
        """The account alone, with no supports or memories but those in `changes`."""
        fields: dict[str, Any] = {key: getattr(self, key) for key in RunLoadout.__dataclass_fields__}
        fields |= {"supports": (), "memories": ()}
        return RunLoadout(**fields | changes)


def read_collection(document: Any, where: str) -> Collection:
    check_size(document, where)
    return validate(Collection, document, where)

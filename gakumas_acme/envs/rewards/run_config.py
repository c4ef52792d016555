"""The weights that shape a run's reward, and the JSON file that overrides them."""

import dataclasses
import os

from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.documents import read_document, validate
from gakumas_acme.files.versions import check_version

REWARD_CONFIG_VERSION = 1


@dataclasses.dataclass(frozen=True)
class RunRewardConfig(Entry):
    """Weights are in points of evaluation. They count only while the run lasts, so they cannot change its total.

    Attributes:
        points_per_reward: The evaluation that is worth a reward of 1.
        exam: For each exam passed, and in part for the progress towards passing the present one.
        stamina: For each point of it; likewise `p_point`, `drink` and `upgrade`.
    """

    points_per_reward: float = 2000
    exam: float = 1500
    stamina: float = 5
    p_point: float = 0.5
    drink: float = 40
    upgrade: float = 40
    version: int = REWARD_CONFIG_VERSION

    def __post_init__(self) -> None:
        check_version("the reward file", self.version, REWARD_CONFIG_VERSION)
        for name, weight in self.weights().items():
            least = 1 if name == "points_per_reward" else -100_000
            if not least <= weight <= 100_000:
                raise GakumasError(f"`{name}` must be from {least} to 100000, not {weight}")

    def weights(self) -> dict[str, float]:
        return {name: weight for name, weight in vars(self).items() if name != "version"}


def read_reward_config(path: str | os.PathLike[str] | None) -> RunRewardConfig:
    return (
        RunRewardConfig()
        if path is None
        else validate(RunRewardConfig, read_document(os.fspath(path)), str(path))
    )

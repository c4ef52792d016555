"""The parts of an agent that users bring. docs/own_agent.md says what each one takes and returns."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gakumas_acme.errors import GakumasError
from gakumas_acme.user_code import import_named

# A function or class that the user passed from Python, or the MODULE:NAME that they typed.
Code = str | Callable[..., Any]


@dataclasses.dataclass(frozen=True)
class OwnParts:
    """What takes the place of the built-in network and optimiser, and the wrappers, innermost first."""

    network: Code | None = None
    optimizer: Code | None = None
    observation_wrappers: Sequence[Code] = ()
    reward_wrappers: Sequence[Code] = ()

    def __post_init__(self) -> None:
        for field in ("observation_wrappers", "reward_wrappers"):
            given = getattr(self, field)
            object.__setattr__(
                self, field, (given,) if isinstance(given, str) or callable(given) else tuple(given)
            )
        for flag, codes in self.by_flag().items():
            for code in codes:
                if not ((isinstance(code, str) and code) or callable(code)):
                    raise GakumasError(f"give your {flag.replace('_', ' ')} as a function or as MODULE:NAME")

    def by_flag(self) -> dict[str, Sequence[Code]]:
        return {
            "network": [] if self.network is None else [self.network],
            "optimizer": [] if self.optimizer is None else [self.optimizer],
            "observation_wrapper": self.observation_wrappers,
            "reward_wrapper": self.reward_wrappers,
        }

    def names(self) -> dict[str, list[str]]:
        return {flag: [name_of(code) for code in codes] for flag, codes in self.by_flag().items()}

    @property
    def acting_flags(self) -> str:
        """The flags that name the parts which an actor needs."""
        return as_flags({**self.names(), "optimizer": []})

    @property
    def for_playing(self) -> tuple[Code, ...]:
        """The parts that a checkpoint needs in order to play."""
        return (*self.by_flag()["network"], *self.observation_wrappers)


def name_of(code: Code) -> str:
    if isinstance(code, str):
        return code
    named = code if hasattr(code, "__qualname__") else type(code)
    return f"{named.__module__}:{named.__qualname__}"


def load(what: str, code: Code) -> Callable[..., Any]:
    return import_named(what, code) if isinstance(code, str) else code


def as_flags(names: Mapping[str, Sequence[str]]) -> str:
    return " ".join(f"--{flag}={name}" for flag, own in names.items() for name in own)


def pick(names: Sequence[str], given: Sequence[Code]) -> list[Code] | None:
    """The code that the user gave for each stored name, or None if some is missing.

    A stored name is only ever compared, never imported. Its module may differ, since a file can be renamed and a
    script is `__main__` while it runs.
    """
    left, picked = list(given), []
    for name in names:
        same = [code for code in left if name_of(code) == name]
        namesakes = [code for code in left if name_of(code).partition(":")[2] == name.partition(":")[2]]
        if not same and len(namesakes) != 1:
            return None
        picked.append((same or namesakes)[0])
        left.remove(picked[-1])
    return picked

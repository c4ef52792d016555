"""What a set of weights was made for, and the network that this gives."""

import dataclasses
import functools
from collections.abc import Sequence

import jax

from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.networks.built_in import GAME_KEYS, ActionScorer
from gakumas_acme.agents.networks.columns import InStoredColumns, columns_of
from gakumas_acme.agents.networks.pure import initial_params
from gakumas_acme.agents.networks.types import Array, Forward, Observation, Params
from gakumas_acme.agents.parts import Code, OwnParts, as_flags, load, name_of, pick
from gakumas_acme.envs.columns import COLUMNS, Columns
from gakumas_acme.errors import GakumasError


@dataclasses.dataclass(frozen=True)
class Design:
    """Plain data. It holds the names of a user's code, and the code itself must come from the user.

    Attributes:
        network: The shape of the built-in network, or the name of a user's.
        columns: The names of the columns that the weights read.
        card_lists: Whether the observation had that option of `Task`, before any wrapper.
    """

    network: NetworkConfig | str
    columns: Columns
    observation_wrappers: tuple[str, ...] = ()
    card_lists: bool = False

    @classmethod
    def new(
        cls,
        config: NetworkConfig,
        parts: OwnParts,
        card_lists: bool,
        observation: Observation,
        card_features: Array,
    ) -> "Design":
        """`observation` has been through the wrappers of `parts`."""
        if parts.network is None and (missing := [key for key in GAME_KEYS if key not in observation]):
            raise GakumasError(f"the built-in network reads {missing[0]!r}, which your wrapper leaves out")
        return cls(
            config if parts.network is None else name_of(parts.network),
            columns_of(observation, card_features, card_lists, reads_lists=parts.network is not None),
            tuple(map(name_of, parts.observation_wrappers)),
            card_lists,
        )

    @property
    def is_built_in(self) -> bool:
        return isinstance(self.network, NetworkConfig)

    def present_columns(self, observation: Observation, card_features: Array) -> Columns:
        return columns_of(observation, card_features, self.card_lists, reads_lists=not self.is_built_in)

    def own_parts(self, code: Sequence[Code], whose: object = "the checkpoint") -> OwnParts:
        """Finds the network and the wrappers among the `code` that the user has named."""
        network = [self.network] if isinstance(self.network, str) else []
        if (found := pick([*network, *self.observation_wrappers], code)) is None:
            flags = as_flags({"network": network, "observation_wrapper": self.observation_wrappers})
            raise GakumasError(
                f"{whose} was trained with its owner's code, which is imported only when you name it. "
                f"If you trust that code, give {flags}"
            )
        return OwnParts(found[0] if network else None, observation_wrappers=found[len(network) :])

    def forward(self, code: Sequence[Code], observation: Observation, card_features: Array) -> Forward:
        """The network, for observations like this one."""
        if isinstance(self.network, NetworkConfig):
            return ActionScorer(self.network, tuple(sorted(self.columns.keys() - COLUMNS.keys())))
        own = self.own_parts(code).network
        assert own is not None
        return InStoredColumns.of(
            load("network", own), self.columns, self.present_columns(observation, card_features)
        )


def check_fit(forward: Forward, params: Params, observation: Observation, card_features: Array) -> None:
    """Haiku would pass over weights that an edited network no longer asks for."""
    made = jax.eval_shape(
        functools.partial(initial_params, forward), card_features, observation, jax.random.key(0)
    )
    stored, wanted = (
        {f"{layer}/{name}": array.shape for layer, arrays in own.items() for name, array in arrays.items()}
        for own in (params, made)
    )
    for name in sorted(stored.keys() | wanted.keys()):
        if stored.get(name) != wanted.get(name):
            raise GakumasError(
                f"your network is not the one that was trained: {name} is {stored.get(name, 'missing')} in the "
                f"checkpoint and {wanted.get(name, 'missing')} in the network"
            )

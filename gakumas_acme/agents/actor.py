"""The actors of both builders: Acme's own for one environment, and ours for a whole batch of games."""

from typing import Any

import dm_env
import jax
import numpy as np

from gakumas_acme.agents import acme_compat
from gakumas_acme.agents.networks.policy import as_argument
from gakumas_acme.agents.networks.types import Array, Observation, Params, Policy


def make_generic_actor(random_key: Array, policy: Policy, adder: Any, variable_source: Any, jit: bool) -> Any:
    """Takes either of Acme's feed-forward policies: one that gives actions, or one that also gives extras."""
    from acme.agents.jax import actor_core, actors
    from acme.jax import variable_utils

    def with_extras(params: Params, key: Array, observation: Observation) -> tuple[Array, Any]:
        result = policy(params, key, observation)
        return result if isinstance(result, tuple) else (result, {})

    core = actor_core.batched_feed_forward_with_extras_to_actor_core(with_extras)
    variables = (
        None
        if variable_source is None
        else variable_utils.VariableClient(variable_source, "policy", device="cpu")
    )
    return actors.GenericActor(core, random_key, variables, adder, jit)


class BatchedActor(acme_compat.Actor):
    """Plays every game of a batch in one call, with the weights that it fetched at its last `update`."""

    def __init__(self, random_key: Array, policy: Policy, adder: Any, variable_source: Any) -> None:
        self._key = jax.random.key_data(random_key)
        self._policy = as_argument(policy)
        self._variable_source = variable_source
        self._adder = adder
        self._extras: dict[str, Any] = {}
        self.update()

    def select_action(self, observation: Observation) -> np.ndarray:
        self._key, action, extras = _act(self._policy, self._params, self._key, observation)
        self._extras = {**extras, "version": self._version}
        return np.asarray(action)

    def observe_first(self, timestep: dm_env.TimeStep) -> None:
        if self._adder is not None:
            self._adder.add_first(timestep)

    def observe(self, action: np.ndarray, next_timestep: dm_env.TimeStep) -> None:
        if self._adder is not None:
            self._adder.add(action, next_timestep, self._extras)

    def update(self, wait: bool = True) -> None:
        """Always waits, so that an unroll is played by one set of weights and a run can be repeated."""
        params, self._version = self._variable_source.get_variables(["policy", "version"])
        self._params = jax.device_put(params)


@jax.jit
def _act(policy: Policy, params: Params, key: Array, observation: Observation) -> tuple[Array, Array, Any]:
    next_key, key = jax.random.split(key)
    return next_key, *policy(params, key, observation)

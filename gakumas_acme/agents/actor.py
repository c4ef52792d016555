"""Acme's actor interface for a whole batch of games."""

from typing import Any, NamedTuple

import dm_env
import jax
import numpy as np

from gakumas_acme.agents import acme_compat
from gakumas_acme.agents.networks import Array, Network, Observation, sample_actions


class Policy(NamedTuple):
    """The network, and which task each game of the batch plays (see `Unroll.task`)."""

    network: Network
    task: np.ndarray


class BatchedActor(acme_compat.Actor):
    """Samples legal actions, with the weights that it fetched at its last `update`."""

    def __init__(self, random_key: Array, policy: Policy, variable_source: Any, adder: Any = None) -> None:
        self._rng = np.random.default_rng(np.asarray(jax.random.key_data(random_key)))
        self._policy = policy
        self._variable_source = variable_source
        self._adder = adder
        self._extras: dict[str, Any] = {}
        self.update()

    def select_action(self, observation: Observation) -> np.ndarray:
        log_probs, value = map(np.asarray, self._policy.network.apply(self._params, observation))
        action = sample_actions(log_probs, self._rng)
        self._extras = {
            "log_prob": log_probs[np.arange(len(action)), action],
            "value": value,
            "task": self._policy.task,
            "version": self._version,
        }
        return action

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

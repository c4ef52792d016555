"""Networks in the form that Acme's builders take."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jax

from gakumas_acme.agents import acme_compat
from gakumas_acme.agents.checkpoints import Checkpoint, Provenance
from gakumas_acme.agents.config import NetworkConfig
from gakumas_acme.agents.networks.built_in import Perceptron
from gakumas_acme.agents.networks.design import Design, check_fit
from gakumas_acme.agents.networks.pure import blank_observation, call_own, initial_params, make_apply
from gakumas_acme.agents.networks.types import Forward, Params
from gakumas_acme.agents.parts import Code, OwnParts


def make_networks(env: Any, network: Forward | NetworkConfig | None = None, params: Params = None) -> Any:
    """Acme's `FeedForwardNetwork` for an environment or a batch.

    Args:
        env: This game, or any `dm_env.Environment` whose observation has `legal_actions`.
        network: Your Haiku network, or the shape of the built-in one. For other games that is a plain perceptron.
        params: The weights that `init` gives. By default it draws new ones.
    """
    network = NetworkConfig() if network is None else network
    observation = blank_observation(env.observation_spec())
    card_features = jax.device_put(getattr(env, "card_features", None))
    forward: Forward
    if not isinstance(network, NetworkConfig):
        forward = functools.partial(call_own, network)
    elif card_features is None:
        forward = Perceptron(network)
    else:
        forward = _design(env, network).forward((), observation, card_features)
    draw = functools.partial(initial_params, forward, card_features, observation)
    return acme_compat.FeedForwardNetwork(
        draw if params is None else lambda _: params, make_apply(forward, card_features)
    )


def save_checkpoint(
    path: str | Path, env: Any, params: Params, network: Forward | NetworkConfig | None = None
) -> None:
    """Saves the weights of `make_networks(env, network)` for this game, so that `--player` takes them."""
    design = _design(env, NetworkConfig() if network is None else network)
    observation = blank_observation(env.observation_spec())
    check_fit(
        design.forward([network] if callable(network) else [], observation, env.card_features),
        params,
        observation,
        env.card_features,
    )
    Checkpoint(design, params, Provenance.of(getattr(env, "batch", env).data)).save(Path(path))


def _design(env: Any, network: Forward | NetworkConfig) -> Design:
    config, parts = (
        (network, OwnParts()) if isinstance(network, NetworkConfig) else (NetworkConfig(), OwnParts(network))
    )
    card_lists = getattr(env, "batch", env).tasks[0].card_lists
    return Design.new(config, parts, card_lists, blank_observation(env.observation_spec()), env.card_features)


def networks_of(design: Design, params: Params, code: Sequence[Code], envs: Any) -> Any:
    """A `FeedForwardNetwork` for a batch as the learner sees it, whose `init` gives `params`."""
    forward = design.forward(code, blank_observation(envs.observation_spec()), envs.card_features)
    return acme_compat.FeedForwardNetwork(
        lambda _: params, make_apply(forward, jax.device_put(envs.card_features))
    )

"""Makes, loads and readies the weights that a run trains."""

import dataclasses
from pathlib import Path
from typing import Any

import jax

from gakumas_acme.agents.checkpoints import Checkpoint
from gakumas_acme.agents.networks.design import Design
from gakumas_acme.agents.networks.for_acme import networks_of
from gakumas_acme.agents.networks.policy import predict
from gakumas_acme.agents.networks.pure import blank_observation, initial_params
from gakumas_acme.errors import GakumasError
from gakumas_acme.evaluation import seeds
from gakumas_acme.evaluation.factory import GameFactory
from gakumas_acme.training.config import TrainingConfig


class Weights:
    """Every checkpoint that this gives fits the run's observations, as its wrappers leave them."""

    def __init__(self, config: TrainingConfig, factory: GameFactory) -> None:
        self._factory, self._seed = factory, config.seed
        task = config.stages[0].tasks[0]
        self._envs = factory.make_training_envs([task], 2)
        self._inputs = blank_observation(self._envs.observation_spec()), self._envs.card_features
        self._design = Design.new(config.network, factory.parts, task.card_lists, *self._inputs)

    def new(self) -> Checkpoint:
        observation, card_features = self._inputs
        forward = self._design.forward(self._factory.parts.for_playing, observation, card_features)
        key = jax.random.key(seeds.derive(self._seed, "weights"))
        return Checkpoint(
            self._design, initial_params(forward, card_features, observation, key), self._factory.provenance
        )

    def load(self, path: Path) -> Checkpoint:
        saved = self._factory.load_checkpoint(path)
        saved.design.own_parts(self._factory.parts.for_playing, whose=path)
        if saved.design.is_built_in != self._design.is_built_in:
            raise GakumasError(
                f"{path} is of the built-in network, so {self._design.network} cannot start from it"
            )
        if saved.design.card_lists and not self._design.card_lists:
            raise GakumasError(f"{path} was trained with --card_lists, and so needs that flag")
        return self.fit(saved)

    def fit(self, saved: Checkpoint) -> Checkpoint:
        network = (saved.design if saved.design.is_built_in else self._design).network
        design = dataclasses.replace(self._design, network=network, columns=saved.design.columns)
        return dataclasses.replace(saved, design=design).fitted_to(
            self._factory.parts.for_playing, *self._inputs
        )

    def networks(self, start: Checkpoint) -> Any:
        """What a builder takes, to train from `start`."""
        return networks_of(start.design, start.params, self._factory.parts.for_playing, self._envs)

    def check(self, start: Checkpoint) -> None:
        """Raises what the first step of training would, without computing anything."""
        jax.eval_shape(predict, self.networks(start).apply, start.params, self._inputs[0])

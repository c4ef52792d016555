"""Acme's learner interface around a pure update function."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import jax
import numpy as np

from gakumas_acme.agents import acme_compat
from gakumas_acme.agents.descent import Metrics, TrainingState
from gakumas_acme.agents.networks.types import Array
from gakumas_acme.agents.soap import one_blas_thread
from gakumas_acme.errors import GakumasError

Update = Callable[[TrainingState, Any, Array, Array], tuple[TrainingState, Metrics]]

_FINAL_ANNEAL = 0.05


class DivergedError(GakumasError):
    """An update was not finite, and was thrown away."""


class Learner(acme_compat.Learner):
    """Takes one batch from `dataset` a step. Its variables are `policy` (the weights) and `version`."""

    def __init__(
        self,
        update: Update,
        state: TrainingState,
        dataset: Iterator[Any],
        random_key: Array,
        total_updates: int | None,
        intensity: float,
        counter: Any,
        logger: Any,
    ) -> None:
        self._update = update
        self._state = state
        self._dataset = dataset
        self._key = random_key
        self._total_updates = total_updates
        self._intensity = intensity
        self._counter = counter
        self._logger = logger

    @property
    def updates(self) -> int:
        return int(self._state.updates)

    def step(self) -> dict[str, float]:
        remaining = max(0.0, 1 - self.updates / self._total_updates) if self._total_updates else 1.0
        anneal = np.float32(self._intensity * (_FINAL_ANNEAL + (1 - _FINAL_ANNEAL) * remaining))
        key = jax.random.fold_in(self._key, self.updates)
        batch = next(self._dataset)
        with one_blas_thread():
            state, arrays = self._update(self._state, batch, key, anneal)
            metrics = {name: float(value) for name, value in arrays.items()}
        if not (math.isfinite(metrics["loss"]) and math.isfinite(metrics["gradient_norm"])):
            raise DivergedError(f"the loss is not finite in update {self.updates + 1}")
        self._state = state
        counts = (
            {"learner_steps": self.updates}
            if self._counter is None
            else self._counter.increment(learner_steps=1)
        )
        if self._logger is not None:
            self._logger.write({**metrics, **counts})
        return metrics

    def get_variables(self, names: Sequence[str]) -> list[Any]:
        state = self._state
        variables = {"policy": state.params, "version": int(state.updates)}
        return [variables[name] for name in names]

    def save(self) -> TrainingState:
        return self._state

    def restore(self, state: TrainingState) -> None:
        self._state = state

"""Names for what networks take and give."""

from collections.abc import Callable
from typing import Any

Array = Any  # Of NumPy or JAX.
Params = Any  # A nest of arrays. Haiku's is a mapping of layers to mappings of weights.
Observation = Any  # A nest of arrays, batch axis first, with `legal_actions` as a key or a field.

# A Haiku function. From an observation and the table of card features, it gives logits [batch, actions] and
# values [batch].
Forward = Callable[[Observation, Array], tuple[Array, Array]]
# The same as a pure function of its weights: the `apply` of Acme's `FeedForwardNetwork`.
Apply = Callable[[Params, Observation], tuple[Array, Array]]
# Acme's `FeedForwardPolicyWithExtra`: from weights, a random key and an observation, actions and extras.
Policy = Callable[[Params, Array, Observation], tuple[Array, dict[str, Array]]]

"""Gymnasium's view of the environments. Importing this registers their ids. See docs/gym.md."""

import gymnasium

from gakumas_acme.envs.task import MODES
from gakumas_acme.gym.environment import GymEnvironment, to_gym
from gakumas_acme.gym.spaces import spec_to_space

__all__ = ["GymEnvironment", "spec_to_space", "to_gym"]

# An id's version is that of the Gym interface. The rules have their own, `battle.RULES_VERSION`.
for _mode in MODES:
    gymnasium.register(
        f"Gakumas/{_mode.title()}-v1",
        entry_point="gakumas_acme.gym.environment:make_gym",
        vector_entry_point="gakumas_acme.gym.vector:VectorEnvironment",
        kwargs={"mode": _mode},
    )

"""Flags that name the user's code which a checkpoint needs in order to play."""

from absl import flags

NETWORKS = flags.DEFINE_multi_string(
    "network", [], "Your Haiku network, as MODULE:NAME. A checkpoint of one plays only if you name it."
)
OBSERVATION_WRAPPERS = flags.DEFINE_multi_string(
    "observation_wrapper", [], "Your wrapper of the observation, as MODULE:NAME. May be repeated."
)


def named() -> tuple[str, ...]:
    return tuple(dict.fromkeys([*NETWORKS.value, *OBSERVATION_WRAPPERS.value]))

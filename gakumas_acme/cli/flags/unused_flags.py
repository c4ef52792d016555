"""Says when a flag does nothing. That is no error, so that one flagfile can serve several programs."""

import sys
from collections.abc import Iterable

from absl import flags


def warn_of_unused(names: Iterable[str], when: str) -> None:
    """Names those of the flags that differ from their defaults."""
    if changed := [f"--{name}" for name in names if flags.FLAGS[name].value != flags.FLAGS[name].default]:
        print(f"warning: ignoring {', '.join(changed)} {when}", file=sys.stderr)

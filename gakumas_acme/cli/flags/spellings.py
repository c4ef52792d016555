"""Takes flags as argparse spells them, such as `--dry-run` and `--no-curriculum`."""

import re

from absl import flags


def respell(argument: str) -> str:
    """Anything that is not another spelling of a known flag stays as it was typed."""
    name, equals, value = argument.partition("=")
    if not name.startswith("--"):
        return argument
    name = name.removeprefix("--").replace("-", "_")
    if name in flags.FLAGS:
        return f"--{name}{equals}{value}"
    if (negated := re.fullmatch("no_?(.+)", name)) and negated[1] in flags.FLAGS:
        return f"--no{negated[1]}{equals}{value}"
    return argument

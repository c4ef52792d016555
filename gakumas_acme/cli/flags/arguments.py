"""Parses a command line, with its flagfiles expanded and its whole numbers read as in a file."""

from collections.abc import Iterable, Iterator

from absl import flags

from gakumas_acme.cli.flags.flagfiles import expand_flagfiles
from gakumas_acme.cli.flags.spellings import respell
from gakumas_acme.errors import GakumasError


def parse_arguments(arguments: Iterable[str], known: flags.FlagValues = flags.FLAGS) -> list[str]:
    """Sets the flags, and returns the other arguments."""
    respelt = map(respell, expand_flagfiles(arguments))
    return known(["gakumas-acme", *_with_plain_numbers(respelt, known)])[1:]


def _with_plain_numbers(arguments: Iterator[str], known: flags.FlagValues) -> Iterator[str]:
    from gakumas_acme.files.numbers import read_whole  # Here, to keep it out of the time that `--help` takes.

    for argument in arguments:
        flag, equals, value = argument.partition("=")
        name = flag.lstrip("-")
        if name == flag or name not in known or not isinstance(known[name].parser, flags.IntegerParser):
            yield argument
            continue
        try:
            yield f"{flag}={read_whole(value if equals else next(arguments, ''))}"
        except GakumasError as error:
            raise GakumasError(f"{flag}: {error}") from None

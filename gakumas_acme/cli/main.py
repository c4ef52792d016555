"""Finds the subcommand, parses its flags, and turns users' mistakes into one line."""

import gc
import importlib
import io
import os
import re
import sys
from collections.abc import Sequence

from absl import flags

from gakumas_acme.cli.flags.arguments import parse_arguments
from gakumas_acme.errors import GakumasError, printable, unknown_name

# Each names a module of this package that defines its flags and `run(arguments)`. Only the chosen one
# is imported, and it imports heavy libraries inside `run`, so that `--help` is instant.
COMMANDS = {
    "train": "Train a policy along the curriculum",
    "evaluate": "Compare players on the same seeds",
    "replay": "Play one game and write a page that replays it",
    "advise": "Rank the moves of a position, the changes to a deck, or the options in a run",
    "optimise": "Pick the support cards and memories to bring to a run",
    "play": "Play a game yourself in the terminal",
    "report": "Write the page that sums up a training run",
    "serve": "Offer simulation and advice over HTTP",
    "bench": "Measure speed and peak memory on this machine",
    "data": "Import, check and look up game data",
}
_LEARNING_COMMANDS = {"train", "train_distributed", "bench", "fit_players"}
# At Python's default of 700, collecting garbage among the libraries being imported takes a fifth of a start.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_HELP_FLAGS = {"-h", "--help"}


def run_command(name: str, arguments: Sequence[str]) -> int:
    """Runs one module of this package as a command and returns the exit status."""
    _use_utf8()
    if name not in _LEARNING_COMMANDS:  # They leave a GPU to whatever is learning on it.
        os.environ.setdefault("JAX_PLATFORMS", "cpu")
    command = importlib.import_module(f"{__package__}.{name}")
    try:
        if _HELP_FLAGS.intersection(arguments):
            print(command.__doc__, _describe_flags(), sep="\n")
        else:
            command.run(parse_arguments(arguments))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (GakumasError, flags.Error, OSError) as error:
        print(printable(f"error: {error}"), file=sys.stderr)
        return 2
    except (MemoryError, RuntimeError) as error:
        # Neither pathlib, for a path such as ~nobody/a, nor JAX, for a lack of memory, has a class of its own.
        if "home directory" in str(error):
            print("error: a path starts with ~ and no user's name; write ./~ for a plain ~", file=sys.stderr)
            return 2
        if isinstance(error, RuntimeError) and not re.search("RESOURCE_EXHAUSTED|Out of memory", str(error)):
            raise
        print("error: out of memory; ask for fewer games at once, or a smaller network", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return 130
    return 0


def _use_utf8() -> None:
    """Windows gives files and pipes a legacy code page, which cannot spell the game's names."""
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=errors)


def _describe_flags() -> str:
    modules = [name for name in flags.FLAGS.flags_by_module_dict() if name.startswith("gakumas_acme")]
    return "\n".join(flags.FLAGS.module_help(name).split(":\n", 1)[1] for name in modules)


def main() -> int:
    _use_utf8()
    name, *arguments = sys.argv[1:] or ["--help"]
    if name in _HELP_FLAGS:
        print("usage: gakumas-acme COMMAND [--help] [--flag=value ...]\n")
        print("\n".join(f"  {command:10}{summary}" for command, summary in COMMANDS.items()))
        return 0
    if name not in COMMANDS:
        print(f"error: {unknown_name('command', name, COMMANDS)}", file=sys.stderr)
        return 2
    if name != "train":  # Training's garbage holds large arrays, and its start counts for little.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return run_command(name, arguments)

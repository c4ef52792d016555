"""Runs the bootstrap loop on the one task that --mode, --scenario and --stage name."""

import sys

from gakumas_acme.cli.main import run_command

if __name__ == "__main__":
    sys.exit(run_command("train", ["--nocurriculum", "--recipe=bootstrap", *sys.argv[1:]]))

"""Trains along the curriculum. The same program as `gakumas-acme train`."""

import sys

from gakumas_acme.cli.main import run_command

if __name__ == "__main__":
    sys.exit(run_command("train", sys.argv[1:]))

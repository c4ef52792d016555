"""Trains along the curriculum with Launchpad. Takes the flags of run_curriculum.py, and --num_actors."""

import sys

from gakumas_acme.cli.main import run_command

if __name__ == "__main__":
    sys.exit(run_command("train_distributed", sys.argv[1:]))

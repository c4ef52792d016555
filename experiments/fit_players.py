"""Fits the weights of the greedy player, the scripted player or the search's leaf value. See --help."""

import sys

from gakumas_acme.cli.main import run_command

if __name__ == "__main__":
    sys.exit(run_command("fit_players", sys.argv[1:]))

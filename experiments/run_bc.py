"""Trains BC alone on one task, from a player (--teacher) or a file of games (--games)."""

import sys

from gakumas_acme.cli.main import run_command

BC_ALONE = [
    "--nocurriculum",
    "--recipe=bc",
    "--iterations=1",
    "--teacher_episodes=8192",
    "--bc_learning_rate=0.003",
]

if __name__ == "__main__":
    sys.exit(run_command("train", [*BC_ALONE, *sys.argv[1:]]))

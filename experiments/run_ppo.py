"""Trains PPO alone on one task, for --rl_timesteps."""

import sys

from gakumas_acme.cli.main import run_command

PPO_ALONE = ["--nocurriculum", "--recipe=ppo", "--iterations=1", "--final_rl_timesteps=0"]

if __name__ == "__main__":
    sys.exit(run_command("train", [*PPO_ALONE, *sys.argv[1:]]))

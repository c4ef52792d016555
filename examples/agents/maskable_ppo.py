"""sb3-contrib's MaskablePPO learns an exam through Gym. It needs `pip install sb3-contrib`."""

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.utils import get_action_masks
from stable_baselines3.common.env_util import make_vec_env

import gakumas_acme.gym  # noqa: F401  Registers the ids.

STEPS = 300_000
UNSEEN_SEEDS = range(1_000, 2_000)


def make_env() -> gymnasium.Env:
    return gymnasium.make("Gakumas/Exam-v1", card_features=True, flatten=True, strict=True)


def main() -> None:
    torch.set_num_threads(1)  # The network is too small to gain from more.
    envs = make_vec_env(make_env, n_envs=32, seed=0)
    model = MaskablePPO("MlpPolicy", envs, n_steps=64, batch_size=256, n_epochs=4, gae_lambda=0.8, seed=0)
    model.learn(STEPS)

    env, scores = make_env(), []
    for seed in UNSEEN_SEEDS:
        (observation, info), is_over = env.reset(seed=seed), False
        while not is_over:
            action, _ = model.predict(observation, action_masks=get_action_masks(env), deterministic=True)
            observation, _, terminated, truncated, info = env.step(action)
            is_over = terminated or truncated
        scores.append(info["score"])
    print(f"Mean score: {np.mean(scores):,.0f} ± {np.std(scores) / len(scores) ** 0.5:,.0f}")


if __name__ == "__main__":
    main()

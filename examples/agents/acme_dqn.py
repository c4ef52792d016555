"""Acme's stock DQN learns an exam in Acme's own EnvironmentLoop. It needs CPython 3.10 on Linux x86_64."""

from gakumas_acme.agents import acme_compat, sockets  # noqa: F401  First, so that Acme imports beside this JAX.

# isort: split
import acme
import haiku as hk
import jax
import jax.numpy as jnp
import numpy as np
from acme.agents.jax import dqn
from acme.jax import networks, utils
from acme.utils import loggers

import gakumas_acme as ga

STEPS = 25_000
UNSEEN_SEEDS = range(1_000, 2_000)


def q_values(observation: dict[str, jax.Array]) -> jax.Array:
    """One network rates each action from its features and the state."""
    state, actions = (jnp.arcsinh(observation[key]) / 4 for key in ("state", "action_features"))
    context = hk.nets.MLP([64, 64])(state)
    values = hk.nets.MLP([64, 1])(jax.nn.relu(hk.Linear(64)(actions) + context[:, None]))[..., 0]
    return jnp.where(observation["legal_actions"], values, -1e9)


def main() -> None:
    env = ga.make("exam", seed=0)
    spec, model = acme.make_environment_spec(env), hk.without_apply_rng(hk.transform(q_values))
    blank = utils.add_batch_dim(utils.zeros_like(spec.observations))
    network = networks.FeedForwardNetwork(lambda key: model.init(key, blank), model.apply)
    # Its epsilon-greedy would try masked actions too. The draws of cards explore enough without it.
    agent = dqn.DQN(spec, network, batch_size=64, samples_per_insert=8, n_step=3, epsilon=0, discount=1.0)
    sockets.confine(agent._server.port)  # Its Reverb server would otherwise be open to other hosts.
    acme.EnvironmentLoop(env, agent, logger=loggers.NoOpLogger()).run(num_steps=STEPS)

    scores = []
    for seed in UNSEEN_SEEDS:
        env.seed(seed)
        timestep = env.reset()
        while not timestep.last():
            timestep = env.step(agent.select_action(timestep.observation))
        scores.append(env.outcome.score)
    print(f"Mean score: {np.mean(scores):,.0f} ± {np.std(scores) / len(scores) ** 0.5:,.0f}")


if __name__ == "__main__":
    main()

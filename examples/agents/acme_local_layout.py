"""Our PPO learns an exam in Acme's own LocalLayout and EnvironmentLoop. It needs CPython 3.10 on Linux x86_64."""

# First, so that Acme imports beside this JAX.
from gakumas_acme.agents import PPOBuilder, PPOConfig, make_networks, make_policy, sockets

# isort: split
import acme
import jax
import numpy as np
from acme.jax.layouts.local_layout import LocalLayout
from acme.utils import counting, loggers

import gakumas_acme as ga
from gakumas_acme.envs.single import Environment

STEPS = 10_000
UNSEEN_SEEDS = range(1_000, 1_200)


def mean_score(env: Environment, actor: acme.Actor) -> float:
    actor.update(wait=True)
    loop, scores = acme.EnvironmentLoop(env, actor, logger=loggers.NoOpLogger(), should_update=False), []
    for seed in UNSEEN_SEEDS:
        env.seed(seed)
        loop.run_episode()
        scores.append(env.outcome.score)
    return float(np.mean(scores))


def main() -> None:
    env, counter = ga.make("exam", seed=0), counting.Counter()
    networks = make_networks(env)
    config = PPOConfig(batch_size=16, unroll_length=32, minibatch_size=128, epochs=2)
    builder = PPOBuilder(
        config,
        total_updates=STEPS // (config.batch_size * config.unroll_length),
        logger_fn=lambda: loggers.TerminalLogger("learner", print_fn=print, time_delta=5),
    )
    agent = LocalLayout(
        seed=0,
        environment_spec=acme.make_environment_spec(env),
        builder=builder,
        networks=networks,
        policy_network=make_policy(networks),
        batch_size=config.batch_size,
        counter=counter,
        checkpoint=False,
    )
    sockets.confine(agent._replay_server.port)  # Its Reverb server would otherwise be open to other hosts.
    evaluator = builder.make_actor(
        jax.random.key(0), make_policy(networks, evaluation=True), variable_source=agent
    )

    before = mean_score(ga.make("exam"), evaluator)
    acme.EnvironmentLoop(env, agent, counter, loggers.NoOpLogger()).run(num_steps=STEPS)
    after = mean_score(ga.make("exam"), evaluator)
    print(f"Mean score: {before:.0f} before training and {after:.0f} after")


if __name__ == "__main__":
    main()

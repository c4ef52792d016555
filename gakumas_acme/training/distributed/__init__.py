"""The curriculum as a Launchpad program: Reverb, a learner, actors and an evaluator, each a process."""

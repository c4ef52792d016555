"""Plays the games that a learner learns from."""

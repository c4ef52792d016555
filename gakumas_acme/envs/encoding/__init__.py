"""Turns a game into an observation."""

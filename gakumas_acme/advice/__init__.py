"""Advice for people who play the game: which move to make, and which change to make to a deck."""

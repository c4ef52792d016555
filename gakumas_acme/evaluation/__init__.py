"""Plays sets of games on fixed seeds, and compares players on them."""

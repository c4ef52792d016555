"""Masked proximal policy optimisation."""

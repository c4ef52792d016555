"""Masked behaviour cloning with a value loss."""

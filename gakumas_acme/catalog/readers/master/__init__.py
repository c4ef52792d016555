"""Reads the game's own master data into the model."""

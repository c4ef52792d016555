"""Turns the model into tables and features."""

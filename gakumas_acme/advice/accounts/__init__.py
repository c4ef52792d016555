"""Picks the support cards and memories to bring to a run. docs/run_advice.md describes it."""

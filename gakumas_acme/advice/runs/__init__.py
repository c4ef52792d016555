"""Advice during a produce run, judged by its final evaluation. docs/run_advice.md describes it."""

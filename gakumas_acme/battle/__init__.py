"""The compiled rules of a lesson or exam. docs/rules.md states them, and docs/architecture.md the design."""

# Raise this when a change of rules can move an agent's results.
RULES_VERSION = 2

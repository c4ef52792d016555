"""The records that compiled code reads."""

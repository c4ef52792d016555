"""The flags that several commands share, and flagfiles."""

"""The `gakumas-acme` command: a module for each subcommand."""

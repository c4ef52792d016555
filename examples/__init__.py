"""A package, because a plain folder would be hidden by the `examples` that one of our dependencies installs."""

"""The built-in network, users' own Haiku networks, and the policies that play with either."""

"""Random, greedy, search and network players behind one interface."""

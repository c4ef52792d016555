"""What the compiled rules are built on. Nothing else touches Numba's internals."""

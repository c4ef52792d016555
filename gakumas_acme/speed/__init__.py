"""What `gakumas-acme bench` measures. docs/benchmarks.md has the method and the figures."""

"""Written by ``python -m benchmarks.tuning``, one module to a profile."""

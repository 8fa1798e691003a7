"""Measurements of the real product, on loopback. Run one as ``python -m benchmarks.NAME``."""

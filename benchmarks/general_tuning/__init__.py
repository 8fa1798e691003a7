"""Tuning the weights of the general path, on the real engine."""

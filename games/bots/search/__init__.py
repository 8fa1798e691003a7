"""Imagining the hidden cards, and playing ahead."""

"""Tunes the weights of the ``hard`` level by self-play. docs/bots.md has the method."""

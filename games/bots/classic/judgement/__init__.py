"""Judging moves and positions by tuned weights, with no looking ahead."""

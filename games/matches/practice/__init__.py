"""Matches that begin at a given position and count for nothing: a replay's, or the tutorial's."""

"""Puzzles: a daily one with a streak, and a run that follows the solver's level."""

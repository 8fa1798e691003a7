"""Tournaments: rounds of matches that seat everybody. The app hears of results, and no match knows of it."""

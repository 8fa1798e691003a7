"""Clubs: a family, an office or a class, with its own tables and a season table."""

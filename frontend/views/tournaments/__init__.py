"""Tournaments: their list and form, a tournament's own page, and its big screen."""

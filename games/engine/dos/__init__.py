"""Matching cards against a row: the turn of Dos."""

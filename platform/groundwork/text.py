"""Tidying text that people type. It is escaped where it is shown, not here."""

import unicodedata


def one_line(text: str) -> str:
    """Turn control characters, some of which a database cannot store, into single spaces."""
    return " ".join("".join(" " if unicodedata.category(char) == "Cc" else char for char in text).split())

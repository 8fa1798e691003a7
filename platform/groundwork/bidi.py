"""Putting people's names and words into a sentence that may run the other way."""

import unicodedata

from django.utils.translation import get_language_bidi


def isolated(words: object) -> str:
    """For plain text. Where all runs left to right nothing is added, so mail and the API stay plain."""
    if get_language_bidi() or any(unicodedata.bidirectional(each) in ("R", "AL") for each in str(words)):
        return f"\N{FIRST STRONG ISOLATE}{words}\N{POP DIRECTIONAL ISOLATE}"
    return str(words)

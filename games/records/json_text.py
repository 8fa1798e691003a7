"""Reading JSON that a person may have re-saved, cut short or mistaken for another file."""

import json
import re
from itertools import accumulate
from typing import TypeVar

import msgspec

T = TypeVar("T")

MAX_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 16

# A string with no end runs to the end of its line, so that nothing is scanned twice.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[^"\[\]{}]++')


class UnreadableError(ValueError):
    """Its message is one line, fit to show."""


def decode_text(raw: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    if len(raw) > MAX_BYTES:
        raise too_large()
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        raise UnreadableError("It is not Unicode text, or it is cut short.") from None


def too_large() -> UnreadableError:
    return UnreadableError(f"It is larger than the limit of {MAX_BYTES // 2**20} MiB.")


def depths(text: str) -> list[int]:
    """How deep ``text`` is nested after each of its brackets.

    >>> depths('{"a]": [1]')
    [1, 2, 1]
    """
    return list(accumulate(1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text)))


def parse(text: str, shape: type[T]) -> T:
    """Raises ``UnreadableError`` for bad JSON, and ``msgspec.ValidationError`` for the wrong shape."""
    if not text.strip():
        raise UnreadableError("It is empty.")
    if max(depths(text), default=0) > MAX_DEPTH:
        raise UnreadableError(f"It is nested deeper than the limit of {MAX_DEPTH} levels.")
    try:
        return msgspec.json.decode(text.strip(), type=shape)
    except msgspec.ValidationError:
        raise
    except msgspec.DecodeError as problem:
        raise UnreadableError(f"It is not whole JSON: {problem}.") from None

"""Reading JSON that a person may have re-saved, cut short or mistaken for another file."""

import io
import json
from typing import TypeVar

import msgspec

T = TypeVar("T")

MAX_BYTES = 16 * 1024 * 1024


class UnreadableError(ValueError):
    """Its message is one line, fit to show."""


class CutShortError(UnreadableError):
    """It is JSON as far as it goes."""


def as_utf8(raw: bytes) -> bytes:
    """From UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    if len(raw) > MAX_BYTES:
        raise too_large()
    text = io.TextIOWrapper(io.BytesIO(raw), json.detect_encoding(raw), newline="")
    try:
        # In pieces, because one emoji makes Python keep four bytes for each character of a string.
        return b"".join(iter(lambda: text.read(2**16).encode(), b""))
    except UnicodeDecodeError:
        raise UnreadableError("It is not Unicode text, or it is cut short.") from None


def too_large() -> UnreadableError:
    return UnreadableError(f"It is larger than the limit of {MAX_BYTES // 2**20} MiB.")


def parse(text: str | bytes, shape: type[T]) -> T:
    """Raises ``UnreadableError`` for bad JSON, and ``msgspec.ValidationError`` for the wrong shape."""
    if not text or text.isspace():
        raise UnreadableError("It is empty.")
    try:
        return msgspec.json.decode(text, type=shape)
    except RecursionError:
        raise UnreadableError("It is nested too deeply.") from None
    except msgspec.ValidationError:
        raise
    except msgspec.DecodeError as problem:
        kind = CutShortError if "truncated" in str(problem) else UnreadableError
        raise kind(f"It is not whole JSON: {problem}.") from None

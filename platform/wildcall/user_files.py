"""Reading files that people hand to the command line, however their editor saved them."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError


@contextmanager
def open_text(name: str) -> Iterator[io.TextIOWrapper]:
    """Open a file, or standard input for ``-``, as UTF-8, UTF-16 or UTF-32 text."""
    try:
        raw = io.FileIO(sys.stdin.fileno(), closefd=False) if name == "-" else io.FileIO(Path(name))
    except OSError as problem:
        raise CommandError(f"Cannot read {name}: {problem.strerror}.") from problem
    buffered = io.BufferedReader(raw)
    encoding = json.detect_encoding(buffered.peek(4)[:4])
    with io.TextIOWrapper(buffered, encoding, errors="replace") as text:
        yield text

"""Reading files that people hand to the command line, however their editor saved them."""

import io
import json
import sys
from collections.abc import Iterator

import msgspec
from django.core.management import CommandError

from games.records import json_text


def open_bytes(name: str) -> io.BufferedReader:
    """Open a file, or standard input for ``-``."""
    try:
        return io.BufferedReader(
            io.FileIO(sys.stdin.fileno(), closefd=False) if name == "-" else io.FileIO(name)
        )
    except OSError as problem:
        raise CommandError(f"Cannot read {name}: {problem.strerror}.") from problem


def documents(source: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Each JSON document and its line number: one a line, or laid out over several by a formatter."""
    pending: list[tuple[int, str]] = []
    size = 0
    for number, line in _lines(source):
        # A new document at the margin means that the one before it was cut short.
        if line.startswith(('{"', "{ ")):
            yield from pending
            pending, size = [], 0
        pending.append((number, line))
        size += len(line)
        if finished := pending if size > json_text.MAX_BYTES else _finished(pending):
            yield from finished
            pending, size = [], 0
    yield from pending


def exported_matches(source: io.BufferedReader) -> Iterator[tuple[int, bytes]]:
    """Each match in a file of one or many, with its line number. One over the size limit ends the file."""
    first_line, match, previous = 1, bytearray(), ""
    for number, line in _lines(source):
        # Neither happens within a match, in any layout. The second is for after one that was cut short.
        follows_another = previous.endswith("}") and line.lstrip().startswith("{")
        if match and (follows_another or line.startswith('{"format":"wildcall-match",')):
            yield first_line, bytes(match)
            match.clear()
        first_line, previous = first_line if match else number, line.rstrip()
        match += line.encode()
        if len(match) > json_text.MAX_BYTES:
            break
    yield first_line, bytes(match)


def _finished(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """One document if together the lines are JSON, and none if they may yet be. If not, each by itself."""
    (number, first), (_number, last) = lines[0], lines[-1]
    if not first.rstrip().endswith(("{", "[", ",")):
        return lines
    if len(lines) > 1 and not last.rstrip().endswith(("}", "]")):
        return []
    text = "".join(line for _, line in lines)
    try:
        json_text.parse(text, msgspec.Raw)
    except json_text.CutShortError:
        return []
    except json_text.UnreadableError:
        return lines
    return [(number, text)]


def _lines(source: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """Lines that are not blank. One over the size limit is cut just past it."""
    text = io.TextIOWrapper(source, json.detect_encoding(source.peek(4)[:4]), errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(json_text.MAX_BYTES + 1), ""), start=1):
        # Files that were joined together have a byte order mark at each join.
        if (content := line.lstrip("\ufeff")).strip():
            yield number, content
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(json_text.MAX_BYTES)

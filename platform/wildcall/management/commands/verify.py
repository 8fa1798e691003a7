import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from itertools import chain, islice
from typing import Any, NamedTuple

from django.core.management import BaseCommand

from games.engine.events import PositionSet
from games.engine.evolve import fold
from games.records import export, json_text
from games.records.verify import FaultError, verify
from wildcall.user_files import exported_matches, open_bytes


class _Verdict(NamedTuple):
    is_sound: bool
    lines: list[str]
    match_id: str = ""


class Command(BaseCommand):
    help = "Check every shuffle and move of exported matches. Exits with 1 if any has a fault."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="an exported match, many from me/export/, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        with open_bytes(file) as source:
            matches = exported_matches(source)
            first = list(islice(matches, 2))
            is_sound = self._check_many(chain(first, matches)) if first[1:] else self._check_one(first[0][1])
        if not is_sound:
            sys.exit(1)

    def _check_one(self, raw: bytes) -> bool:
        verdict = _judge(raw, "This file cannot be verified.")
        self.stdout.write("\n".join(verdict.lines))
        return verdict.is_sound

    def _check_many(self, matches: Iterable[tuple[int, bytes]]) -> bool:
        checked = sound = 0
        for line_number, raw in matches:
            verdict = _judge(raw, "This cannot be verified.")
            # Anyone may have written the file, and an id must not pass for a verdict.
            named = f", match {verdict.match_id:.40}" if verdict.match_id.isalnum() else ""
            self.stdout.write(f"Line {line_number}{named}: {' '.join(verdict.lines)}")
            checked, sound = checked + 1, sound + verdict.is_sound
        self.stdout.write(f"Matches checked: {checked}. Sound: {sound}.")
        return sound == checked


def _judge(raw: bytes, if_unreadable: str) -> _Verdict:
    try:
        exported = export.read(raw)
        entries = verify(exported)
    except json_text.UnreadableError as problem:
        return _Verdict(False, [f"{if_unreadable} {problem}"])
    except FaultError as fault:
        return _Verdict(False, [str(fault)], exported.id)
    state = fold(entry.event for entry in entries)
    was_set_up = isinstance(entries[1].event, PositionSet)
    lines = [
        f"Sound. Events checked: {len(entries)}. Shuffles derived again: {state.shuffles}.",
        *([f"Launcher shots derived again: {state.shots}."] if state.shots else []),
        *(["It is practice from a given position, which no seed accounts for."] if was_set_up else []),
        f"Seed hash: {state.seed_hash}",
    ]
    return _Verdict(True, lines, exported.id)

import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.engine.evolve import fold
from games.records import export, json_text
from games.records.verify import FaultError, verify
from wildcall.user_files import open_bytes


class Command(BaseCommand):
    help = "Check every shuffle and move of an exported match. Exits with 1 and the first fault, if any."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="an exported match, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        with open_bytes(file) as source:
            raw = source.read(json_text.MAX_BYTES + 1)
        try:
            entries = verify(export.read(raw))
        except json_text.UnreadableError as problem:
            self._fail(f"This file cannot be verified. {problem}")
        except FaultError as fault:
            self._fail(str(fault))
        else:
            state = fold(entry.event for entry in entries)
            self.stdout.write(
                f"Sound. Events checked: {len(entries)}. Shuffles derived again: {state.shuffles}."
            )
            if state.shots:
                self.stdout.write(f"Launcher shots derived again: {state.shots}.")
            self.stdout.write(f"Seed hash: {state.seed_hash}")

    def _fail(self, verdict: str) -> None:
        self.stdout.write(verdict)
        sys.exit(1)

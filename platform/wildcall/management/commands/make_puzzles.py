from argparse import ArgumentParser
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError
from rich.console import Console
from rich.progress import track

from games.puzzles.bank import making

_SHIPPED = 560
_MOST = 2000


class Command(BaseCommand):
    help = "Find puzzles in bots' matches, and print them one to a line. Each takes about a second."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--count",
            type=int,
            default=_SHIPPED,
            help=f"how many to find; a few fail the last check (default: {_SHIPPED})",
        )
        parser.add_argument("--seed", type=int, default=0, help="default: 0")

    def handle(self, *args: Any, count: int, seed: int, **options: Any) -> None:
        if not 1 <= count <= _MOST:
            raise CommandError(f"--count must be from 1 to {_MOST}.")
        console = Console(stderr=True)
        found = making.find(seed, count)
        shown = track(
            found, "Looking", count, console=console, transient=True, disable=not console.is_terminal
        )
        kept = making.graded(filter(making.stands, shown))
        self.stdout.write(msgspec.json.Encoder().encode_lines(kept).decode())

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.engine import referee
from wildcall.user_files import open_text


class Command(BaseCommand):
    help = "Play positions through the rules: one JSON case a line in, one result a line out."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="default: standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        with open_text(file) as lines:
            for number, line in enumerate(lines, start=1):
                if line.strip():
                    self.stdout.write(json.dumps(_judge(number, line)))
                    # A program may be waiting for this answer before it sends the next case.
                    self.stdout.flush()


def _judge(number: int, line: str) -> dict[str, Any]:
    try:
        case = json.loads(line.strip())
    except (ValueError, RecursionError) as problem:
        return referee.error(f"Line {number} is not one JSON case: {problem}")
    return referee.judge(case)

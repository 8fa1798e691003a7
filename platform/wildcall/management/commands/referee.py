import json
from argparse import ArgumentParser
from typing import Any

import msgspec
from django.core.management import BaseCommand

from games.engine import referee
from games.records import json_text
from wildcall.user_files import documents, open_bytes


class Command(BaseCommand):
    help = "Play positions through the rules: one JSON case a line in, one result a line out."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="default: standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        with open_bytes(file) as source:
            for line_number, text in documents(source):
                self.stdout.write(json.dumps(_judge(line_number, text)))
                # A program may be waiting for this answer before it sends the next case.
                self.stdout.flush()


def _judge(line_number: int, text: str) -> dict[str, Any]:
    try:
        if len(text) > json_text.MAX_BYTES:
            raise json_text.too_large()
        return referee.judge(json_text.parse(text, dict))
    except (json_text.UnreadableError, msgspec.ValidationError) as problem:
        return referee.error(f"Line {line_number} is not a case. {problem}")

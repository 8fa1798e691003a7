"""What several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from django.core.management import BaseCommand, CommandError

from wildcall import environment, preflight

# Left to their defaults, each process would have a database, a broker or a key of its own.
_SHARED_SETTINGS = ("WILDCALL_URL", "WILDCALL_SECRET_KEY", "DATABASE_URL", "REDIS_URL")


class ClusterCommand(BaseCommand):
    """One of several processes that make up a site."""

    def execute(self, *args: Any, **options: Any) -> Any:
        if missing := [name for name in _SHARED_SETTINGS if not environment.text(name)]:
            raise CommandError(
                f"Set {', '.join(missing)}, or run everything in one process with `wildcall serve`."
            )
        if environment.text("WILDCALL_URL").endswith("/"):
            raise CommandError(
                "WILDCALL_URL must not end with a slash, or the proxy would serve only the home page."
            )
        preflight.check(can_start_alone=True)
        return super().execute(*args, **options)


def add_address_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets in other machines")
    parser.add_argument("--port", type=_port, default=8000, help="0 picks a free one")


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise ArgumentTypeError("must be a number from 0 to 65535")
    return int(typed)

"""Bringing the database up to date before a command uses it."""

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError
from filelock import FileLock


def migrate() -> None:
    try:
        # `create_player` may be run while the first `serve` is still creating tables.
        with FileLock(settings.DATA_FOLDER / "migrate.lock"):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except DatabaseError as problem:
        raise CommandError(f"The database cannot be used: {problem}") from problem

"""Bringing the database up to date before a command uses it, and leaving it whole afterwards."""

import logging
from contextlib import closing

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from filelock import FileLock

from wildcall import environment, preflight

logger = logging.getLogger(__name__)


def migrate() -> None:
    preflight.check_database()
    try:
        # `create_player` may be run while the first `serve` is still creating tables.
        with FileLock(settings.DATA_FOLDER / "migrate.lock"):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except DatabaseError as problem:
        setting = "DATABASE_URL" if environment.text("DATABASE_URL") else "WILDCALL_DATA"
        reason = " ".join(str(problem).split())
        raise CommandError(
            f"The database {connection.settings_dict['NAME']} cannot be used ({reason}). "
            f"Check {setting}, and that this user may write there."
        ) from problem


def fold_in_log() -> None:
    """Make SQLite's own file the whole database. SQLite does so itself only if every connection closes."""
    if connection.vendor != "sqlite":
        return
    try:
        with closing(connection), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            _is_busy, logged, folded = cursor.fetchone()
        problem = "another program is using it" if folded < logged else ""
    except DatabaseError as error:
        problem = str(error)
    if problem:
        file = connection.settings_dict["NAME"]
        logger.warning("Part of the site is still in %s-wal (%s). Keep the two together.", file, problem)

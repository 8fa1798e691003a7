"""Doing what a move does, and naming what fails."""

import errno
import shutil
import sqlite3
from datetime import timedelta
from pathlib import Path
from typing import Literal

from django.core.cache import cache
from django.db import connection, transaction
from django.utils import timezone
from redis import ResponseError

from games.matches.clock import uptime
from games.matches.models import Match

Status = Literal[
    "ok",
    "workers_late",
    "database_unreachable",
    "database_unwritable",
    "disk_full",
    "redis_unreachable",
    "redis_unwritable",
]

_TOLERATED_LATENESS = timedelta(seconds=30)
_LEAST_FREE_BYTES = 256 * 1024
_POSTGRESQL_STATES: dict[str, Status] = {"53100": "disk_full", "25006": "database_unwritable"}
_SQLITE_CODES: dict[int, Status] = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_IOERR: "database_unwritable",
    sqlite3.SQLITE_READONLY: "database_unwritable",
}


class Check:
    """``if_silent`` names whichever server it is waiting for, or last waited for."""

    if_silent: Status = "database_unreachable"

    def run(self) -> tuple[Status, Exception | None]:
        try:
            self.if_silent = "redis_unreachable"
            # Without Redis, where there is one, nobody can connect or move either.
            cache.set("pulse", 1)
            self.if_silent = "database_unreachable"
            _require_room()
            uptime.pulse()
            is_late = Match.objects.filter(due_at__lt=timezone.now() - _TOLERATED_LATENESS).exists()
        except Exception as problem:
            return _cause_of(problem) or self.if_silent, problem
        return "workers_late" if is_late else "ok", None


def _require_room() -> None:
    """The pulse rewrites one row, which a full disk may go on allowing while every move fails."""
    if connection.vendor == "postgresql":
        # Its disk may be on another machine. These rows overflow into a temporary file there.
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL work_mem = '64kB'; SELECT count(*) FROM generate_series(1, 3000)")
    elif shutil.disk_usage(Path(connection.settings_dict["NAME"]).parent).free < _LEAST_FREE_BYTES:
        raise OSError(errno.ENOSPC, "The database's disk is full")


def _cause_of(problem: Exception) -> Status | None:
    if isinstance(problem, ResponseError):
        return "redis_unwritable"
    if isinstance(problem, OSError) and problem.errno == errno.ENOSPC:
        return "disk_full"
    drivers = problem.__cause__
    # SQLite's low byte is the kind of error.
    return _SQLITE_CODES.get(getattr(drivers, "sqlite_errorcode", 0) & 0xFF) or _POSTGRESQL_STATES.get(
        getattr(drivers, "sqlstate", "")
    )

"""What a heartbeat needs to know, read for many sockets at once so that idle ones cost next to nothing."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db import connection

from games.api import wire
from games.api.sockets import credentials
from games.matches import presence, uptime
from games.matches.access import with_seats
from games.matches.models import Match
from games.matches.presence import RENEW_SECONDS

_SOCKETS_A_CALL = 50
_SECONDS_BETWEEN_QUERIES = 0.02


class Caller(NamedTuple):
    channel: str
    credentials: credentials.Credentials
    match_id: str
    counting_since: datetime


class Findings(NamedTuple):
    match: Match
    table: wire.Table
    present: presence.Presence
    site: uptime.Record


class Timetable:
    """When each match's sockets are called: in as few roll calls as will keep each one short."""

    def __init__(self) -> None:
        self._sockets = 0
        # Or all of a machine's web processes would take theirs at the same instant.
        self._offset = random.uniform(0, RENEW_SECONDS)

    async def wait_for_turn_of(self, match_id: str) -> None:
        self._sockets += 1
        try:
            # So as not to take the same turn twice, and for the others that just had theirs to be counted.
            await asyncio.sleep(1)
            second = hash(match_id) % min(RENEW_SECONDS, 1 + self._sockets // _SOCKETS_A_CALL)
            await asyncio.sleep((self._offset + second - time.monotonic()) % RENEW_SECONDS)
        finally:
            self._sockets -= 1


def take(callers: Sequence[Caller]) -> list[Findings | None]:
    """Keep these sockets counted as connected. None is for one that must be checked in full."""
    renewed = presence.extend([caller.channel for caller in callers])
    unchanged = credentials.are_unchanged([caller.credentials for caller in callers])
    matches = list(with_seats().filter(pk__in={caller.match_id for caller in callers}))
    present, site = presence.at_each(matches), uptime.since(min(caller.counting_since for caller in callers))
    found = {match.id: Findings(match, wire.table_of(match), present[match.id], site) for match in matches}
    return [
        found.get(caller.match_id) if is_unchanged and caller.channel in renewed else None
        for caller, is_unchanged in zip(callers, unchanged, strict=True)
    ]


def take_slowly(callers: Sequence[Caller]) -> list[Findings | None]:
    """Nobody is waiting for it, and in one piece it would hold up every move that came meanwhile."""
    with connection.execute_wrapper(_after_a_pause):
        return take(callers)


def _after_a_pause(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    # Only reads, since a write holds a lock.
    if sql.startswith("SELECT"):
        time.sleep(_SECONDS_BETWEEN_QUERIES)
    return execute(sql, *rest)

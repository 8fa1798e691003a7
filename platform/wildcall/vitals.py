"""How the site is doing just now, for the admin's front page and for Prometheus."""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from games.matches.models import Connection, Match, Status
from games.online.models import OpenSocket
from games.ranking import queue
from games.ranking.models import Pool
from wildcall import tasks

# The sweep alone can be a second late.
_OVERDUE_AFTER = timedelta(seconds=5)
WORKER_SILENT_AFTER_SECONDS = 45


class Vitals(NamedTuple):
    players_online: int
    sockets: int
    matches_running: int
    overdue_deadlines: int
    waiting_by_pool: dict[str, int]
    seconds_since_worker: dict[str, float | None]


def take() -> Vitals:
    now = timezone.now()
    at_matches = Connection.objects.filter(expires_at__gt=now).values("player")
    personal = OpenSocket.objects.filter(expires_at__gt=now).values("player")
    return Vitals(
        players_online=at_matches.exclude(player=None).union(personal.exclude(player=None)).count(),
        sockets=at_matches.count() + personal.count(),
        matches_running=Match.objects.filter(status=Status.PLAYING).count(),
        overdue_deadlines=Match.objects.filter(due_at__lt=now - _OVERDUE_AFTER).count(),
        waiting_by_pool={
            pool.slug: queue.line_of(pool).waiting for pool in Pool.objects.filter(is_open=True)
        },
        seconds_since_worker=tasks.seconds_since_answer(),
    )

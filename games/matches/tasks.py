"""Celery tasks. The database is the clock: each task is safe to run twice, late or never."""

from datetime import timedelta

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore
from django.db.models import QuerySet
from django.utils import timezone

from games.matches import guests
from games.matches.clock import timers, uptime
from games.matches.models import Connection, Match
from groundwork.due import claim_due

_LEASE = timedelta(seconds=3)
_BATCH = 200


@shared_task
def sweep() -> None:
    """Act on a batch of the deadlines that have come, with one commit for all."""
    if _run_due_among(Match.objects.all()) == _BATCH:
        sweep.delay()


@shared_task
def run_due(match_id: str) -> None:
    """The sweep, for one match. Nothing sends this now, but one from 0.1.0 may still be in the broker."""
    _run_due_among(Match.objects.filter(pk=match_id))


def _run_due_among(matches: QuerySet[Match]) -> int:
    # While the site is down the clocks stand still, and a lease would only be in the way afterwards.
    if due := claim_due(matches, _LEASE, _BATCH, unless=uptime.is_down):
        timers.fire(due, timezone.now(), delegate=think.delay)
    return len(due)


@shared_task(queue="thinking")
def think(match_id: str, seq: int, seat: int) -> None:
    timers.think(Match.objects.get(pk=match_id), seq, seat)


@shared_task(queue="chores")
def tidy_up() -> None:
    Connection.objects.filter(expires_at__lt=timezone.now()).delete()
    SessionStore.clear_expired()
    guests.forget_those_who_never_played()

"""Celery tasks. The database is the clock: each task is safe to run twice, late or never."""

import logging
from contextlib import nullcontext
from datetime import datetime, timedelta
from threading import Lock
from typing import Any

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.dispatch import receiver
from django.utils import timezone

from games.matches import guests, signals, timers, uptime
from games.matches.countdowns import Countdowns
from games.matches.lobby import upkeep
from games.matches.models import Connection, Match, Status

logger = logging.getLogger(__name__)

# After a longer wait, nobody minds the sweep's second.
_LONGEST_COUNTDOWN = timedelta(seconds=10)
# A countdown and the worker's clock can differ by a hair.
_EARLY_BY = timedelta(milliseconds=5)
_RETRY_AFTER_FAULT = timedelta(seconds=15)
_SWEEP_BATCH = 500
# Building this query would take longer than most bots' turns.
_MATCH_IF_DUE = f"SELECT * FROM {Match._meta.db_table} WHERE id = %s AND due_at <= %s"

_one_at_a_time = Lock()


@shared_task
def run_due(match_id: str) -> None:
    # SQLite has one writer anyway, and side by side these would only crowd out people's moves.
    with _one_at_a_time if connection.vendor == "sqlite" else nullcontext():
        _run_due(match_id)


def _run_due(match_id: str) -> None:
    now = timezone.now() + _EARLY_BY
    try:
        for match in Match.objects.raw(_MATCH_IF_DUE, [match_id, now]):
            if match.status == Status.WAITING:
                upkeep.tend(match_id)
            else:
                timers.fire(match, now, delegate=think.delay)
    except Exception:
        # Step aside, so that one broken match neither floods the log nor crowds the sweep.
        logger.exception("The deadline of match %s failed.", match_id)
        Match.objects.filter(pk=match_id, due_at__lte=now).update(due_at=now + _RETRY_AFTER_FAULT)


@shared_task(queue="thinking")
def think(match_id: str, seq: int, seat: int) -> None:
    timers.think(Match.objects.get(pk=match_id), seq, seat)


@shared_task
def sweep() -> None:
    overdue = Match.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    if (match_ids := overdue.values_list("pk", flat=True)[:_SWEEP_BATCH]) and not uptime.is_down():
        for match_id in match_ids:
            run_due.delay(match_id)


@shared_task
def tidy_up() -> None:
    Connection.objects.filter(expires_at__lt=timezone.now()).delete()
    SessionStore.clear_expired()
    guests.forget_those_who_never_played()


_countdowns = Countdowns(on_due=lambda match_id: run_due.delay(match_id))


@receiver(signals.appended)
def _count_down(match_id: str, due_at: datetime | None, **details: Any) -> None:
    if due_at and (wait := due_at - timezone.now()) <= _LONGEST_COUNTDOWN:
        _countdowns.start(match_id, wait.total_seconds())
    else:
        _countdowns.cancel(match_id)

"""Celery tasks. Each is safe to run twice, late or never."""

import logging
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from games.engine.state import Phase
from games.matches import signals
from games.matches.head import Head
from games.matches.models import Match
from games.ranking import matchmaking, queue, results
from games.ranking.models import Pool, Result, Ticket

logger = logging.getLogger(__name__)

_RETRY_AFTER = timedelta(seconds=5)
_SWEEP_BATCH = 200


@shared_task
def make_matches() -> None:
    if (lapsed := Ticket.objects.filter(queue.lapsed())).exists():
        lapsed.filter(match=None).delete()
    for pool in Pool.objects.filter(is_open=True, pk__in=Ticket.objects.filter(match=None).values("pool")):
        try:
            matchmaking.seat_waiters(pool)
        except Exception:
            logger.exception("Matchmaking failed in pool %s.", pool.slug)


@shared_task
def apply_result(match_id: str) -> None:
    results.apply(match_id)


@shared_task
def sweep_results() -> None:
    """Send again what was lost. Each is put off first, so that one broken result cannot crowd out others."""
    now = timezone.now()
    overdue = Result.objects.filter(order=None, due_at__lte=now).order_by("due_at")
    for match_id in overdue.values_list("match", flat=True)[:_SWEEP_BATCH]:
        Result.objects.filter(match=match_id).update(due_at=now + _RETRY_AFTER)
        apply_result.delay(match_id)


@receiver(signals.appending)
def _store_result(match: Match, head: Head, **details: Any) -> None:
    if head.state.phase == Phase.FINISHED:
        Result.objects.create(match=match, due_at=timezone.now() + _RETRY_AFTER)
        transaction.on_commit(lambda: apply_result.delay(match.id), robust=True)

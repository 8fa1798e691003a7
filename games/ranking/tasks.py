"""Celery tasks. Each is safe to run twice, late or never."""

import logging
from datetime import timedelta
from typing import Any

from celery import shared_task
from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from games.engine.events import MatchEnded, ResultAnnulled
from games.matches import signals
from games.matches.countdowns import Countdowns
from games.matches.models import Match
from games.ranking import ladders, matchmaking, queue, results
from games.ranking.models import Pairing, Pool, Result, Ticket
from games.records.entries import Entry

logger = logging.getLogger(__name__)

_RETRY_AFTER = timedelta(seconds=5)
_SWEEP_BATCH = 200


@shared_task
def make_matches() -> None:
    # This runs every second, and mostly for nobody.
    if not Ticket.objects.exists():
        return
    if (lapsed := Ticket.objects.filter(queue.lapsed())).exists():
        queue.turn_away(Ticket.objects.filter(pool__in=Pool.objects.filter(is_open=False)))
        lapsed.delete()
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


@shared_task
def correct_ratings() -> None:
    ladders.correct_for_annulments()


# On another thread, since other tables' moves share this one, and a broker that is down takes seconds.
_results_to_send = Countdowns(on_due=lambda match_id: apply_result.delay(match_id))


@receiver(signals.appending)
def _store_result(match: Match, entries: list[Entry], **details: Any) -> None:
    if isinstance(entries[-1].event, MatchEnded):
        Result.objects.create(match=match, due_at=timezone.now() + _RETRY_AFTER)
        transaction.on_commit(lambda: _results_to_send.start(match.id, 0))
    elif isinstance(entries[-1].event, ResultAnnulled):
        Pairing.objects.filter(match=match).update(annulled=True)
        transaction.on_commit(correct_ratings.delay, robust=True)

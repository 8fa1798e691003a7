"""Celery tasks. Each is safe to run twice, late or never."""

from datetime import timedelta

from celery import shared_task
from django.db import transaction

from games.engine.events import MatchEnded, ResultAnnulled
from games.matches import signals
from games.ranking import ladders, matchmaking, queue, results
from games.ranking.models import Pairing, Pool, Result, Ticket
from groundwork.countdowns import Countdowns
from groundwork.due import claim_due, sparing_the_others

_LEASE = timedelta(seconds=10)
# Few, so that matchmaking gets its turn in between.
_BATCH = 20


@shared_task(queue="chores")
def make_matches() -> None:
    # This runs every second, and mostly for nobody.
    if not Ticket.objects.exists():
        return
    if (lapsed := Ticket.objects.filter(queue.lapsed())).exists():
        queue.turn_away(Ticket.objects.filter(pool__in=Pool.objects.filter(is_open=False)))
        lapsed.delete()
        queue.announce_change()
    for pool in Pool.objects.filter(is_open=True, pk__in=Ticket.objects.filter(match=None).values("pool")):
        with sparing_the_others(f"Matchmaking in pool {pool.slug}"):
            matchmaking.seat_waiters(pool)


@shared_task(queue="chores")
def apply_result(match_id: str) -> None:
    """Nothing sends this now, but one from 0.1.0 may still be in the broker."""
    results.apply(match_id)


@shared_task(queue="chores")
def sweep_results() -> None:
    pending = claim_due(Result.objects.filter(order=None), _LEASE, _BATCH)
    for result in pending:
        with sparing_the_others(f"The result of match {result.match_id}"):
            results.apply(result.match_id)
    if len(pending) == _BATCH:
        sweep_results.delay()


@shared_task(queue="chores")
def correct_ratings() -> None:
    ladders.correct_for_annulments()


# On another thread, since other tables' moves share this one, and a broker that is down takes seconds.
_results_to_send = Countdowns(on_due=lambda: sweep_results.delay())


@signals.appending.listen
def _store_result(appending: signals.Appending) -> None:
    match, entries, _head = appending
    if isinstance(entries[-1].event, MatchEnded) and not match.exercise:
        Result.objects.create(match=match)
        transaction.on_commit(lambda: _results_to_send.start(match.id, 0))
    elif isinstance(entries[-1].event, ResultAnnulled):
        Pairing.objects.filter(match=match).update(annulled=True)
        transaction.on_commit(correct_ratings.delay, robust=True)

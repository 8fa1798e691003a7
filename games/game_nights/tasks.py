"""Celery tasks. Each is safe to run twice, late or never."""

from collections.abc import Callable
from datetime import timedelta

from celery import shared_task
from django.db.models import QuerySet

from games.game_nights import reminders, repeating
from games.game_nights.models import GameNight, Week
from groundwork.due import Row, claim_due, sparing_the_others

_LEASE = timedelta(minutes=5)
_BATCH = 20


@shared_task(queue="chores")
def sweep() -> None:
    made = _do(repeating.make_next, GameNight.objects.all())
    if _BATCH in (made, _do(reminders.send, Week.objects.all())):
        sweep.delay()


def _do(work: Callable[[Row], None], rows: QuerySet[Row]) -> int:
    """What fails falls due again when its lease runs out."""
    due = claim_due(rows, _LEASE, _BATCH)
    for row in due:
        with sparing_the_others(f"{type(row).__name__} {row.pk}"):
            work(row)
    return len(due)

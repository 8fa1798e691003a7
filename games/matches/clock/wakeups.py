"""Sending for a worker the moment that a short deadline comes."""

from datetime import datetime, timedelta

from celery import signature
from django.utils import timezone

from groundwork.countdowns import Countdowns

# After a longer wait, nobody minds the schedule's second.
_LONGEST_COUNTDOWN = timedelta(seconds=10)

# By name, since the task itself ends up in the writer, which calls this module.
_SWEEP = "games.matches.tasks.sweep"
_countdowns = Countdowns(on_due=lambda: signature(_SWEEP).apply_async(expires=5), shared_name=_SWEEP)


def set_for(match_id: str, due_at: datetime | None) -> None:
    if due_at and (wait := due_at - timezone.now()) <= _LONGEST_COUNTDOWN:
        _countdowns.start(match_id, wait.total_seconds())
    else:
        _countdowns.cancel(match_id)

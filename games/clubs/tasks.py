"""Celery tasks. Each is safe to run twice, late or never."""

from contextlib import suppress
from datetime import timedelta

from celery import shared_task

from games.clubs import members, seasons
from games.clubs.models import Season
from games.matches.refusals import RefusedError
from groundwork.due import claim_due, sparing_the_others

_LEASE = timedelta(minutes=5)
_BATCH = 20


@shared_task(queue="chores")
def turn_seasons() -> None:
    due = claim_due(Season.objects.select_related("club"), _LEASE, _BATCH)
    for season in due:
        # A refusal means that the club has just closed.
        with sparing_the_others(f"Season {season.pk}"), suppress(RefusedError):
            seasons.turn_over_if_due(season.club)
    if len(due) == _BATCH:
        turn_seasons.delay()


@shared_task(queue="chores")
def find_admins() -> None:
    """For clubs whose last one was banned, or was a guest who has been forgotten."""
    for club in members.unattended():
        with sparing_the_others(f"Club {club.slug}"), suppress(RefusedError):
            members.keep_in_hand(club)

"""Someone who is alone with bots changes their speed in the middle of a match."""

from functools import partial

from django.db import transaction
from django.utils import timezone

from games.matches.clock import wakeups
from games.matches.clock.speeds import BotSpeed
from games.matches.live import feed
from games.matches.models import Match, Status
from games.matches.queries.access import Viewer
from games.matches.refusals import RefusedError, TableRefusal


def may_change(viewer: Viewer) -> bool:
    return viewer.seat is not None and sum(not seat.bot for seat in viewer.match.seats.all()) == 1


@transaction.atomic
def change(viewer: Viewer, speed: BotSpeed) -> None:
    """Also once the match is over, since a rematch keeps the speed."""
    viewer.require_seat()
    if not may_change(viewer):
        raise RefusedError(TableRefusal.NOT_ALONE)
    match, now = Match.objects.filter(pk=viewer.match.pk), timezone.now()
    match.update(bot_speed=speed.value)
    # A worker works out afresh the wait that is under way, and the sockets read the match again.
    if match.filter(status=Status.PLAYING).update(due_at=now):
        transaction.on_commit(partial(wakeups.set_for, viewer.match.id, now))
    feed.table_changed(viewer.match.id)

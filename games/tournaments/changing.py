"""Every change to a tournament is made under its lock, and ends by setting its next deadline."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial

from celery import signature
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.matches import changes
from games.matches.changes import Change
from games.matches.models import Status
from games.matches.refusals import RefusedError, TableRefusal
from games.tournaments import live
from games.tournaments.models import STAYING, Tournament
from groundwork.countdowns import Countdowns

# How long it waits for its host to start it, and past its time for a second player.
LIFETIME = timedelta(days=7)
GRACE = timedelta(minutes=15)

# By name, since the task ends up here. On another thread, since a broker that is down takes seconds.
wakeups = Countdowns(on_due=lambda: signature("games.tournaments.tasks.sweep").apply_async(expires=5))


@contextmanager
def locked(tournament_id: str, *, host: User | None = None) -> Iterator[Tournament]:
    """With ``host``, only if that user is its host and it is not over."""
    with transaction.atomic():
        tournament = Tournament.objects.select_for_update(no_key=True).get(pk=tournament_id)
        if host and tournament.host_id != host.pk:
            raise RefusedError(TableRefusal.NOT_HOST, _("Only the host can do that."))
        if host:
            require_unfinished(tournament)
        yield tournament
        save(tournament)


def require_unfinished(tournament: Tournament) -> None:
    if tournament.is_over:
        raise RefusedError(TableRefusal.TABLE_CLOSED, _("This tournament is over."))


def save(tournament: Tournament) -> None:
    tournament.revision += 1
    tournament.due_at = deadline(tournament)
    tournament.save()
    live.announce(tournament)
    if tournament.due_at and tournament.next_round_at:
        seconds = (tournament.due_at - timezone.now()).total_seconds()
        transaction.on_commit(partial(wakeups.start, tournament.pk, seconds))


def deadline(tournament: Tournament) -> datetime | None:
    """When something next happens by itself. While tables play, nothing does."""
    if tournament.status != Status.WAITING or tournament.next_round_at:
        return tournament.next_round_at
    if tournament.starts_at is None:
        return tournament.created_at + LIFETIME
    return tournament.starts_at + GRACE if tournament.is_delayed else tournament.starts_at


def tell(tournament: Tournament, people: Iterable[User | None], change: Change, reason: str = "") -> None:
    changes.tell(people, change, reason=reason, origin=tournament.origin)


def people_of(tournament: Tournament) -> list[User | None]:
    """Its host, and all who have not left."""
    staying = tournament.entrants.filter(presence__in=STAYING)
    return [tournament.host, *User.objects.filter(pk__in=staying.values("player"))]

"""Notices as the site shows them."""

from django.db.models import Prefetch, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.matches.changes import Change
from games.matches.models import Match
from games.matches.queries.access import with_seats
from games.notifications.models import Kind, Notice
from games.online import sending

_SHUTTING_OUT = [Change.REMOVED, Change.UNINVITED]


def of(player: User) -> QuerySet[Notice]:
    return (player.notices.all() & shown()).order_by("-at")


def shown() -> QuerySet[Notice]:
    # Or someone who missed a few game nights would come back to a pile of reminders.
    current = Notice.objects.exclude(kind=Kind.GAME_NIGHT, until__lte=timezone.now())
    return current.filter(in_site=True, outdated=False)


def with_matches(player: User) -> QuerySet[Notice]:
    return of(player).select_related("origin").prefetch_related(Prefetch("match", with_seats()))


def unread(player: User) -> QuerySet[Notice]:
    return of(player).filter(read=False)


def unread_changes(player: User) -> QuerySet[Notice]:
    """Every page shows these, until they are dismissed."""
    return with_matches(player).filter(read=False).exclude(change="")


def note_opened(player: User, match: Match) -> None:
    """What only called them to the match has been answered. The rest they still have to read."""
    summonses = ["", Change.STARTED_WHILE_AWAY, Change.SEAT_ASKED_FOR, Change.SEAT_GIVEN]
    to_its_tournament = Q(origin=match.origin_id, change=Change.TOURNAMENT_STARTED)
    mark_read(player, unread(player).filter(Q(match=match, change__in=summonses) | to_its_tournament))


def mark_read(player: User, notices: QuerySet[Notice]) -> None:
    if notices.update(read=True):
        sending.refresh([player.pk])


def why_shut_out(player: User, match_id: str) -> Notice | None:
    """For someone who asks for a match that they can no longer see."""
    return player.notices.filter(match=match_id, change__in=_SHUTTING_OUT).order_by("pk").last()

"""The end of a club."""

from django.db import transaction

from accounts.models import User
from games.clubs import access, live, signals, tables
from games.clubs.models import Club, Score
from games.matches.changes import Change, tell


@transaction.atomic
def close_as_admin(club: Club, admin: User) -> None:
    club = access.lock(club)
    access.require_admin(club, admin)
    others = access.members_of(club).exclude(pk=admin.pk)
    tell(others, Change.CLUB_CLOSED, origin=club.origin)
    close(club)


@transaction.atomic
def close_as_moderator(club: Club, reason: str) -> None:
    club = access.lock(club)
    people = access.members_of(club)
    tell(people, Change.CLUB_CLOSED_BY_MODERATOR, origin=club.origin, reason=reason)
    close(club)


def close(club: Club) -> None:
    """Its members and seasons go. Its origin stays, so that its notices can still name it."""
    signals.closing.send(club)
    tables.release(club)
    live.changed(club.origin_id)
    Score.objects.filter(origin=club.origin).delete()
    Club.objects.filter(pk=club.pk).delete()

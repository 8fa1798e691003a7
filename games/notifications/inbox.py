"""Notices as the site shows them."""

from django.db.models import Prefetch, QuerySet

from accounts.models import User
from games.matches.access import with_seats
from games.notifications.models import Notice


def of(player: User) -> QuerySet[Notice]:
    return player.notices.filter(in_site=True, outdated=False).order_by("-at")


def with_matches(player: User) -> QuerySet[Notice]:
    return of(player).prefetch_related(Prefetch("match", with_seats()))


def unread(player: User) -> QuerySet[Notice]:
    return of(player).filter(read=False)

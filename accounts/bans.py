"""Shutting a player out, for a while or for good."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone

from accounts.models import User
from accounts.tokens import tokens_of

# Sent with `user` when some of their credentials have ended, so that sockets opened with those can be closed.
access_ended = Signal()


@transaction.atomic
def ban(player: User, reason: str, until: datetime | None) -> None:
    User.objects.filter(pk=player.pk).update(is_active=False, ban_reason=reason, banned_until=until)
    tokens_of(player).delete()
    access_ended.send(User, user=player)


def lift(players: QuerySet[User]) -> None:
    players.filter(is_active=False, is_deleted=False).update(is_active=True, ban_reason="", banned_until=None)


def lift_expired() -> None:
    lift(User.objects.filter(banned_until__lte=timezone.now()))

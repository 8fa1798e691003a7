"""Shutting a player out, for a while or for good."""

from datetime import datetime

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.models import User
from accounts.tokens import tokens_of
from groundwork.signals import Signal

# Sent when some of a user's credentials have ended, so that sockets opened with those can be closed.
access_ended = Signal[User]()


@transaction.atomic
def ban(player: User, reason: str, until: datetime | None) -> None:
    User.objects.filter(pk=player.pk).update(is_active=False, ban_reason=reason, banned_until=until)
    tokens_of(player).delete()
    access_ended.send(player)


def banned_visitor(request: HttpRequest) -> User | None:
    """Django takes a banned player's session for nobody's, but keeps it, so it works again afterwards."""
    if request.user.is_authenticated or SESSION_KEY not in request.session:
        return None
    player = User.objects.filter(pk=request.session[SESSION_KEY], is_active=False, is_deleted=False).first()
    proof = request.session.get(HASH_SESSION_KEY, "")
    return player if player and constant_time_compare(proof, player.get_session_auth_hash()) else None


def lift(players: QuerySet[User]) -> int:
    """Return how many were banned."""
    banned = players.filter(is_active=False, is_deleted=False)
    return banned.update(is_active=True, ban_reason="", banned_until=None)


def lift_expired() -> None:
    lift(User.objects.filter(banned_until__lte=timezone.now()))

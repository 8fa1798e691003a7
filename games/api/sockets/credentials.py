"""Whose socket it is. Logging out, a new password, a revoked token or a ban must end an open one too."""

from collections.abc import Sequence
from typing import NamedTuple

from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone
from knox.models import AuthToken
from rest_framework.exceptions import AuthenticationFailed

from accounts.models import User
from accounts.tokens import BearerAuthentication
from games.matches.refusals import RefusedError, TableRefusal


class Credentials(NamedTuple):
    """``proof`` is the primary key of the token or session that showed who the user is."""

    user: User | None = None
    proof: str | None = None


def check(authorization: bytes, session_key: str | None) -> Credentials:
    request = HttpRequest()
    request.META["HTTP_AUTHORIZATION"] = authorization
    request.session = SessionStore(session_key)
    try:
        if by_token := BearerAuthentication().authenticate(request):
            return Credentials(by_token[0], by_token[1].pk)
    except AuthenticationFailed as problem:
        raise RefusedError(TableRefusal.NOT_FOUND) from problem
    user = get_user(request)
    return Credentials(user, session_key) if isinstance(user, User) else Credentials()


def are_unchanged(checked: Sequence[Credentials]) -> list[bool]:
    """Whether ``check`` can be spared, for any number of them in three queries."""
    users = User.objects.filter(pk__in={user.pk for user, _proof in checked if user}, is_active=True)
    passwords = dict(users.values_list("pk", "password"))
    proofs = {proof for _user, proof in checked}
    standing = {
        *AuthToken.objects.filter(pk__in=proofs).values_list("pk", flat=True),
        *Session.objects.filter(pk__in=proofs, expire_date__gt=timezone.now()).values_list("pk", flat=True),
    }
    return [
        user is None or (proof in standing and passwords.get(user.pk) == user.password)
        for user, proof in checked
    ]

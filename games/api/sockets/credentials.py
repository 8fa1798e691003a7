"""Whose socket it is. Logging out, a new password, a revoked token or a ban must end an open one too.

Requests are judged alike, but with queries of their own for each.
"""

from collections.abc import Collection
from typing import NamedTuple

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.models import Session
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from knox.crypto import hash_token

from accounts.models import User
from accounts.tokens import valid_among
from games.matches.refusals import RefusedError, TableRefusal


class Credentials(NamedTuple):
    """At most one of the two. A wrong token is refused, while a wrong session is someone not logged in."""

    token_digest: str = ""
    session_key: str = ""


def read(authorization: bytes, session_key: str) -> Credentials:
    scheme, *words = authorization.split() or [b""]
    if scheme.lower() != b"bearer":
        # Nothing else is a key, and a NUL would fail the query for everybody who shares it.
        return Credentials(session_key=session_key if session_key.isascii() and session_key.isalnum() else "")
    if len(words) != 1 or not words[0].isalnum():
        raise RefusedError(TableRefusal.NOT_FOUND)
    return Credentials(token_digest=hash_token(words[0].decode()))


def owners_of(shown: Collection[Credentials]) -> dict[Credentials, User]:
    """Of those that still stand."""
    digests = {each.token_digest for each in shown if each.token_digest}
    keys = {each.session_key for each in shown if each.session_key}
    return (_of_tokens(digests) if digests else {}) | (_of_sessions(keys) if keys else {})


def _of_tokens(digests: set[str]) -> dict[Credentials, User]:
    return {Credentials(token_digest=token.pk): token.user for token in valid_among(digests)}


def _of_sessions(keys: set[str]) -> dict[Credentials, User]:
    sessions = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    logins = {session.pk: data for session in sessions if SESSION_KEY in (data := session.get_decoded())}
    users = User.objects.filter(pk__in={login[SESSION_KEY] for login in logins.values()})
    active = {str(user.pk): user for user in users if user.is_active}
    return {
        Credentials(session_key=key): user
        for key, login in logins.items()
        if (user := active.get(login[SESSION_KEY]))
        and constant_time_compare(login.get(HASH_SESSION_KEY, ""), user.get_session_auth_hash())
    }

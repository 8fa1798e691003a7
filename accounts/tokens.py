"""API tokens. Only a hash of each is stored."""

from collections.abc import Collection

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from knox.models import AuthToken
from rest_framework.exceptions import AuthenticationFailed

from accounts.models import User

MAX_TOKENS = 20


def tokens_of(user: User) -> QuerySet[AuthToken]:
    tokens: QuerySet[AuthToken] = AuthToken.objects.filter(user=user).order_by("-created")
    return tokens


def issue_token(user: User) -> str:
    token: str = AuthToken.objects.create(user)[1]
    return token


def valid_among(digests: Collection[str]) -> list[AuthToken]:
    now, tokens = timezone.now(), AuthToken.objects.filter(pk__in=digests).select_related("user")
    return [token for token in tokens if token.user.is_active and (token.expiry or now) >= now]


class BearerAuthentication(TokenAuthentication):
    def authenticate_credentials(self, token: bytes) -> tuple[User, AuthToken]:
        """In one query, where Knox would also go through its owner's other tokens."""
        for stored in valid_among([hash_token(token.decode())] if token.isalnum() else []):
            return stored.user, stored
        raise AuthenticationFailed(_("Invalid token."))

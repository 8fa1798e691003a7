"""API tokens. Only a hash of each is stored."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from knox.auth import TokenAuthentication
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


class BearerAuthentication(TokenAuthentication):
    def authenticate_credentials(self, token: bytes) -> tuple[User, AuthToken]:
        # Knox would fail with a decoding or database error on other bytes.
        if not token.isalnum():
            raise AuthenticationFailed(_("Invalid token."))
        user, stored = super().authenticate_credentials(token)
        return user, stored

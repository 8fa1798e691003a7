"""What a socket says of itself when it opens. Reading it takes no database."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from django.conf import settings

from accounts import languages
from accounts.models import User
from games.api import inputs
from games.api.sockets import credentials
from games.matches import screens
from games.matches.refusals import RefusedError, TableRefusal

Scope = Mapping[str, Any]

MOST_TOPICS = 16
_TOPIC = re.compile(r"[\w.-]{1,64}", re.ASCII)


class Handshake(NamedTuple):
    match_id: str
    credentials: credentials.Credentials
    address: str
    after: int
    is_screen: bool = False
    language: str = settings.LANGUAGE_CODE

    def visitor(self, user: User | None) -> str:
        return _visitor(user, self.address)


class PersonalHandshake(NamedTuple):
    credentials: credentials.Credentials
    address: str
    topics: frozenset[str]
    language: str = settings.LANGUAGE_CODE

    def visitor(self, user: User | None) -> str:
        return _visitor(user, self.address)


def read(scope: Scope) -> Handshake:
    match_id, shown, query = (
        scope["url_route"]["kwargs"]["match_id"],
        _credentials_in(scope),
        _query_in(scope),
    )
    if is_screen := "screen" in query:
        screens.require_pass(query["screen"], match_id)
    return Handshake(
        match_id=match_id,
        # A big screen is nobody, whoever is logged in at its browser.
        credentials=credentials.Credentials() if is_screen else shown,
        address=_address_in(scope),
        after=inputs.read(query, inputs.After, strict=False).after,
        is_screen=is_screen,
        language=_language_in(scope),
    )


def read_personal(scope: Scope) -> PersonalHandshake:
    topics = frozenset(filter(None, _query_in(scope).get("follow", "").split(",")))
    if len(topics) > MOST_TOPICS or not all(map(_TOPIC.fullmatch, topics)):
        raise RefusedError(TableRefusal.NOT_FOUND)
    return PersonalHandshake(_credentials_in(scope), _address_in(scope), topics, _language_in(scope))


def language_of(shown: Handshake | PersonalHandshake, user: User | None) -> str:
    return (user and user.language) or shown.language


def _visitor(user: User | None, address: str) -> str:
    """Whom a socket's limits count against."""
    return f"player:{user.pk}" if user else f"address:{address}"[:64]


def _credentials_in(scope: Scope) -> credentials.Credentials:
    headers = dict(scope["headers"])
    if not _is_same_origin(headers):
        raise RefusedError(TableRefusal.NOT_FOUND)
    session_key = scope["cookies"].get(settings.SESSION_COOKIE_NAME, "")
    return credentials.read(headers.get(b"authorization", b""), session_key)


def _address_in(scope: Scope) -> str:
    address: str = (scope.get("client") or [""])[0]
    return address


def _language_in(scope: Scope) -> str:
    accepted = dict(scope["headers"]).get(b"accept-language", b"")
    return languages.of_client(scope["cookies"], accepted.decode("latin-1"))


def _query_in(scope: Scope) -> dict[str, str]:
    return dict(parse_qsl(scope["query_string"].decode("latin-1")))


def _is_same_origin(headers: dict[bytes, bytes]) -> bool:
    """Browsers send cookies with any site's socket, but they also say which site it is."""
    origin = headers.get(b"origin", b"").decode("latin-1")
    host = headers.get(b"host", b"").decode("latin-1")
    return origin in ("", settings.SITE_URL, f"http://{host}", f"https://{host}")

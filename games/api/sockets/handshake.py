"""Who is opening a socket, and from where in the log."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest
from rest_framework.exceptions import AuthenticationFailed

from accounts.tokens import BearerAuthentication
from games.api import inputs
from games.matches.access import Viewer, viewer_of
from games.matches.refusals import RefusedError, TableRefusal

Scope = Mapping[str, Any]


def viewer_for(scope: Scope) -> Viewer:
    """Check the credentials afresh, so that logging out or revoking a token ends an open socket too."""
    headers = dict(scope["headers"])
    if not _is_same_origin(headers):
        raise RefusedError(TableRefusal.NOT_FOUND)
    request = HttpRequest()
    request.META["HTTP_AUTHORIZATION"] = headers.get(b"authorization", b"")
    request.session = SessionStore(scope["cookies"].get(settings.SESSION_COOKIE_NAME))
    try:
        by_token = BearerAuthentication().authenticate(request)
    except AuthenticationFailed as problem:
        raise RefusedError(TableRefusal.NOT_FOUND) from problem
    return viewer_of(scope["url_route"]["kwargs"]["match_id"], by_token[0] if by_token else get_user(request))


def visitor_of(scope: Scope, viewer: Viewer) -> str:
    return f"player:{viewer.user.pk}" if viewer.user else f"address:{(scope.get('client') or [''])[0]}"[:64]


def wanted_after(scope: Scope) -> int:
    query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
    return inputs.read(query, inputs.After, strict=False).after


def _is_same_origin(headers: dict[bytes, bytes]) -> bool:
    """Browsers send cookies with any site's socket, but they also say which site it is."""
    origin = headers.get(b"origin", b"").decode("latin-1")
    host = headers.get(b"host", b"").decode("latin-1")
    return origin in ("", settings.SITE_URL, f"http://{host}", f"https://{host}")

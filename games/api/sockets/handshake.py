"""Who is opening a socket, and from where in the log."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl

from django.conf import settings

from games.api import inputs
from games.api.sockets import credentials
from games.matches.access import Viewer, viewer_of
from games.matches.refusals import RefusedError, TableRefusal

Scope = Mapping[str, Any]


def identify(scope: Scope) -> tuple[credentials.Credentials, Viewer]:
    headers = dict(scope["headers"])
    if not _is_same_origin(headers):
        raise RefusedError(TableRefusal.NOT_FOUND)
    session_key = scope["cookies"].get(settings.SESSION_COOKIE_NAME)
    shown = credentials.check(headers.get(b"authorization", b""), session_key)
    return shown, viewer_of(match_id_in(scope), shown.user)


def match_id_in(scope: Scope) -> str:
    return str(scope["url_route"]["kwargs"]["match_id"])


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

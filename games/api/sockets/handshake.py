"""What a socket says of itself when it opens. Reading it takes no database."""

from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

from django.conf import settings

from accounts.models import User
from games.api import inputs
from games.api.sockets import credentials
from games.matches.refusals import RefusedError, TableRefusal

Scope = Mapping[str, Any]


class Handshake(NamedTuple):
    match_id: str
    credentials: credentials.Credentials
    address: str
    after: int

    def visitor(self, user: User | None) -> str:
        """Whom the socket's limits count against."""
        return f"player:{user.pk}" if user else f"address:{self.address}"[:64]


def read(scope: Scope) -> Handshake:
    headers = dict(scope["headers"])
    if not _is_same_origin(headers):
        raise RefusedError(TableRefusal.NOT_FOUND)
    session_key = scope["cookies"].get(settings.SESSION_COOKIE_NAME, "")
    query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
    return Handshake(
        match_id=scope["url_route"]["kwargs"]["match_id"],
        credentials=credentials.read(headers.get(b"authorization", b""), session_key),
        address=(scope.get("client") or [""])[0],
        after=inputs.read(query, inputs.After, strict=False).after,
    )


def _is_same_origin(headers: dict[bytes, bytes]) -> bool:
    """Browsers send cookies with any site's socket, but they also say which site it is."""
    origin = headers.get(b"origin", b"").decode("latin-1")
    host = headers.get(b"host", b"").decode("latin-1")
    return origin in ("", settings.SITE_URL, f"http://{host}", f"https://{host}")

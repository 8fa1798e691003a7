"""Serving static files compressed, from addresses that browsers may keep for good, with no build step.

The version is a folder in the address rather than a part of each name, so ES modules can import each other.
"""

import hashlib
import re
from functools import cache, partial
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest
from django.middleware.gzip import GZipMiddleware
from rjsmin import jsmin
from whitenoise.middleware import WhiteNoiseMiddleware

_VERSIONED = re.compile(r"/static/(?P<version>[0-9a-f]{12})/(?P<name>.+)")
# Comments are a quarter of a table's download, since the scripts' types are in them.
_MINIFIERS = {"js": jsmin, "css": partial(re.compile(rb"(?sm)/\*.*?\*/|^\s+").sub, b"")}
_COMPRESSIBLE = (".css", ".js", ".svg")


@cache
def current_version() -> str:
    paths = [storage.path(name) for finder in get_finders() for name, storage in finder.list([])]
    digest = hashlib.sha256()
    for path in sorted(paths):
        digest.update(Path(path).read_bytes())
    return digest.hexdigest()[:12]


class Storage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(name if settings.DEBUG else f"{current_version()}/{name}")


class Middleware(WhiteNoiseMiddleware):
    """A page from before an upgrade gets today's file too, but may not keep it."""

    def __call__(self, request: HttpRequest) -> Any:  # type: ignore[override]
        if wanted := _VERSIONED.fullmatch(request.path_info):
            request.path_info = f"/static/{wanted['name']}"
        response = super().__call__(request)
        if wanted and response.status_code == 200:
            minify = _MINIFIERS.get(wanted["name"].partition("/")[0])
            if minify and "gzip" in request.headers.get("Accept-Encoding", ""):
                response.streaming_content = [minify(response.getvalue())]
                del response["Content-Length"]
            if wanted["version"] == current_version():
                response["Cache-Control"] = "max-age=31536000, public, immutable"
            if wanted["name"].endswith(_COMPRESSIBLE):
                return _Unpadded(self.get_response).process_response(request, response)
        return response


class _Unpadded(GZipMiddleware):
    """Random padding hides the length of a secret, and these files hold none."""

    max_random_bytes = 0

"""Serving static files compressed, from addresses that browsers may keep for good, with no build step.

The version is a folder in the address rather than a part of each name, so ES modules can import each other.
"""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware
from rjsmin import jsmin
from whitenoise.middleware import WhiteNoiseMiddleware

_VERSIONED = re.compile(r"/static/(?P<version>[0-9a-f]{12})/(?P<name>.+)")
_OUR_SCRIPTS = "js/"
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
            if wanted["name"].startswith(_OUR_SCRIPTS) and "gzip" in request.headers.get(
                "Accept-Encoding", ""
            ):
                _drop_comments_and_spaces(response)
            if wanted["version"] == current_version():
                response["Cache-Control"] = "max-age=31536000, public, immutable"
            if wanted["name"].endswith(_COMPRESSIBLE):
                return GZipMiddleware(self.get_response).process_response(request, response)
        return response


def _drop_comments_and_spaces(script: StreamingHttpResponse) -> None:
    """They are a quarter of a table's download, since the types are in comments."""
    script.streaming_content = [jsmin(script.getvalue())]
    del script["Content-Length"]

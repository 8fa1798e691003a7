"""The translations that scripts use: built once for each language, at an address that browsers may keep."""

import hashlib
from functools import cache
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog
from rjsmin import jsmin


class _Script(NamedTuple):
    content: bytes
    version: str


def address() -> str:
    language = translation.get_language()
    return reverse("translations", query={"language": language, "version": _script_in(language).version})


@require_safe
@gzip_page
def serve(request: HttpRequest) -> HttpResponse:
    script = _script_in(translation.get_language())
    response = HttpResponse(script.content, content_type="text/javascript; charset=utf-8")
    # A page from before an upgrade gets today's too, but may not keep it.
    if request.get_full_path() == address():
        response["Cache-Control"] = "max-age=31536000, public, immutable"
    return response


@cache
def _script_in(language: str) -> _Script:
    with translation.override(language):
        content = jsmin(JavaScriptCatalog(packages=["wildcall"]).get(HttpRequest()).content)
    return _Script(content, hashlib.sha256(content).hexdigest()[:12])

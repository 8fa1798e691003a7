"""How each edition is played, and what its cards are."""

import msgspec
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.api import codec
from games.engine.options import Rules
from games.matches import catalogue


@require_safe
@gzip_page
@cache_control(max_age=3600)
def catalogue_file(request: HttpRequest) -> HttpResponse:
    """It names every card, so it has an address of its own, which tells nothing of any match."""
    return HttpResponse(codec.encode(catalogue.of(_rules_asked(request))), content_type="application/json")


def _rules_asked(request: HttpRequest) -> Rules:
    try:
        return msgspec.json.decode(request.GET.get("rules", "{}"), type=Rules)
    except msgspec.DecodeError as problem:
        raise BadRequest(problem) from problem

"""Pictures of a match. Each passes the same gate as the page that it stands for."""

import logging

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from frontend.previews import pictures, tags
from frontend.previews.png import as_png
from frontend.views.joining import look_up
from games.api import wire
from games.matches import origins, sharing
from games.matches.models import Match
from games.matches.queries.access import viewer_of
from games.matches.refusals import RefusedError
from groundwork.thinking import NoAnswerError

logger = logging.getLogger(__name__)


@require_safe
def of_site(request: HttpRequest) -> HttpResponse:
    return _png(pictures.of_table(["owl", "frog", "fox", "sprocket", "penguin"]))


@require_safe
def of_match(request: HttpRequest, match_id: str) -> HttpResponse:
    return _preview(_visible(match_id, request))


@require_safe
def of_invitation(request: HttpRequest, code: str) -> HttpResponse:
    if (match := look_up(request, code)) is None or match.is_over or origins.shuts_out(match.origin, None):
        raise Http404
    return _preview(match)


@require_safe
def of_shared_replay(request: HttpRequest, key: str) -> HttpResponse:
    try:
        return _preview(sharing.viewer_by_link(key).match)
    except RefusedError:
        raise Http404 from None


@require_safe
def of_result(request: HttpRequest, match_id: str) -> HttpResponse:
    """With the names, for a browser to turn into a PNG."""
    match = _visible(match_id, request)
    if not (places := tags.places_in(match)):
        raise Http404
    table = wire.table_of(match)
    drawing = pictures.of_podium(table.seats, places, title=tags.headline(table, places))
    return HttpResponse(drawing, content_type="image/svg+xml")


def _visible(match_id: str, request: HttpRequest) -> Match:
    try:
        return viewer_of(match_id, request.user).match
    except RefusedError:
        raise Http404 from None


def _preview(match: Match) -> HttpResponse:
    seats = wire.table_of(match).seats
    if places := tags.places_in(match):
        return _png(pictures.of_podium(seats, places))
    return _png(pictures.of_table([None if seat.invited else seat.face for seat in seats]))


def _png(drawing: str) -> HttpResponse:
    try:
        return HttpResponse(as_png(drawing), content_type="image/png")
    except NoAnswerError as problem:
        logger.warning("A picture could not be drawn. %s", problem)
        return HttpResponse(status=503, headers={"Retry-After": "10"})

"""Looking back at a match: its replay, and the proof of its shuffles."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import links
from frontend.previews import tags
from frontend.views.common import explains_refusals
from games.matches import log, sharing
from games.matches.log.exporting import export_of
from games.matches.models import Match
from games.matches.queries.access import Viewer, viewer_of
from games.matches.queries.holders import former_holders_of, last_seat_of
from games.matches.queries.seat_names import seat_names
from games.matches.refusals import RefusedError, TableRefusal
from games.records.json_text import MAX_BYTES
from games.records.verify import FaultError, verify


@require_safe
@explains_refusals
def replay(request: HttpRequest, match_id: str) -> HttpResponse:
    viewer = _viewer_of_started(request, match_id)
    # Once every hand is open, someone who was replaced looks back from the seat that they had.
    seat = last_seat_of(viewer) if viewer.match.has_ended else viewer.seat
    data = {"match_id": match_id, "seat": seat, "has_ended": viewer.match.has_ended}
    data["link"] = links.absolute(request.path, request)
    data["username"] = viewer.user.username if viewer.user else None
    can_share = viewer.seat is not None and not viewer.match.public
    context = {
        "match": viewer.match,
        "data": data,
        "can_share": can_share,
        "preview": tags.of_match(viewer.match),
    }
    return render(request, "replay/page.html", context)


@require_safe
def shared(request: HttpRequest, key: str) -> HttpResponse:
    try:
        match = sharing.viewer_by_link(key).match
    except RefusedError:
        return render(request, "pages/no_replay.html", status=404)
    data = {"match_id": match.id, "seat": None, "has_ended": match.has_ended, "shared_key": key}
    data["link"] = links.absolute(request.path, request)
    preview = tags.of_match(match, reverse("shared_picture", args=[key]))
    response = render(
        request, "replay/page.html", {"match": match, "data": data, "is_shared": True, "preview": preview}
    )
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
@ensure_csrf_cookie
def replay_file(request: HttpRequest) -> HttpResponse:
    data = {"match_id": None, "seat": None, "has_ended": True, "max_bytes": MAX_BYTES}
    return render(request, "replay/page.html", {"data": data})


@require_safe
@explains_refusals
def proof(request: HttpRequest, match_id: str) -> HttpResponse:
    match = _viewer_of_started(request, match_id).match
    state = log.latest(match).state
    context: dict[str, object] = {
        "match": match,
        "seed_hash": state.seed_hash,
        "entropy": list(zip(_first_holders(match), state.entropy, strict=True)),
        "shuffles": state.shuffles,
    }
    if match.has_ended:
        context["seed"] = state.seed
        try:
            verify(export_of(match))
        except FaultError as fault:
            context["fault"] = str(fault)
    return render(request, "pages/proof.html", context)


def _first_holders(match: Match) -> list[str]:
    first = {holder.seat: holder.name for holder in reversed(former_holders_of(match))}
    return [first.get(seat, name) for seat, name in enumerate(seat_names(match))]


def _viewer_of_started(request: HttpRequest, match_id: str) -> Viewer:
    viewer = viewer_of(match_id, request.user)
    if not viewer.match.seq:
        raise RefusedError(TableRefusal.NOT_STARTED)
    return viewer

"""Coming to a table by its code, link or listing, and leaving it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.rates import PerMinute
from frontend.views.common import explains_refusals, form_target, go_to, is_htmx, too_many_requests, user_of
from frontend.views.lobby import introduction_at, render_lobby
from frontend.views.tournaments.gate import tournament_by_code
from games.api import throttles
from games.api.views.seats import SeatRequests
from games.engine.options import MAX_SEATS
from games.matches import origins
from games.matches.handovers import asking
from games.matches.lobby import seating
from games.matches.models import Match
from games.matches.queries.access import Viewer, viewer_of
from games.matches.refusals import RefusedError

_WRONG_CODES = PerMinute("wrong_codes", 60)
_SEATS = {str(number): number for number in range(MAX_SEATS)}


def find_table(request: HttpRequest) -> HttpResponse:
    if "code" not in request.GET:
        return redirect("home")
    if tournament := tournament_by_code(request, request.GET["code"]):
        return redirect("tournament", tournament.pk)
    match = look_up(request, request.GET["code"])
    if match is None:
        return _no_table(request)
    if match.id == request.GET.get("after"):
        return HttpResponse(status=204)
    return go_to(request, "invitation", code=match.code or match.last_code)


def invitation(request: HttpRequest, code: str) -> HttpResponse:
    if tournament := tournament_by_code(request, code):
        return redirect("tournament", tournament.pk)
    match, user = look_up(request, code), user_of(request)
    if match is None:
        return _no_table(request)
    if match.seat_of(user):
        return go_to(request, "match", match_id=match.id)
    if match.code is None:
        return _between_matches(request, match)
    newcomer = Viewer(match, user, seat=None, is_member=False)
    if request.method == "POST":
        return _come_in(request, newcomer, code=match.code)
    return render_lobby(request, newcomer, code=match.code)


@form_target
@explains_refusals
def join(request: HttpRequest, match_id: str) -> HttpResponse:
    return _come_in(request, viewer_of(match_id, request.user))


@form_target
@explains_refusals
def leave(request: HttpRequest, match_id: str) -> HttpResponse:
    viewer = viewer_of(match_id, request.user)
    seating.leave(match_id, viewer.require_user())
    return go_to(request, "home")


def _between_matches(request: HttpRequest, ended: Match) -> HttpResponse:
    """Whenever there may be a rematch, the page asks ``find_table`` for what came ``after``."""
    if is_htmx(request):
        return go_to(request, "invitation", code=ended.last_code)
    return render(request, "lobby/between_matches.html", {"ended": ended})


def _come_in(request: HttpRequest, viewer: Viewer, code: str = "") -> HttpResponse:
    if (user := introduction_at(viewer.match, request).player()) is None:
        return render_lobby(request, viewer, code=code)
    try:
        if code and "watch" in request.POST:
            seating.admit(viewer.match, user)
        elif code and (wanted := _SEATS.get(request.POST.get("ask_for", ""))) is not None:
            if not throttles.allows(request, SeatRequests.throttle_scope):
                return too_many_requests(request)
            seating.admit(viewer.match, user)
            asking.ask(viewer.match, user, wanted)
        else:
            seating.join(viewer.match.id, user)
    except RefusedError as refusal:
        messages.error(request, refusal.message)
        if code:
            return redirect("invitation", code=code)
    return redirect("match", match_id=viewer.match.id)


def look_up(request: HttpRequest, code: str) -> Match | None:
    """Codes are short enough to guess, given enough tries."""
    address = request.META.get("REMOTE_ADDR")
    match = seating.find_by_code(code) if _WRONG_CODES.allows(address) else None
    if match and origins.shuts_out(match.origin, user_of(request)):
        match = None
    if match is None:
        _WRONG_CODES.spend(address)
    return match


def has_guessed_too_often(request: HttpRequest) -> bool:
    return not _WRONG_CODES.allows(request.META.get("REMOTE_ADDR"))


def _no_table(request: HttpRequest) -> HttpResponse:
    if has_guessed_too_often(request):
        return too_many_requests(request)
    if is_htmx(request):
        messages.error(request, _("That table has closed."))
        return go_to(request, "home")
    return render(request, "pages/no_code.html", status=404)

"""The host's controls in the lobby."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import escape
from django.utils.translation import gettext as _

from accounts.models import User
from frontend.views.common import explains_refusals, form_target, is_htmx
from games.matches.lobby import hosting
from games.matches.queries.access import viewer_of
from games.matches.refusals import RefusedError, invalid


@form_target
@explains_refusals
def host(request: HttpRequest, match_id: str) -> HttpResponse:
    """Answers with the problem, if any. The change itself reaches every page through its socket."""
    viewer, problem = viewer_of(match_id, request.user), ""
    try:
        _act_as_host(match_id, viewer.require_user(), request.POST.dict())
    except RefusedError as refusal:
        problem = refusal.message
    if is_htmx(request):
        return HttpResponse(escape(problem))
    if problem:
        messages.error(request, problem)
    return redirect("match", match_id=match_id)


def _act_as_host(match_id: str, user: User, form: dict[str, str]) -> None:
    match form:
        case {"action": "start"}:
            hosting.start(match_id, user)
        case {"action": "add_seat"}:
            hosting.add_seat(match_id, user)
        case {"action": "add_bot", "level": str(level)}:
            hosting.add_bot(match_id, user, level)
        case {"action": "invite", "name": str(name)}:
            hosting.invite(match_id, user, name)
        case {"remove": str(seat_id)}:
            hosting.remove(match_id, user, seat_id)
        case {"move_up": str(seat_id)}:
            hosting.move_up(match_id, user, seat_id)
        case {"let_back_in": str(username)}:
            hosting.let_back_in(match_id, user, username)
        case _:
            raise invalid(_("That is not something a host can do."))

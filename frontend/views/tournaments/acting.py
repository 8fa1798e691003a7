"""The buttons of a tournament's page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts.models import User
from frontend.views.common import too_many_requests, user_of
from frontend.views.tournaments.gate import at_a_tournament
from frontend.views.tournaments.page import introduction_at, render_page
from games.api import throttles
from games.matches.refusals import RefusedError, invalid
from games.tournaments import entering, hosting
from games.tournaments.models import Tournament


@at_a_tournament
def join(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    # Nobody is made a guest just to be turned away.
    if request.method != "POST" or entering.why_not(tournament, user_of(request)):
        return redirect("tournament", tournament.pk)
    if (user := introduction_at(tournament, request).player()) is None:
        return render_page(request, tournament)
    return _carry_out(request, tournament, user, {"action": "join"})


@at_a_tournament
def act(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if request.method != "POST" or (user := user_of(request)) is None:
        return redirect("tournament", tournament.pk)
    return _carry_out(request, tournament, user, request.POST.dict())


def _carry_out(
    request: HttpRequest, tournament: Tournament, user: User, form: dict[str, str]
) -> HttpResponse:
    if not throttles.allows(request, "tournaments"):
        return too_many_requests(request)
    try:
        _do(request, tournament.pk, user, form)
    except RefusedError as refusal:
        messages.error(request, refusal.message)
    return redirect("tournament", tournament.pk)


def _do(request: HttpRequest, tournament_id: str, user: User, form: dict[str, str]) -> None:
    """A button names the round that it was drawn for, so that a late press does not fall on the next."""
    match form:
        case {"action": "join"}:
            entering.join(tournament_id, user)
        case {"action": "leave"}:
            entering.leave(tournament_id, user)
        case {"action": "end"}:
            hosting.end(tournament_id, user)
        case {"action": "add_bot", "level": str(level)}:
            hosting.add_bot(tournament_id, user, level)
        case {"start": str(number)}:
            hosting.start(tournament_id, user, _number(number))
        case {"call_time": str(number)}:
            if hosting.call_time(tournament_id, user, _number(number)):
                messages.success(request, _("Time is called. Whoever is still playing gets one more turn."))
            else:
                messages.info(request, _("No table of that round has its time running now."))
        case {"remove": str(entrant)}:
            hosting.remove(tournament_id, user, _number(entrant))
        case {"let_back_in": str(entrant)}:
            hosting.let_back_in(tournament_id, user, _number(entrant))
        case _:
            raise _unknown()


def _number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise _unknown() from None


def _unknown() -> RefusedError:
    return invalid(_("That is not something that can be done at a tournament."))

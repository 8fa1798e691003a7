from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.rates import PerMinute
from frontend.views.common import View
from games.matches.refusals import RefusedError
from games.tournaments import access
from games.tournaments.models import Tournament

# Ten times a table's, for a hall of people behind one address. The codes are 29 times as many.
_WRONG_CODES = PerMinute("wrong_tournament_codes", 600)


def at_a_tournament(view: View) -> View:
    """Pass the view its tournament. A hidden one looks like a missing one."""

    @wraps(view)
    def wrapper(request: HttpRequest, tournament_id: str) -> HttpResponse:
        try:
            tournament = access.tournament_for(tournament_id, request.user)
        except RefusedError:
            return no_tournament(request)
        return view(request, tournament)

    return wrapper


def tournament_by_code(request: HttpRequest, typed: str) -> Tournament | None:
    address = request.META.get("REMOTE_ADDR")
    if not access.could_be_a_code(typed) or not _WRONG_CODES.allows(address):
        return None
    if (found := access.find_by_code(typed, request.user)) is None:
        _WRONG_CODES.spend(address)
    return found


def no_tournament(request: HttpRequest) -> HttpResponse:
    return render(request, "tournaments/missing.html", status=404)

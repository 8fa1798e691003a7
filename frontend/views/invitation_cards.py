"""An invitation as it floats over any page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from accounts.models import User
from frontend.views.common import for_players
from games.matches.models import Match
from games.matches.queries import listings


@require_safe
@for_players
def card(request: HttpRequest, user: User, match_id: str) -> HttpResponse:
    seats = listings.open_seats_of(user).select_related("match__host")
    match = get_object_or_404(seats, match=match_id, invited=True).match
    previous = Match.objects.filter(rematch=match).first() if match.evening else None
    return render(request, "parts/invitation_card.html", {"match": match, "previous": previous})

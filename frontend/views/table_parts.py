"""Parts of the table's page that it fetches only when they are wanted."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from frontend.invitations import invitation_to
from frontend.views.common import explains_refusals
from games.matches.lobby import evenings
from games.matches.queries.access import viewer_of


@require_safe
@explains_refusals
def invitation(request: HttpRequest, match_id: str) -> HttpResponse:
    viewer = viewer_of(match_id, request.user)
    code = viewer.match.code if viewer.is_member else None
    context = {"match": viewer.match, "invitation": code and invitation_to(code, request)}
    return render(request, "table/invitation.html", context)


@require_safe
@explains_refusals
def tally(request: HttpRequest, match_id: str) -> HttpResponse:
    tally = evenings.tally_for(viewer_of(match_id, request.user))
    return render(request, "parts/tally.html", {"tally": tally, "brings_styles": True})

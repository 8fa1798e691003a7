"""What the pages of a club share."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import User
from frontend.previews.tags import Preview
from frontend.views.common import View, go_to, is_htmx, too_many_requests, user_of
from games.api.throttles import allows_a_new_match
from games.clubs import access
from games.clubs.models import Club
from games.matches.refusals import RefusedError, TableRefusal


def preview_of(club: Club) -> Preview:
    """A private club's link may be pasted where outsiders read, so it unfurls with no name."""
    description = _("Play UNO together, with your own house rules and a season to win.")
    if club.is_private:
        return Preview(_("You are invited to a club"), description)
    return Preview(club.name, club.about or description)


def in_a_club(view: View) -> View:
    """Pass the view its club. A hidden one is a missing one, and a refusal is a sentence on its page."""

    @wraps(view)
    def wrapper(request: HttpRequest, slug: str, key: str = "", **arguments: Any) -> HttpResponse:
        # A class that scans the code shares one address. Newcomers are limited as new guests instead.
        if request.user.is_authenticated and not allows_a_new_match(request):
            return too_many_requests(request)
        try:
            return view(request, access.club_for(slug, request.user, key), **arguments)
        except RefusedError as refusal:
            if refusal.code != TableRefusal.NOT_FOUND:
                messages.error(request, refusal.message)
            elif not is_htmx(request):
                return render(request, "clubs/no_club.html", status=404)
            return go_to(request, "club", slug=slug)

    return wrapper


def for_members(view: View) -> View:
    """Pass the view its club and the member."""

    @in_a_club
    @wraps(view)
    def wrapper(request: HttpRequest, club: Club) -> HttpResponse:
        if (user := user_of(request)) is None:
            raise RefusedError(TableRefusal.NOT_MEMBER)
        access.require_member(club, user)
        return view(request, club, user)

    return wrapper


def club_action(view: View) -> View:
    """Only a POST acts. A restored tab asks with GET, and is shown the club."""

    @for_members
    @wraps(view)
    def wrapper(request: HttpRequest, club: Club, user: User) -> HttpResponse:
        return view(request, club, user) if request.method == "POST" else redirect("club", slug=club.slug)

    return wrapper

"""Finding a club, starting one, and coming in."""

from django.contrib import messages
from django.db.models import F, Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.forms import Introduction
from accounts.models import User
from frontend.forms.clubs import ClubForm
from frontend.views.clubs.common import in_a_club, preview_of
from frontend.views.common import for_players, user_of
from games.clubs import access, members, running, tables
from games.clubs.models import MAX_NAME, Club, Membership
from games.matches.refusals import RefusedError
from groundwork.bidi import isolated

_MOST_FOUND = 30
_FACES = 6


@require_safe
def clubs(request: HttpRequest) -> HttpResponse:
    search, mine = request.GET.get("search", "")[:MAX_NAME], access.clubs_of(request.user)
    found = access.open_clubs(search) if search else access.open_clubs().exclude(pk__in=mine)
    context = {
        "search": search,
        "mine": cards_of(request.user),
        "found": _with_faces(found).order_by(F("size").desc(), "pk")[:_MOST_FOUND],
        "most_found": _MOST_FOUND,
    }
    return render(request, "clubs/list.html", context)


@for_players
def new_club(request: HttpRequest, user: User) -> HttpResponse:
    form = ClubForm(request.POST or None)
    if form.is_valid():
        try:
            return redirect("club", slug=running.found_once(user, form.profile()).slug)
        except RefusedError as refusal:
            form.add_error(None, refusal.message)
    return render(request, "clubs/new.html", {"form": form})


@in_a_club
def join(request: HttpRequest, club: Club) -> HttpResponse:
    visitor = user_of(request)
    if access.is_member(club, visitor):
        return redirect("club", slug=club.slug)
    people = [membership.player for membership in members.roll_of(club)]
    introduction, problem = Introduction(request, others=people, allowance=guests.AT_A_VENUE), ""
    if request.method == "POST" and (user := introduction.player()):
        try:
            members.join(club, user)
        except RefusedError as refusal:
            problem = refusal.message
        else:
            messages.success(request, _("Welcome to %(club)s!") % {"club": isolated(club.name)})
            return redirect("club", slug=club.slug)
    context = {
        "club": club,
        "size": len(people),
        "faces": people[:_FACES],
        "introduction": introduction,
        "problem": problem,
        "preview": preview_of(club),
        "is_welcome": visitor is None or members.is_welcome(club, visitor),
    }
    return render(request, "clubs/join.html", context)


def cards_of(visitor: object) -> QuerySet[Club]:
    """The visitor's own clubs, as ``card.html`` shows them. First come those with a table to sit down at."""
    mine = _with_faces(access.clubs_of(visitor))
    if not isinstance(visitor, User):
        return mine
    return mine.annotate(has_room=tables.with_room_for(visitor)).order_by(F("has_room").desc(), "search_key")


def _with_faces(found: QuerySet[Club]) -> QuerySet[Club]:
    first = Membership.objects.select_related("player").order_by("pk")[:_FACES]
    return access.with_sizes(found).prefetch_related(Prefetch("memberships", first, to_attr="first_members"))

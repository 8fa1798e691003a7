"""What a club's admins do."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from frontend.forms.clubs import ClubForm
from frontend.views.clubs.common import club_action, for_members
from games.clubs import access, closing, members, running, seasons, standings
from games.clubs.models import Club
from games.matches.refusals import RefusedError, invalid
from groundwork.bidi import isolated


@for_members
def settings(request: HttpRequest, club: Club, user: User) -> HttpResponse:
    access.require_admin(club, user)
    form = ClubForm(request.POST or None, initial=running.Profile.of(club)._asdict())
    if form.is_valid():
        try:
            running.change(club, user, form.profile())
        except RefusedError as refusal:
            form.add_error(None, refusal.message)
        else:
            messages.success(request, _("Saved."))
            return redirect("club", slug=club.slug)
    context = {"club": club, "form": form, "season": standings.current_season(club)}
    return render(request, "clubs/settings.html", context)


@club_action
def renew_invitation(request: HttpRequest, club: Club, user: User) -> HttpResponse:
    running.renew_invitation(club, user)
    messages.success(request, _("The club has a new link. The old one no longer works."))
    return redirect("club", slug=club.slug)


@club_action
def end_season(request: HttpRequest, club: Club, user: User) -> HttpResponse:
    return redirect("club_season", slug=club.slug, number=seasons.end_now(club, user).number)


@club_action
def close(request: HttpRequest, club: Club, user: User) -> HttpResponse:
    closing.close_as_admin(club, user)
    messages.info(request, _("You have closed %(club)s.") % {"club": isolated(club.name)})
    return redirect("clubs")


@club_action
def manage_member(request: HttpRequest, club: Club, user: User) -> HttpResponse:
    try:
        if (player := User.objects.named(request.POST.get("player", ""))) is None:
            raise invalid(_("There is no such player."))
        _manage(request, club, user, player)
    except RefusedError as refusal:
        messages.error(request, refusal.message)
    return redirect(reverse("club_members", args=[club.slug], query=request.GET))


def _manage(request: HttpRequest, club: Club, admin: User, player: User) -> None:
    match request.POST.get("action"):
        case "promote" | "demote" as action:
            members.set_admin(club, admin, player, is_admin=action == "promote")
        case "let_back_in":
            members.let_back_in(club, admin, player)
        case "remove":
            members.remove(club, admin, player)
            said = (
                _("%(name)s is out. The club has a new link, so the old one will not bring them back.")
                if club.is_private
                else _("%(name)s is out, until you let them back in.")
            )
            messages.success(request, said % {"name": isolated(player.name)})

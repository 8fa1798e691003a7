from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.forms import Introduction
from accounts.models import User
from frontend.boxes import every_box
from frontend.forms.new_tournament import NewTournamentForm
from frontend.presets import Preset, chosen_among, presets_for
from frontend.time_zones import zone_of
from frontend.views.common import too_many_requests, user_of
from frontend.views.new_table import seats_asked_for
from games.api import throttles
from games.clubs import access as clubs
from games.clubs.models import Club
from games.engine.editions import EDITIONS
from games.engine.options import DEFAULT_EDITION, Pace
from games.game_nights import arranging
from games.matches.refusals import RefusedError
from games.tournaments import creating
from games.tournaments.models import Tournament


def new_tournament(request: HttpRequest) -> HttpResponse:
    if not throttles.allows(request, "new_tournaments"):
        return too_many_requests(request)
    user, asked = user_of(request), request.GET
    club = next((club for club in clubs.clubs_of(user) if club.slug == asked.get("club")), None)
    presets = _presets(user, club, asked.get("edition", ""))
    chosen = chosen_among(presets, asked.get("preset"))
    form = NewTournamentForm(
        request.POST or None, rules=chosen.rules, host=user, seats=seats_asked_for(request), club=club
    )
    introduction = Introduction(request)
    with timezone.override(zone_of(request)):
        if form.is_valid() and (made := _make(form, introduction)):
            return redirect("tournament", made.pk)
        context = {
            "form": form,
            "introduction": introduction,
            "boxes": every_box(),
            "presets": presets,
            "chosen": chosen,
        }
        return render(request, "tournaments/new.html", context)


def _make(form: NewTournamentForm, introduction: Introduction) -> Tournament | None:
    """None if either form now has an error to show."""
    try:
        # First, so that nobody is made a guest just to be refused.
        creating.check(form.plan())
        host = introduction.player()
        if host and form.cleaned_data["weekly"]:
            return arranging.create(host, form.plan(), ZoneInfo(timezone.get_current_timezone_name()))
        return creating.create(host, form.plan()) if host else None
    except RefusedError as refusal:
        form.add_error(None, refusal.message)
        return None


def _presets(user: User | None, club: Club | None, edition: str) -> list[Preset]:
    """A table's, but the ready-made ones are of one round. A club's own rules come first."""
    house = [Preset("club", _("House rules"), club.name, club.rules)] if club else []
    if edition not in EDITIONS:
        edition = club.rules.edition if club else DEFAULT_EDITION
    usual = [
        preset if preset.saved_id else _of_one_round(preset)
        for preset in presets_for(user, Pace.LIVE, edition)
    ]
    return [preset for preset in house if preset.rules.edition == edition] + usual


def _of_one_round(preset: Preset) -> Preset:
    summary = _("One round, by the book.") if preset.key == "official" else preset.summary
    return preset._replace(summary=summary, rules=replace(preset.rules, target=0))

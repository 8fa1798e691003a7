"""Choosing a club's house rules, with the form for a new table."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import User
from frontend.boxes import every_box
from frontend.forms.clubs import HouseRulesForm
from frontend.presets import Preset, chosen_among, presets_for
from frontend.views.clubs.common import for_members
from games.clubs import access, running
from games.clubs.models import Club
from games.engine.editions import EDITIONS
from games.engine.options import Pace


@for_members
def house_rules(request: HttpRequest, club: Club, user: User) -> HttpResponse:
    access.require_admin(club, user)
    asked = request.GET
    pace = next((pace for pace in Pace if pace == asked.get("pace")), Pace(club.pace))
    edition = asked["edition"] if asked.get("edition") in EDITIONS else club.rules.edition
    presets = presets_for(user, pace, edition)
    if (edition, pace) == (club.rules.edition, club.pace):
        presets.insert(0, Preset("house", _("House rules"), _("As they are now."), club.rules))
    chosen = chosen_among(presets, asked.get("preset"))

    form = HouseRulesForm(request.POST or None, club, rules=chosen.rules, pace=pace, host=user)
    if form.is_valid():
        running.set_house_rules(club, user, form.settings(), form.cleaned_data["seats"])
        messages.success(request, _("New tables will have these rules."))
        return redirect("club", slug=club.slug)
    context = {
        "club": club,
        "form": form,
        "boxes": every_box(),
        "presets": presets,
        "chosen": chosen,
        "site_is_reactions_only": settings.REACTIONS_ONLY,
    }
    return render(request, "clubs/house_rules.html", context)

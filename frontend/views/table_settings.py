"""The host's form for changing the game at a waiting table. It is the one that makes a table."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from frontend.boxes import every_box
from frontend.forms.new_table import NewTableForm
from frontend.presets import Preset, chosen_among, presets_for
from frontend.views.common import explains_refusals
from frontend.views.new_table import seats_asked_for
from games.engine.editions import EDITIONS
from games.engine.options import Pace, Rules
from games.matches.lobby import changing_the_game
from games.matches.lobby.creating import TableSettings
from games.matches.models import Match, Status
from games.matches.queries.access import viewer_of
from games.matches.refusals import RefusedError


@explains_refusals
def change(request: HttpRequest, match_id: str) -> HttpResponse:
    viewer, asked = viewer_of(match_id, request.user), request.GET
    match, host = viewer.match, viewer.require_user()
    if match.status != Status.WAITING or match.host_id != host.pk or match.ranked:
        return redirect("match", match_id=match_id)
    pace = Pace(match.pace)
    edition = asked["edition"] if asked.get("edition") in EDITIONS else match.rules.edition
    presets = [_nearest_to(match, edition), *presets_for(host, pace, edition)]
    chosen = chosen_among(presets, asked.get("preset"))
    seats = seats_asked_for(request) or len(match.seats.all())
    form = NewTableForm(request.POST or None, rules=chosen.rules, pace=pace, host=host, seats=seats)
    form.start_from(TableSettings.of(match))

    if form.is_valid():
        try:
            changing_the_game.change(match_id, host, form.settings(), form.cleaned_data["seats"])
        except RefusedError as refusal:
            form.add_error(None, refusal.message)
        else:
            return redirect("match", match_id=match_id)
    context = {
        "match": match,
        "form": form,
        "boxes": every_box(),
        "presets": presets,
        "chosen": chosen,
        "site_is_reactions_only": settings.REACTIONS_ONLY,
    }
    return render(request, "lobby/settings.html", context)


def _nearest_to(match: Match, edition: str) -> Preset:
    now = match.rules
    if edition == now.edition:
        return Preset("table", _("As it is"), _("The rules that this table has now."), now)
    same_length = Rules(edition=edition, target=now.target, rounds=now.rounds, minutes=now.minutes)
    return Preset("table", _("Same length"), _("By the book, but as long as the present game."), same_length)

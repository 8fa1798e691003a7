"""Repeating a tournament every week, and its calendar file."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import links
from frontend.forms.game_night import GameNightForm
from frontend.time_zones import zone_of
from frontend.views.common import user_of
from frontend.views.tournaments.gate import at_a_tournament
from games.game_nights import arranging, calendars, repeating
from games.game_nights.slots import Slot
from games.matches.models import Status
from games.matches.refusals import RefusedError
from games.tournaments.models import Tournament


def panel_for(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    """When it repeats, its calendar file, and the way to next week's."""
    night = arranging.night_of(tournament)
    latest = night.latest if night else tournament
    running = night if night and night.is_running else None
    has_calendar = bool(running or (tournament.starts_at and tournament.status == Status.WAITING))
    may_arrange = arranging.may_arrange(latest, user_of(request))
    return {
        "tournament": tournament,
        "latest": latest,
        "night": running,
        "has_calendar": has_calendar,
        "may_arrange": may_arrange,
        "is_shown": has_calendar or may_arrange or latest != tournament,
        "topic": repeating.topic_of(tournament),
    }


@require_safe
@at_a_tournament
def panel(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    return render(request, "game_nights/panel.html", panel_for(request, tournament))


@at_a_tournament
def weekly(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    user, latest, zone = user_of(request), arranging.latest_of(tournament), zone_of(request)
    if user is None or not arranging.may_arrange(latest, user):
        messages.error(request, _("Only its host, or an admin of its club, can do that."))
        return redirect("tournament", tournament_id=tournament.id)
    slot = arranging.slot_of(latest, zone) or Slot.of(timezone.now().replace(minute=0), zone)
    initial = slot._asdict() | arranging.Format.of(latest)._asdict()
    form = GameNightForm(request.POST or None, initial=initial)
    try:
        if "stop" in request.POST:
            arranging.stop(latest, user)
            messages.success(request, _("It no longer repeats."))
            return redirect("tournament", tournament_id=latest.id)
        if form.is_valid():
            night = arranging.repeat(latest, user, form.slot(), form.format())
            return redirect("tournament", tournament_id=night.latest_id)
    except RefusedError as refusal:
        form.add_error(None, refusal.message)
    context = {"tournament": latest, "night": arranging.night_of(latest), "form": form}
    return render(request, "game_nights/form.html", context)


@require_safe
@at_a_tournament
def calendar(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    try:
        content = calendars.file_for(
            tournament, links.absolute(reverse("this_week", args=[tournament.id]), request)
        )
    except RefusedError as refusal:
        messages.error(request, refusal.message)
        return redirect("tournament", tournament_id=tournament.id)
    name = f"{slugify(tournament.name, allow_unicode=True) or 'tournament'}.ics"
    headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=name)}
    return HttpResponse(content, content_type=calendars.CONTENT_TYPE, headers=headers)


@require_safe
@at_a_tournament
def this_week(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """Where a calendar's one link leads, week after week."""
    return redirect("tournament", tournament_id=arranging.latest_of(tournament).id)

"""The waiting room, as its members and as newcomers see it."""

from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.forms import Introduction
from frontend.boxes import box_of
from frontend.forms.play import LEVEL_CHOICES
from frontend.invitations import invitation_to
from frontend.previews import tags
from frontend.views.common import is_htmx
from games.api import codec, wire
from games.bots import DEFAULT_LEVEL
from games.engine.options import conflicts
from games.matches import log, origins
from games.matches.descriptions import differences, option_texts
from games.matches.handovers import vacancies
from games.matches.live import presence
from games.matches.lobby import evenings, hosting, seating
from games.matches.lobby.creating import TableSettings
from games.matches.models import Match, Status
from games.matches.queries.access import Viewer


def introduction_at(match: Match, request: HttpRequest) -> Introduction:
    return Introduction(request, others=[seat.player for seat in match.seats.all()])


def render_lobby(request: HttpRequest, viewer: Viewer, *, code: str = "") -> HttpResponse:
    """With ``code``, for someone who holds the invitation but has not come in yet."""
    match = viewer.match
    table, seats = wire.table_of(match), match.seats.all()
    mine = match.seat_of(viewer.user)
    here = reverse("invitation", args=[code]) if code else reverse("match", args=[match.id])
    context = {
        "match": match,
        "table": table,
        "rows": list(zip(table.seats, seats, strict=True)),
        "present": presence.at(match).seats,
        "box": box_of(table.rules),
        "rule_lines": option_texts.describe(table.rules),
        "free_seats": [table.seats[number] for number in _free_seats(match)] if code else [],
        "differences": differences.since_made(match) if match.status == Status.WAITING else [],
        "settings_stamp": sha256(codec.encode(TableSettings.of(match).columns())).hexdigest()[:8],
        "viewer": viewer,
        "mine": mine,
        "is_seated": mine is not None and mine.is_taken,
        "is_host": mine is not None and table.host == mine.number and not match.ranked,
        "can_sit": match.status == Status.WAITING
        and (mine is not None or any(seat.is_open for seat in seats)),
        "can_lose_a_seat": hosting.can_lose_a_seat(table.rules.teams, len(seats)),
        "can_gain_a_seat": not conflicts(table.rules, len(seats) + 1, table.pace),
        "is_welcome": viewer.user is None or mine is not None or seating.is_welcome(match, viewer.user),
        "removed": match.admissions.filter(barred=True).select_related("player"),
        "levels": LEVEL_CHOICES,
        "default_level": DEFAULT_LEVEL,
        "by_code": bool(code),
        "here": here,
        "join_url": here if code else reverse("join", args=[match.id]),
        "introduction": introduction_at(match, request),
    }
    if is_htmx(request):
        return render(request, "lobby/seats.html", context)
    context["tally"] = evenings.tally_for(viewer)
    if match.code and viewer.is_member:
        context["invitation"] = invitation_to(match.code, request)
    is_open_to_all = code and not origins.shuts_out(match.origin, None)
    picture = reverse("invitation_picture", args=[code]) if is_open_to_all else None
    context["preview"] = tags.of_match(match, picture)
    return render(request, "lobby/page.html", context)


def _free_seats(match: Match) -> list[int]:
    """Bots' first, since a person may come back."""
    state = log.as_recent_as(match).state
    return sorted(vacancies.at(match, state).free, key=lambda seat: seat not in state.bots)

"""A tournament's page and its big screen. Each is asked for its ``parts`` again when something changes."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import guests, links
from accounts.forms import Introduction
from accounts.models import User
from frontend.boxes import box_of
from frontend.forms.play import LEVEL_CHOICES
from frontend.invitations import invitation_at
from frontend.previews.tags import Preview
from frontend.views.common import user_of
from frontend.views.tournaments.board import Board, Room
from frontend.views.tournaments.gate import at_a_tournament, no_tournament
from games.bots import DEFAULT_LEVEL
from games.matches.changes import Change
from games.matches.descriptions import option_texts
from games.notifications import inbox
from games.tournaments import access, entering, standings
from games.tournaments.models import Presence, Tournament

_SAID_BY_THE_PAGE = [
    Change.TOURNAMENT_STARTED,
    Change.TOURNAMENT_DELAYED,
    Change.TOURNAMENT_LEFT_OUT,
    Change.TOURNAMENT_REMOVED,
]
_ON_A_PAGE = Room(players=48, rows=24, tables=12)
_ROWS_ON_A_SCREEN = 20
# By their size.
_TABLES_ON_A_SCREEN = {2: 10, 3: 8, 4: 6}


@require_safe
@at_a_tournament
def tournament(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if "parts" in request.GET:
        return render(request, "tournaments/parts.html", _as_seen(request, tournament))
    return render_page(request, tournament)


def render_page(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    guests.renew_cookie(request)
    if user := user_of(request):
        inbox.mark_read(
            user, inbox.unread(user).filter(origin=tournament.origin, change__in=_SAID_BY_THE_PAGE)
        )
    context = _as_seen(request, tournament) | _fixed(request, tournament)
    context |= {
        "introduction": introduction_at(tournament, request),
        "screen_url": links.absolute(reverse("tournament_screen", args=[tournament.screen_key]), request),
        "preview": Preview(tournament.name, _("A tournament at Wildcall. Everybody plays in every round.")),
        "levels": LEVEL_CHOICES,
        "default_level": DEFAULT_LEVEL,
    }
    return render(request, "tournaments/page.html", context)


@require_safe
def screen(request: HttpRequest, key: str) -> HttpResponse:
    """The same for everybody, whoever is logged in."""
    if (found := access.with_details().filter(screen_key=key.lower()).first()) is None:
        return no_tournament(request)
    room = Room(players=40, rows=_ROWS_ON_A_SCREEN, tables=_TABLES_ON_A_SCREEN[found.table_size])
    turns = request.GET.get("turns", "")[:9]
    board = Board(found, room, int(turns) if turns.isdecimal() else 0)
    context = {"tournament": found, "board": board} | _fixed(request, found)
    return render(request, "tournaments/screen.html", context)


def introduction_at(tournament: Tournament, request: HttpRequest) -> Introduction:
    others = User.objects.filter(entries__tournament=tournament) if guests.needs_a_name(request.user) else ()
    return Introduction(request, others=others, allowance=guests.AT_A_VENUE)


def _fixed(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    url = links.absolute(reverse("tournament", args=[tournament.pk]), request)
    return {
        "box": box_of(tournament.rules),
        "rule_lines": option_texts.describe(tournament.rules),
        "invitation": invitation_at(url, tournament.code),
    }


def _as_seen(request: HttpRequest, tournament: Tournament) -> dict[str, Any]:
    user = user_of(request)
    own = standings.own_part(tournament, user)
    is_in = own is not None and own.entrant.presence == Presence.IN
    refusal = None if is_in else entering.why_not(tournament, user)
    return {
        "tournament": tournament,
        "board": Board(tournament, Room() if "all" in request.GET else _ON_A_PAGE),
        "own": own,
        "can_join": not is_in and refusal is None,
        "why_not": refusal and refusal.message,
        "is_host": user is not None and tournament.host_id == user.pk and not tournament.is_over,
        "may_watch": is_in or access.may_watch_tables(tournament, user),
    }

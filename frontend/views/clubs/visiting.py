"""A club's own page, its members and its seasons."""

from typing import NamedTuple

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import links
from accounts.models import User
from frontend.boxes import box_of
from frontend.invitations import invitation_at
from frontend.views.clubs.common import club_action, in_a_club, preview_of
from frontend.views.common import is_htmx, user_of
from games.clubs import access, live, members, standings, tables
from games.clubs.models import Club
from games.game_nights.models import GameNight
from games.matches.descriptions import option_texts
from games.matches.models import UNFINISHED, Match, Seat, Status
from games.matches.queries.seat_names import face_of, seat_names
from games.tournaments import access as tournaments
from games.tournaments.standings import with_player_counts
from groundwork.bidi import isolated

_FACES = 12
_LEADERS = 10
_TABLES = 30
_TOURNAMENTS = 10
_RESULTS = 3
_PAST_SEASONS = 6
_TO_A_PAGE = 60


class Sitter(NamedTuple):
    seat: Seat
    name: str
    face: str | None


class TableRow(NamedTuple):
    match: Match
    sitters: list[Sitter]
    is_mine: bool
    has_room: bool


@require_safe
@in_a_club
def club(request: HttpRequest, club: Club) -> HttpResponse:
    user, season = user_of(request), standings.current_season(club)
    table, matches = standings.table_of(season), tables.seen_by(club, user)
    unfinished = matches.filter(status__in=UNFINISHED).order_by("-status", "-created_at")
    path = access.invitation_path(club, user)
    context = {
        "club": club,
        "preview": preview_of(club),
        "box": box_of(club.rules),
        "mine": access.membership_of(club, user),
        "is_welcome": user is None or members.is_welcome(club, user),
        "topic": live.topic_of(club.origin_id),
        "size": club.memberships.count(),
        "roll": members.roll_of(club)[:_FACES],
        "invitation": path and invitation_at(links.absolute(path, request)),
        "tables": [_row(match, user) for match in unfinished[:_TABLES]],
        "results": [_row(match, user) for match in matches.filter(status=Status.FINISHED)[:_RESULTS]],
        **_tournaments(club, user),
        "season": season,
        "standings": [row for at, row in enumerate(table) if at < _LEADERS or row.player == user],
        "has_more": len(table) > _LEADERS,
        "past": standings.past_seasons(club)[:_PAST_SEASONS],
        "rule_lines": option_texts.describe(club.rules),
    }
    return render(request, "clubs/inside.html" if is_htmx(request) else "clubs/page.html", context)


@require_safe
@in_a_club
def roll(request: HttpRequest, club: Club) -> HttpResponse:
    mine = access.membership_of(club, request.user)
    context = {
        "club": club,
        "mine": mine,
        "page": Paginator(members.roll_of(club), _TO_A_PAGE).get_page(request.GET.get("page")),
        "removals": club.removals.select_related("player").order_by("-pk") if mine and mine.is_admin else [],
    }
    return render(request, "clubs/members.html", context)


@require_safe
@in_a_club
def season(request: HttpRequest, club: Club, number: int) -> HttpResponse:
    if (shown := club.seasons.filter(number=number).first()) is None:
        raise Http404
    page = Paginator(standings.table_of(shown), _TO_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "clubs/season.html", {"club": club, "season": shown, "page": page})


@club_action
def open_table(request: HttpRequest, club: Club, user: User) -> HttpResponse:
    return redirect("match", match_id=tables.open_table(club, user).id)


@club_action
def leave(request: HttpRequest, club: Club, user: User) -> HttpResponse:
    members.leave(club, user)
    messages.info(request, _("You have left %(club)s.") % {"club": isolated(club.name)})
    return redirect("clubs")


def _tournaments(club: Club, user: User | None) -> dict[str, object]:
    held = with_player_counts(tournaments.visible_to(user).filter(club=club))
    coming = held.filter(status__in=UNFINISHED).order_by(F("starts_at").asc(nulls_first=True))
    nights = GameNight.objects.filter(latest__in=coming.values("pk")).exclude(due_at=None)
    return {
        "game_nights": nights.select_related("latest")[:_TOURNAMENTS],
        "tournaments": [
            *coming.exclude(pk__in=nights.values("latest"))[:_TOURNAMENTS],
            *held.filter(status=Status.FINISHED).order_by("-ended_at")[:_RESULTS],
        ],
    }


def _row(match: Match, user: User | None) -> TableRow:
    seats = match.seats.all()
    sitters = [
        Sitter(seat, name, face_of(seat, name)) for seat, name in zip(seats, seat_names(match), strict=True)
    ]
    return TableRow(match, sitters, match.seat_of(user) is not None, any(seat.is_open for seat in seats))

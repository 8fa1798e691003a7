"""The puzzles' pages. Each puzzle has an address of its own, so that reloading, Back and sharing work."""

from contextlib import suppress

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from accounts import faces, guests
from accounts.models import User
from frontend.views.common import form_target, user_of
from games.api import codec, puzzle_wire, wire
from games.engine.cards import in_order
from games.engine.options import Pace, Rules
from games.matches.clock.speeds import BotSpeed
from games.matches.descriptions import option_texts
from games.puzzles import daily, explanations, progress, run
from games.puzzles.bank import shipped
from games.puzzles.bank.puzzle import Puzzle


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    context = {
        "progress": user and progress.of(user),
        "first_level": progress.FIRST_LEVEL,
        "today": (today := daily.puzzle_of(daily.today())),
        "hand": in_order(today.start.hand_of(today.position.turn)),
        "next_comes_at": daily.next_comes_at(),
    }
    return render(request, "puzzles/index.html", context)


@require_safe
def todays(request: HttpRequest) -> HttpResponse:
    return redirect("puzzle", daily.puzzle_of(daily.today()).id)


@require_safe
def next_in_run(request: HttpRequest) -> HttpResponse:
    return redirect("puzzle", run.next_for(user_of(request)).id)


@form_target
def become_guest(request: HttpRequest) -> HttpResponse:
    """At the first move, so that the result is kept. Where no guest can be made, the result says so."""
    with suppress(guests.NoGuestsError):
        guests.current_or_new_guest(request)
    return HttpResponse(status=204)


@require_safe
@ensure_csrf_cookie
def puzzle(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    if (found := shipped.puzzles().get(puzzle_id)) is None:
        raise Http404
    guests.renew_cookie(request)
    user = user_of(request)
    shown = puzzle_wire.puzzle_for(user, found)
    # Every puzzle is of one round, which is no house rule.
    at_usual_length = replace(found.rules, target=Rules(edition=found.rules.edition).target)
    context = {
        "puzzle": shown,
        "rules": found.rules,
        "house_rules": option_texts.changes_in(at_usual_length),
        "counts": not user or progress.would_count(user, found),
        "data": codec.as_plain_data({"puzzle": shown, "table": _table(found, user)}),
    }
    return render(request, "puzzles/page.html", context)


def _table(puzzle: Puzzle, user: User | None) -> wire.Table:
    seats = [
        wire.Seat(seat, "bot", name, username=None, level=None, invited=False, face=name.lower())
        for seat, name in enumerate(map(explanations.name_of, range(len(puzzle.position.hands))))
    ]
    own, face = puzzle.position.turn, user.face if user else faces.default_for(0)
    seats[own] = wire.Seat(own, "player", _("You"), username=None, level=None, invited=False, face=face)
    return wire.Table(
        seats=seats,
        host=None,
        rules=puzzle.rules,
        pace=Pace.LIVE,
        turn_seconds=0,
        bot_speed=BotSpeed.INSTANT,
        ranked=False,
        public=False,
        reactions_only=False,
        rematch=None,
        created_at=timezone.now(),
    )

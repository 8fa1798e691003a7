"""The matches that a person has going, and how many wait on them."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.models import User
from frontend import news
from frontend.summaries import summarize_played, unfinished_of
from frontend.views.common import is_htmx, user_of
from games.engine.options import Pace
from games.matches.clock import daily
from games.matches.queries import listings
from games.notifications import inbox
from games.ranking import statistics

_RECENT = 5


def context_for(user: User | None) -> dict[str, object]:
    if user is None:
        return {}
    ended = statistics.latest_matches(user, user, _RECENT) + listings.cut_short(user, _RECENT)
    ended.sort(key=lambda match: match.updated_at, reverse=True)
    return {
        "unfinished": unfinished_of(user),
        "queued": user.tickets.filter(match=None, pool__pace=Pace.DAILY, pool__is_open=True).select_related(
            "pool"
        ),
        "finished": summarize_played(ended[:_RECENT], user),
        "vacation_until": daily.vacation_until(user),
    }


@require_safe
def my_matches(request: HttpRequest) -> HttpResponse:
    template = "parts/my_matches.html" if is_htmx(request) else "pages/my_matches.html"
    return render(request, template, context_for(user_of(request)))


@require_safe
def next_match(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    rows = unfinished_of(user) if user else []
    others = [row.match.id for row in rows if row.waits_on_me and row.match.id != request.GET.get("after")]
    return redirect("match", match_id=others[0]) if others else redirect("my_matches")


@require_safe
def counts(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    if user is None:
        return JsonResponse({"waiting": [], "unread": 0, "seated_at": None, "news": []})
    unopened = listings.open_seats_of(user).filter(awaited=True, match__pace=Pace.LIVE)
    return JsonResponse(
        {
            "waiting": list(listings.waiting_on(user).values_list("match", flat=True)),
            "unread": inbox.unread(user).count(),
            "seated_at": unopened.values_list("match", flat=True).first(),
            "news": news.for_page(request),
        }
    )

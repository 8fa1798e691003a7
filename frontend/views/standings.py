"""Leaderboards, profiles and the site's figures."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from frontend.figures import figures_of, site_figures
from frontend.rating_chart import chart_of
from frontend.summaries import summarize_played
from frontend.views.common import player_or_404, user_of
from games.engine.editions import EDITIONS
from games.engine.options import DEFAULT_EDITION, Rules
from games.matches.clock import daily
from games.ranking import standings, statistics
from games.ranking.models import Company, Pool

_RECENT = 8


@require_safe
def leaderboard(request: HttpRequest, slug: str) -> HttpResponse:
    pool, against_bots = get_object_or_404(Pool, slug=slug), "bots" in request.GET
    typed = request.GET.get("after", "")
    after = int(typed) if typed.isdecimal() and len(typed) < 10 else 0
    page, has_more = standings.leaderboard(pool, against_bots, after)
    mine = standings.standing_of(user_of(request), pool, against_bots)
    context = {
        "pool": pool,
        "pools": Pool.objects.filter(is_open=True),
        "against_bots": against_bots,
        "page": page,
        "mine": mine,
        "my_page": mine and standings.page_of(mine),
        "after": after,
        "higher": max(0, after - standings.PAGE_SIZE),
        "lower": has_more and after + standings.PAGE_SIZE,
    }
    return render(request, "ranked/leaderboard.html", context)


@require_safe
def profile(request: HttpRequest, username: str) -> HttpResponse:
    player, visitor = player_or_404(username), user_of(request)
    company = next((company for company in Company if company == request.GET.get("company")), None)
    edition, choice = _chosen_edition(request, statistics.editions_played(player))
    context = choice | {
        "player": player,
        "vacation_until": daily.vacation_until(player),
        "ladders": [
            (standing, chart_of(standings.undated_history(standing.rating)))
            for standing in standings.standings_of(player)
        ],
        "company": company,
        "companies": Company.choices,
        "figures": figures_of(statistics.of_player(player, company, edition), Rules(edition=edition)),
        "rivals": statistics.rivals_of(player, edition),
        "against_me": visitor and statistics.between(visitor, player, edition),
        "rows": summarize_played(statistics.latest_matches(player, visitor, _RECENT), player),
    }
    return render(request, "ranked/profile.html", context)


@require_safe
def site_statistics(request: HttpRequest) -> HttpResponse:
    edition, choice = _chosen_edition(request, statistics.editions_played())
    figures = site_figures(statistics.of_site(edition), Rules(edition=edition))
    return render(request, "ranked/statistics.html", choice | {"figures": figures})


def _chosen_edition(request: HttpRequest, played: list[str]) -> tuple[str, dict[str, Any]]:
    """The one asked for, or else the first that was played; and what the page needs to offer the others."""
    chosen = next(
        slug for slug in (request.GET.get("edition"), *played, DEFAULT_EDITION) if slug and slug in EDITIONS
    )
    offered = [edition for slug, edition in EDITIONS.items() if slug in played or slug == chosen]
    return chosen, {"edition": EDITIONS[chosen], "editions": offered}

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from frontend.summaries import summarize_played
from frontend.time_zones import zone_of
from frontend.views.common import player_or_404
from games.matches.queries import listings
from games.matches.queries.history import HistoryFilter

_PER_PAGE = 25
_FIELDS = ("opponent", "edition", "rules", "result", "since", "until")


@require_safe
def history(request: HttpRequest, username: str) -> HttpResponse:
    player = player_or_404(username)
    visible = listings.history_of(player, request.user).order_by("-created_at")
    wanted = HistoryFilter(request.GET, player, visible)
    with timezone.override(zone_of(request)):
        page = Paginator(wanted.qs, _PER_PAGE).get_page(request.GET.get("page"))
        rows = summarize_played(list(page), player)
    context = {
        "player": player,
        "fields": [wanted.form[name] for name in _FIELDS],
        "is_filtered": wanted.form.has_changed(),
        "page": page,
        "rows": rows,
    }
    return render(request, "pages/history.html", context)

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from frontend.summaries import summarize
from frontend.views.common import player_or_404
from games.matches import listings
from games.matches.history import MatchFilter

_PER_PAGE = 25
_FIELDS = ("opponent", "rules", "result", "since", "until")


@require_safe
def history(request: HttpRequest, username: str) -> HttpResponse:
    player = player_or_404(username)
    visible = listings.history_of(player, request.user).order_by("-created_at")
    wanted = MatchFilter(request.GET, player, visible)
    page = Paginator(wanted.qs, _PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "player": player,
        "fields": [wanted.form[name] for name in _FIELDS],
        "is_filtered": wanted.form.has_changed(),
        "page": page,
        "rows": [summarize(match, player) for match in page],
    }
    return render(request, "pages/history.html", context)

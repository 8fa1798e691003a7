from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from frontend.summaries import summarize
from games.matches import listings
from games.matches.history import MatchFilter

_PER_PAGE = 25
_FIELDS = ("opponent", "rules", "result", "since", "until")


@require_safe
def history(request: HttpRequest, username: str) -> HttpResponse:
    if (player := User.objects.named(username)) is None:
        raise Http404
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

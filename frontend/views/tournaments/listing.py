from django.db.models import Exists, F, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from frontend.views.common import user_of
from games.matches.models import UNFINISHED, Status
from games.tournaments import access, standings
from games.tournaments.models import Tournament

_LISTED = 30
_ON_THE_HOME_PAGE = 4


@require_safe
def tournaments(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    finished = access.visible_to(user).filter(status=Status.FINISHED).order_by("-ended_at")
    context = {"coming": _coming(user, _LISTED), "finished": standings.with_player_counts(finished)[:_LISTED]}
    return render(request, "tournaments/index.html", context)


def for_the_home_page(user: User | None) -> QuerySet[Tournament]:
    return _coming(user, _ON_THE_HOME_PAGE)


def _coming(user: User | None, most: int) -> QuerySet[Tournament]:
    """The visitor's own first, then the fullest, so that empty ones cannot crowd a list."""
    coming = standings.with_player_counts(access.visible_to(user).filter(status__in=UNFINISHED))
    own = access.of(user) if user else Tournament.objects.none()
    marked = coming.annotate(is_own=Exists(own.filter(pk=OuterRef("pk"))))
    return marked.order_by(
        "-is_own", F("players").desc(), F("starts_at").asc(nulls_last=True), "-created_at"
    )[:most]

"""The tutorial, and playing on from a position of a replay."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.guests import current_or_new_guest
from frontend.views.common import explains_refusals, form_target, user_of
from games.api import codec
from games.coaching import retries
from games.matches import sharing
from games.matches.models import Exercise, Match
from games.matches.practice import script, starting
from games.matches.queries.access import Viewer, viewer_of
from games.matches.refusals import invalid

_DECLINED = "no_tutorial"


class _Position(forms.Form):
    seq = forms.IntegerField(min_value=0)
    seat = forms.IntegerField(min_value=0)


def offers_tutorial(request: HttpRequest) -> bool:
    """Until they decline it or sit down at any table, the tutorial's included."""
    user = user_of(request)
    return _DECLINED not in request.COOKIES and not (user and user.seats.exists())


@require_http_methods(["GET", "HEAD", "POST"])
@explains_refusals
def tutorial(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "practice/tutorial.html")
    return redirect("match", match_id=starting.tutorial(current_or_new_guest(request)).id)


@form_target
@explains_refusals
def skip_tutorial(request: HttpRequest) -> HttpResponse:
    if user := user_of(request):
        starting.drop_unfinished(user, Exercise.TUTORIAL)
    messages.info(request, _("If you want the tutorial later, its link is at the foot of the page."))
    response = redirect("home")
    response.set_cookie(
        _DECLINED, "1", settings.SESSION_COOKIE_AGE, secure=request.is_secure(), httponly=True, samesite="Lax"
    )
    return response


@form_target
@explains_refusals
def play_on(request: HttpRequest, match_id: str) -> HttpResponse:
    return _play_on(request, viewer_of(match_id, request.user).match)


@form_target
@explains_refusals
def play_on_shared(request: HttpRequest, key: str) -> HttpResponse:
    return _play_on(request, sharing.viewer_by_link(key).match)


@form_target
@explains_refusals
def again(request: HttpRequest, match_id: str) -> HttpResponse:
    return redirect("match", match_id=starting.again(viewer_of(match_id, request.user)).id)


def context_for(viewer: Viewer) -> dict[str, object]:
    """What the table shows besides, in a match that began at a given position."""
    if viewer.match.exercise == Exercise.TUTORIAL:
        lessons = {name: cue._asdict() | {"moves": moves} for cue, (name, moves) in script.LESSONS.items()}
        return {"lessons": codec.as_plain_data(lessons)}
    if not viewer.match.exercise or viewer.seat is None or not (source := retries.source_for(viewer)):
        return {}
    is_retry = retries.mistake_behind(viewer, source) is not None
    moment = f"?seq={viewer.match.branch.seq}&seat={viewer.seat}{'&coach' if is_retry else ''}"
    return {"is_retry": is_retry, "way_back": reverse("replay", args=[source.match.id]) + moment}


def _play_on(request: HttpRequest, source: Match) -> HttpResponse:
    if not (form := _Position(request.POST)).is_valid():
        raise invalid(_("Choose a move and a seat in the replay."))
    # First, so that a refusal makes no guest.
    starting.require_position(source, **form.cleaned_data)
    match = starting.play_on(current_or_new_guest(request), source, **form.cleaned_data)
    return redirect("match", match_id=match.id)

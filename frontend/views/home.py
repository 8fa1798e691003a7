from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.guests import current_or_new_guest
from frontend.forms.play import PlayForm
from frontend.summaries import summarize
from frontend.views import my_matches
from frontend.views.common import explains_refusals, form_target, is_htmx, user_of
from games.engine.options import Rules
from games.matches import listings
from games.matches.access import viewer_of
from games.matches.lobby import creating, seating

_LIST_LENGTH = 30


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/home.html", {"form": PlayForm()} | my_matches.context_for(user_of(request)))


@require_safe
def open_tables(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    context = {
        "waiting": [summarize(match, None) for match in listings.open_tables(user)[:_LIST_LENGTH]],
        "playing": [summarize(match, None) for match in listings.public_matches_in_play()[:_LIST_LENGTH]],
    }
    return render(request, "parts/open_tables.html" if is_htmx(request) else "pages/tables.html", context)


@form_target
@explains_refusals
def play(request: HttpRequest) -> HttpResponse:
    form = PlayForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("Choose the bots, their level and a length from the lists."))
        return redirect("home")
    wanted = form.cleaned_data
    match = creating.create_match(
        current_or_new_guest(request),
        creating.TableSettings(Rules(target=wanted["target"])),
        [creating.bot_seat(wanted["level"]) for _seat in range(wanted["bots"])],
    )
    return redirect("match", match_id=match.id)


@form_target
@explains_refusals
def drop(request: HttpRequest, match_id: str) -> HttpResponse:
    seating.drop(viewer_of(match_id, request.user))
    return redirect("home")

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from accounts.guests import current_or_new_guest
from frontend.boxes import every_box
from frontend.forms.play import PlayForm
from frontend.summaries import summarize
from frontend.views import my_matches, practice
from frontend.views.clubs.finding import cards_of
from frontend.views.common import explains_refusals, form_target, is_htmx, user_of
from frontend.views.tournaments.listing import for_the_home_page
from games.matches.lobby import creating, seating
from games.matches.queries import listings
from games.matches.queries.access import viewer_of

_LIST_LENGTH = 30


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    context = {"form": PlayForm(), "boxes": every_box()} | my_matches.context_for(user_of(request))
    context["offers_tutorial"] = practice.offers_tutorial(request)
    context["clubs"] = cards_of(request.user)
    context["tournaments"] = for_the_home_page(user_of(request))
    return render(request, "pages/home.html", context)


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
        messages.error(
            request, _("Choose a box, the bots, their level, their speed and a length from the lists.")
        )
        return redirect("home")
    wanted, settings = form.cleaned_data, form.settings()
    rules = settings.rules
    bots = min(wanted["bots"], rules.box.max_seats - 1)
    match = creating.create_match(
        current_or_new_guest(request),
        settings,
        [creating.bot_seat(wanted["level"]) for _seat in range(bots)],
    )
    if bots < wanted["bots"]:
        details = {"edition": _(rules.box.name), "most": rules.box.max_seats}
        messages.info(
            request,
            ngettext(
                "%(edition)s has %(most)d seat at most, so you have fewer bots.",
                "%(edition)s has %(most)d seats at most, so you have fewer bots.",
                rules.box.max_seats,
            )
            % details,
        )
    return redirect("match", match_id=match.id)


@form_target
@explains_refusals
def drop(request: HttpRequest, match_id: str) -> HttpResponse:
    seating.drop(viewer_of(match_id, request.user))
    return redirect("home")

"""The big screen: a table's public side, for a TV that the whole room looks at."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from frontend.boxes import box_of
from frontend.invitations import invitation_to
from frontend.views.common import explains_refusals, too_many_requests
from frontend.views.joining import has_guessed_too_often, look_up
from frontend.views.tournaments.gate import tournament_by_code
from games.api import codec, wire
from games.api.views.highlights import highlights_at
from games.chat.models import Reaction
from games.matches import screens
from games.matches.descriptions import differences, option_texts
from games.matches.lobby import evenings
from games.matches.queries.access import viewer_of
from games.matches.refusals import RefusedError, TableRefusal


@require_safe
def by_code(request: HttpRequest, code: str = "") -> HttpResponse:
    """A remote control has few keys, so a short address and the table's code are all that it takes."""
    if not (code := code or request.GET.get("code", "")):
        return render(request, "screen/code.html")
    if tournament := tournament_by_code(request, code):
        return redirect("tournament_screen", key=tournament.screen_key)
    if match := look_up(request, code):
        return redirect("screen", key=screens.key_to(match))
    if has_guessed_too_often(request):
        return too_many_requests(request)
    return _ask_again(request, _("No table has that code. Check it with the host."), code)


@require_safe
@explains_refusals
def of_match(request: HttpRequest, match_id: str) -> HttpResponse:
    """The screen shows the invitation, so it is not for a passer-by."""
    viewer = viewer_of(match_id, request.user)
    if not viewer.is_member:
        raise RefusedError(TableRefusal.NOT_SEATED)
    return redirect("screen", key=screens.key_to(viewer.match))


@require_safe
def screen(request: HttpRequest, key: str) -> HttpResponse:
    try:
        viewer = screens.viewer_by_key(key)
    except RefusedError:
        return _ask_again(request, _("This screen's address lasts a day. Type the table's code again."))
    match = viewer.match
    if match.is_over and not match.seq:
        return _ask_again(request, _("That table has closed."))
    shown, rule_lines = wire.match_for(viewer), option_texts.describe(match.rules)
    code = match.last_code if match.is_over and not match.ranked else match.code
    data = {
        "match": shown,
        "pass": (screen_pass := screens.pass_to(match)),
        "rule_lines": rule_lines,
        "former_holders": wire.former_holders_of(match),
        "reactions": {value: str(label) for value, label in Reaction.choices},
    }
    context = {
        "match": match,
        "table": shown.table,
        "screen_pass": screen_pass,
        "box": box_of(match.rules),
        "rule_lines": rule_lines,
        "differences": differences.since_made(match),
        "invitation": code and invitation_to(code, request),
        "tally": evenings.tally_of(match),
        "data": codec.as_plain_data(data),
    }
    response = render(request, "screen/table.html" if match.seq else "screen/lobby.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
def highlights(request: HttpRequest, shown: str) -> HttpResponse:
    try:
        found = highlights_at(screens.match_for_pass(shown))
    except RefusedError:
        raise Http404 from None
    return HttpResponse(codec.encode(found), content_type="application/json")


def _ask_again(request: HttpRequest, problem: str, code: str = "") -> HttpResponse:
    return render(request, "screen/code.html", {"problem": problem, "code": code}, status=404)

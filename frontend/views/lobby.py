"""The waiting room, as its members and as newcomers see it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import escape
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.forms import GuestForm
from accounts.guests import current_or_new_guest
from accounts.models import User
from frontend.forms.play import LEVEL_CHOICES
from frontend.invitations import invitation_to
from frontend.views.common import explains_refusals, go_to, is_htmx, user_of
from games.api import wire
from games.bots import DEFAULT_LEVEL
from games.matches import option_texts, presence
from games.matches.access import Viewer, viewer_of
from games.matches.lobby import hosting, seating
from games.matches.models import Status
from games.matches.refusals import RefusedError, invalid


def render_lobby(
    request: HttpRequest,
    viewer: Viewer,
    *,
    code: str = "",
    guest_form: GuestForm | None = None,
) -> HttpResponse:
    """With ``code``, for someone who holds the invitation but has not come in yet."""
    match = viewer.match
    table, seats = wire.table_of(match), match.seats.all()
    mine = match.seat_of(viewer.user)
    here = reverse("invitation", args=[code]) if code else reverse("match", args=[match.id])
    context = {
        "match": match,
        "table": table,
        "rows": list(zip(table.seats, seats, strict=True)),
        "present": presence.at(match).seats,
        "rule_lines": option_texts.describe(table.rules),
        "viewer": viewer,
        "mine": mine,
        "is_seated": mine is not None and mine.is_taken,
        "is_host": mine is not None and table.host == mine.number,
        "can_sit": match.status == Status.WAITING
        and (mine is not None or any(seat.is_open for seat in seats)),
        "can_lose_a_seat": hosting.can_lose_a_seat(table.rules.teams, len(seats)),
        "levels": LEVEL_CHOICES,
        "default_level": DEFAULT_LEVEL,
        "by_code": bool(code),
        "here": here,
        "join_url": here if code else reverse("join", args=[match.id]),
        "guest_form": None if viewer.user else guest_form or GuestForm(),
    }
    if is_htmx(request):
        return render(request, "lobby/seats.html", context)
    if match.code and viewer.is_member:
        context["invitation"] = invitation_to(match.code, request)
    return render(request, "lobby/page.html", context)


def find_table(request: HttpRequest) -> HttpResponse:
    match = seating.find_by_code(request.GET.get("code", ""))
    return redirect("invitation", code=match.code) if match else _no_table(request)


@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    match, user = seating.find_by_code(code), user_of(request)
    if match is None or match.code is None:
        return _no_table(request)
    if match.seat_of(user):
        return go_to(request, "match", match_id=match.id)
    newcomer = Viewer(match, user, seat=None, is_member=False)
    if request.method == "POST":
        return _come_in(request, newcomer, code=match.code)
    return render_lobby(request, newcomer, code=match.code)


@require_POST
@explains_refusals
def join(request: HttpRequest, match_id: str) -> HttpResponse:
    return _come_in(request, viewer_of(match_id, request.user))


@require_POST
@explains_refusals
def leave(request: HttpRequest, match_id: str) -> HttpResponse:
    viewer = viewer_of(match_id, request.user)
    seating.leave(match_id, viewer.require_user())
    return go_to(request, "home")


@require_POST
@explains_refusals
def host(request: HttpRequest, match_id: str) -> HttpResponse:
    """Answers with the problem, if any. The change itself reaches every page through its socket."""
    viewer, problem = viewer_of(match_id, request.user), ""
    try:
        _act_as_host(match_id, viewer.require_user(), request.POST.dict())
    except RefusedError as refusal:
        problem = refusal.message
    if is_htmx(request):
        return HttpResponse(escape(problem))
    if problem:
        messages.error(request, problem)
    return redirect("match", match_id=match_id)


def _act_as_host(match_id: str, user: User, form: dict[str, str]) -> None:
    match form:
        case {"action": "start"}:
            hosting.start(match_id, user)
        case {"action": "add_seat"}:
            hosting.add_seat(match_id, user)
        case {"action": "add_bot", "level": str(level)}:
            hosting.add_bot(match_id, user, level)
        case {"action": "invite", "name": str(name)}:
            hosting.invite(match_id, user, name)
        case {"remove": str(seat_id)}:
            hosting.remove(match_id, user, seat_id)
        case {"move_up": str(seat_id)}:
            hosting.move_up(match_id, user, seat_id)
        case _:
            raise invalid(_("That is not something a host can do."))


def _come_in(request: HttpRequest, viewer: Viewer, code: str = "") -> HttpResponse:
    form = GuestForm(request.POST)
    if viewer.user is None and not form.is_valid():
        return render_lobby(request, viewer, code=code, guest_form=form)
    user = viewer.user or current_or_new_guest(request, form.cleaned_data["nickname"])
    try:
        if code and "watch" in request.POST:
            seating.admit(viewer.match, user)
        else:
            seating.join(viewer.match.id, user)
    except RefusedError as refusal:
        messages.error(request, refusal.message)
        if code:
            return redirect("invitation", code=code)
    return redirect("match", match_id=viewer.match.id)


def _no_table(request: HttpRequest) -> HttpResponse:
    if is_htmx(request):
        messages.error(request, _("That table has closed."))
        return go_to(request, "home")
    return render(request, "pages/no_code.html", status=404)

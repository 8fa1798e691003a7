"""The friends page, and the buttons for friends on other pages."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.guests import needs_a_name
from accounts.models import Block, User
from frontend.views.common import explains_refusals, for_players, form_target, is_htmx, player_or_404, user_of
from games.engine.options import Rules
from games.friends import actions, contacts, privacy, search
from games.friends.contacts import FriendStatus
from games.friends.models import Circle, Privacy
from games.matches.lobby import creating
from games.matches.queries import listings
from games.matches.queries.access import viewer_of
from games.matches.refusals import RefusedError, invalid


class PrivacyForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Privacy
        fields = ["invited_by", "seen_online_by"]


@require_safe
def friends(request: HttpRequest) -> HttpResponse:
    """A fragment is the list, or with ``search`` what was found."""
    user, typed = user_of(request), request.GET.get("search", "").strip()[: search.MOST_TYPED]
    context: dict[str, object] = {"search": typed}
    wants_only_the_found = is_htmx(request) and "search" in request.GET
    if wants_only_the_found or not is_htmx(request):
        context["found"] = contacts.of(search.players_called(typed, user), user)
    if wants_only_the_found:
        return render(request, "friends/found.html", context)
    everyone = contacts.everyone_of(user) if user else []
    context |= {status.value: [each for each in everyone if each.status == status] for status in FriendStatus}
    return render(request, "friends/list.html" if is_htmx(request) else "friends/page.html", context)


@form_target
@for_players
def change(request: HttpRequest, user: User, username: str) -> HttpResponse:
    try:
        (actions.remove if "remove" in request.POST else actions.add)(user, player_or_404(username))
    except RefusedError as refusal:
        messages.error(request, refusal.message)
    back = request.POST.get("next", "")
    return redirect(
        back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else "friends"
    )


@form_target
@for_players
def invite(request: HttpRequest, user: User, username: str) -> HttpResponse:
    """One round, which starts as soon as they accept."""
    other = player_or_404(username)
    # As after a second press, or Back.
    asked = listings.open_seats_of(other).filter(invited=True, match__host=user, match__ranked=False)
    if seat := asked.filter(match__pace="live").first():
        return redirect("match", match_id=seat.match_id)
    try:
        if needs_a_name(user):
            raise invalid(_("They could not tell who is asking. Choose a name in your settings, or sign up."))
        settings = creating.TableSettings(Rules(target=0))
        match = creating.create_match(user, settings, [creating.invited_seat(user, username)])
    except RefusedError as refusal:
        messages.error(request, refusal.message)
        return redirect("friends")
    return redirect("match", match_id=match.id)


@require_safe
@explains_refusals
def to_invite(request: HttpRequest, match_id: str) -> HttpResponse:
    return render(request, "friends/to_invite.html", {"match": viewer_of(match_id, request.user).match})


@require_safe
@explains_refusals
def at_table(request: HttpRequest, match_id: str) -> HttpResponse:
    """The people of a match, for its result."""
    viewer = viewer_of(match_id, request.user)
    user = viewer.require_user()
    # Only my own blocks: a missing button would tell me of theirs.
    left_out = {user.pk, *Block.objects.filter(blocker=user).values_list("blocked", flat=True)}
    people = [seat.player for seat in viewer.match.seats.all() if seat.player and seat.player.is_active]
    others = contacts.of([player for player in people if player.pk not in left_out], user)
    return render(request, "friends/at_table.html", {"others": others})


@for_players
def privacy_settings(request: HttpRequest, user: User) -> HttpResponse:
    form = PrivacyForm(request.POST or None, instance=Privacy.of(user))
    if form.is_valid():
        privacy.choose(user, **{name: Circle(choice) for name, choice in form.cleaned_data.items()})
        messages.success(request, _("Saved."))
        return redirect("privacy_settings")
    return render(request, "friends/privacy.html", {"form": form})

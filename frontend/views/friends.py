"""The friends page, and the buttons for friends on other pages."""

from collections.abc import Callable

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.models import User
from frontend.views.common import View, explains_refusals, for_players, form_target, go_back, is_htmx, user_of
from games.friends import actions, contacts, inviting, privacy, search
from games.friends.contacts import FriendStatus
from games.friends.models import Circle, Privacy
from games.matches.queries.access import viewer_of
from games.matches.refusals import RefusedError, invalid

# The list is drawn again whenever a friend comes or goes.
TO_A_PAGE = 50
REQUESTS_AT_ONCE = 20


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
    listed = {status: [each for each in everyone if each.status == status] for status in FriendStatus}
    context |= {
        "page": Paginator(listed[FriendStatus.FRIEND], TO_A_PAGE).get_page(request.GET.get("page")),
        "asking": Paginator(listed[FriendStatus.ASKING], REQUESTS_AT_ONCE).page(1),
        "asked": Paginator(listed[FriendStatus.ASKED], REQUESTS_AT_ONCE).page(1),
    }
    return render(request, "friends/list.html" if is_htmx(request) else "friends/page.html", context)


def _button(act: Callable[[HttpRequest, User, User], HttpResponse | None]) -> View:
    """One that is about another player. Unless it leads elsewhere, it leads back, with any refusal."""

    @form_target
    @for_players
    def view(request: HttpRequest, user: User, username: str) -> HttpResponse:
        try:
            if (other := User.objects.named(username)) is None:
                raise invalid(_("There is no such player."))
            if elsewhere := act(request, user, other):
                return elsewhere
        except RefusedError as refusal:
            messages.error(request, refusal.message)
        return go_back(request.POST.get("next", ""), otherwise="friends")

    return view


@_button
def change(request: HttpRequest, user: User, other: User) -> None:
    (actions.remove if "remove" in request.POST else actions.add)(user, other)


@_button
def invite(request: HttpRequest, user: User, other: User) -> HttpResponse:
    return redirect("match", match_id=inviting.to_one_round(user, other).id)


@_button
def block(request: HttpRequest, user: User, other: User) -> None:
    (actions.unblock if "lift" in request.POST else actions.block)(user, other)


@require_safe
def relation(request: HttpRequest, username: str) -> HttpResponse:
    """For a profile. Nothing is left of it once they are banned or gone."""
    player = User.objects.named(username)
    if player is None or not player.is_active:
        return HttpResponse()
    return render(request, "friends/relation.html", {"player": player})


@require_safe
def online(request: HttpRequest) -> HttpResponse:
    return render(request, "friends/online.html") if user_of(request) else HttpResponse()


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
    left_out = {user.pk, *user.blocks.values_list("blocked", flat=True)}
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

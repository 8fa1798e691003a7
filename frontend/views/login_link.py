from allauth.account.adapter import get_adapter
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts import login_links
from accounts.forms import LoginLinkForm
from accounts.password_queue import takes_turns


@takes_turns
def login_link(request: HttpRequest, player_id: int, token: str) -> HttpResponse:
    """Only a POST uses the link up, since chat apps open links to preview them."""
    if (player := login_links.player_of(player_id, token)) is None:
        return render(request, "account/login_link_used.html", status=404)
    form = LoginLinkForm(request.POST if request.method == "POST" else None, player)
    if not form.is_valid():
        return render(request, "account/login_link.html", {"player": player, "form": form})
    if form.cleaned_data.get("password"):
        player.set_password(form.cleaned_data["password"])
        player.save(update_fields=["password"])
    get_adapter(request).login(request, player)
    return redirect("my_matches")

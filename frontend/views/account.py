import msgspec
from django.contrib import messages
from django.contrib.auth import logout
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import admins
from accounts.bans import access_ended
from accounts.forms import AppearanceForm, DeletionForm
from accounts.models import User
from accounts.password_queue import takes_turns
from accounts.tokens import MAX_TOKENS, issue_token, tokens_of
from frontend.views.common import for_accounts, for_players, form_target
from games.api import codec
from games.personal_data.download import everything_about
from games.personal_data.erasure import erase


@for_players
def account(request: HttpRequest, user: User) -> HttpResponse:
    form = AppearanceForm(request.POST or None, initial={"nickname": user.nickname, "face": user.face})
    # A guest who has met only bots need not have one.
    form.fields["nickname"].required = bool(user.nickname)
    if not user.is_guest:
        del form.fields["nickname"]
    if form.is_valid():
        form.apply_to(user)
        messages.success(request, _("Saved."))
        return redirect("account")
    context = {"appearance": form, "blocks": user.blocks.select_related("blocked")}
    return render(request, "pages/account.html", context)


@form_target
@for_players
def unblock(request: HttpRequest, user: User, block_id: int) -> HttpResponse:
    user.blocks.filter(pk=block_id).delete()
    return redirect("account")


@for_accounts
@for_players
def tokens(request: HttpRequest, user: User) -> HttpResponse:
    new_token = None
    if request.method == "POST" and tokens_of(user).count() >= MAX_TOKENS:
        messages.error(request, _("You have as many tokens as one account may. Revoke one first."))
    elif request.method == "POST":
        # Shown in this answer rather than after a redirect, so that it is never stored, even in the session.
        new_token = issue_token(user)
    context = {"tokens": tokens_of(user), "new_token": new_token, "may_become_bot": _may_become_bot(user)}
    return render(request, "pages/tokens.html", context)


@form_target
@for_players
def revoke_token(request: HttpRequest, user: User, key: str) -> HttpResponse:
    tokens_of(user).filter(token_key=key).delete()
    access_ended.send(user)
    return redirect("tokens")


@form_target
@for_players
def become_bot(request: HttpRequest, user: User) -> HttpResponse:
    if _may_become_bot(user):
        User.objects.filter(pk=user.pk).update(is_bot=True)
    return redirect("tokens")


def _may_become_bot(user: User) -> bool:
    """Not after ranked play, or a program would sit on a ladder for people."""
    has_played_ranked = user.tickets.exists() or user.seats.filter(match__ranked=True).exists()
    return not (user.is_guest or user.is_bot or has_played_ranked)


@require_safe
@for_players
def download(request: HttpRequest, user: User) -> HttpResponse:
    content = msgspec.json.format(codec.encode(everything_about(user)))
    disposition = 'attachment; filename="wildcall-my-data.json"'
    return HttpResponse(
        content, content_type="application/json", headers={"Content-Disposition": disposition}
    )


@takes_turns
@for_players
def delete(request: HttpRequest, user: User) -> HttpResponse:
    form = DeletionForm(request.POST if request.method == "POST" else None, user)
    if form.is_valid():
        try:
            admins.step_down(user)
        except ValidationError as problem:
            form.add_error(None, problem)
    if not form.is_valid():
        return render(request, "pages/delete_account.html", {"form": form})
    erase(user)
    logout(request)
    messages.success(request, _("Your account has been deleted."))
    return redirect("home")

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.tokens import MAX_TOKENS, issue_token, tokens_of


@login_required
def account(request: HttpRequest) -> HttpResponse:
    assert isinstance(request.user, User)
    return render(request, "pages/account.html", {"blocks": request.user.blocks.select_related("blocked")})


@require_POST
@login_required
def unblock(request: HttpRequest, block_id: int) -> HttpResponse:
    assert isinstance(request.user, User)
    request.user.blocks.filter(pk=block_id).delete()
    return redirect("account")


@never_cache
@login_required
def tokens(request: HttpRequest) -> HttpResponse:
    user, new_token = request.user, None
    assert isinstance(user, User)
    if user.is_guest:
        return redirect("account")
    if request.method == "POST" and tokens_of(user).count() >= MAX_TOKENS:
        messages.error(request, _("You have as many tokens as one account may. Revoke one first."))
    elif request.method == "POST":
        # Shown in this answer rather than after a redirect, so that it is never stored, even in the session.
        new_token = issue_token(user)
    return render(request, "pages/tokens.html", {"tokens": tokens_of(user), "new_token": new_token})


@require_POST
@login_required
def revoke_token(request: HttpRequest, key: str) -> HttpResponse:
    assert isinstance(request.user, User)
    tokens_of(request.user).filter(token_key=key).delete()
    return redirect("tokens")

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.models import User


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

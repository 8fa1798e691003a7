"""What every page view needs."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from games.matches.refusals import RefusedError, TableRefusal

View = Callable[..., HttpResponse]


def user_of(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def for_players(view: View) -> View:
    """Send a visitor to log in first, and pass the view their user."""

    @wraps(view)
    def wrapper(request: HttpRequest, **arguments: Any) -> HttpResponse:
        return view(request, request.user, **arguments)

    return login_required(wrapper)


def for_accounts(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Send a guest to their settings, which offer an account."""

    @wraps(view)
    def wrapper(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        user = user_of(request)
        return redirect("account") if user and user.is_guest else view(request, **arguments)

    return wrapper


def form_target(view: View) -> View:
    """Only a POST acts. A restored tab or a return from logging in asks with GET, and is shown a page."""

    @wraps(view)
    def wrapper(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if request.method == "POST":
            return view(request, **arguments)
        match_id = arguments.get("match_id")
        return redirect("match", match_id=match_id) if match_id else redirect("home")

    return wrapper


def player_or_404(username: str) -> User:
    if (player := User.objects.named(username)) is None:
        raise Http404
    return player


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def go_to(request: HttpRequest, page: str, **arguments: Any) -> HttpResponse:
    """Load another whole page, even in answer to a request for a fragment."""
    response = redirect(page, **arguments)
    return HttpResponseClientRedirect(response.url) if is_htmx(request) else response


def explains_refusals(view: View) -> View:
    """Show a refusal as a sentence on the home page, and a hidden match as a missing one."""

    @wraps(view)
    def wrapper(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except RefusedError as refusal:
            if refusal.code == TableRefusal.NOT_FOUND and not is_htmx(request):
                return render(request, "pages/no_match.html", status=404)
            messages.error(request, refusal.message)
            return go_to(request, "home")

    return wrapper

"""What every page view needs."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect

from accounts.models import User
from frontend import news
from games.api.throttles import allows_a_new_match
from games.matches.refusals import RefusedError, TableRefusal
from games.notifications import inbox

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


def counts_as_a_new_match(view: View) -> View:
    @wraps(view)
    def wrapper(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if allows_a_new_match(request):
            return view(request, **arguments)
        return too_many_requests(request)

    return wrapper


def too_many_requests(request: HttpRequest) -> HttpResponse:
    return render(request, "429.html", status=429)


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


def go_back(path: str, otherwise: str) -> HttpResponse:
    """To a path that the visitor sent, if it is on this site."""
    is_on_this_site = path.startswith("/") and url_has_allowed_host_and_scheme(path, None)
    return redirect(path if is_on_this_site else otherwise)


def explains_refusals(view: View) -> View:
    """Show a refusal as a sentence on the home page, and a hidden match as a missing one."""

    @wraps(view)
    def wrapper(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except RefusedError as refusal:
            match_id = arguments.get("match_id")
            if match_id and refusal.code == TableRefusal.NOT_FOUND:
                return _no_match(request, match_id)
            messages.error(request, refusal.message)
            return go_to(request, "home")

    return wrapper


def _no_match(request: HttpRequest, match_id: str) -> HttpResponse:
    """To a stranger it does not exist. Someone who was shut out of it is told why."""
    if is_htmx(request):
        return go_to(request, "match", match_id=match_id)
    if (user := user_of(request)) and (notice := inbox.why_shut_out(user, match_id)):
        user.notices.filter(pk=notice.pk).update(read=True)
        return render(request, "pages/shut_out.html", {"words": news.in_words(notice)}, status=404)
    return render(request, "pages/no_match.html", status=404)
